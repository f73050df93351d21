import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { type ApiErrorCode, ERROR_STATUS } from "../../protocol/errors.ts";
import { describeError } from "../errors.ts";
import type { AppEnv } from "../http/context.ts";
import { approvalPages } from "./approval.ts";
import icon from "./icon.svg";
import { ICON, messagePage, STYLESHEET } from "./layout.ts";
import style from "./style.css";

const TITLES: Partial<Record<ApiErrorCode, string>> = {
  expired: "Too late to decide",
  forbidden: "This link cannot be used",
  not_found: "This approval is gone",
};

/** The pages run no script and load nothing from elsewhere. Their address is a secret, so it is never passed on. */
const lockedDown = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
    baseUri: ["'none'"],
  },
  xFrameOptions: "DENY",
  referrerPolicy: "no-referrer",
  strictTransportSecurity: false,
});

const ASSET_CACHE = { "cache-control": "public, max-age=300" };

export const pages = new Hono<AppEnv>()
  .get(STYLESHEET, (c) => c.body(style, 200, { ...ASSET_CACHE, "content-type": "text/css; charset=utf-8" }))
  .get(ICON, (c) => c.body(icon, 200, { ...ASSET_CACHE, "content-type": "image/svg+xml" }))
  .use("/approvals/*", lockedDown, (c, next) => {
    c.header("cache-control", "no-store");
    c.header("x-robots-tag", "noindex");
    return next();
  })
  .route("/approvals", approvalPages)
  .onError((thrown, c) => {
    const { code, message } = describeError(thrown);
    return c.html(messagePage(TITLES[code] ?? "Something went wrong", message), ERROR_STATUS[code]);
  });
