import { Hono } from "hono";
import type { AppEnv } from "../../http/context.ts";
import { mountPage } from "./mount.ts";
import type { Page } from "./page.ts";
import { signInPages } from "./sign-in.ts";

export const PAGES: Page[] = [];

export const consolePages = new Hono<AppEnv>().route("/", signInPages);
for (const page of PAGES) mountPage(consolePages, page);
