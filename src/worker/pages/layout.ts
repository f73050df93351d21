import { html } from "hono/html";
import { codePoint, INVISIBLE } from "../text/visible.ts";

export type Html = ReturnType<typeof html>;

export const STYLESHEET = "/assets/style.css";
export const ICON = "/assets/icon.svg";

/** Somebody's text, with each invisible character shown by its number. Escaping is left to the template. */
export function shown(text: string): Html {
  const parts = text.split(INVISIBLE).map((part, index) => {
    return index % 2 === 0 ? part : html`<span class="glyph" title="An invisible character">${codePoint(part)}</span>`;
  });
  return html`${parts}`;
}

export function layout(title: string, main: Html, account?: Html): Html {
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Taintline</title>
  <link rel="stylesheet" href="${STYLESHEET}">
  <link rel="icon" href="${ICON}">
</head>
<body>
  <header class="bar">
    <span class="brand"><img src="${ICON}" alt="" width="24" height="24">Taintline</span>
    ${account}
  </header>
  <main>${main}</main>
</body>
</html>`;
}

export function messagePage(title: string, message: string): Html {
  return layout(title, html`<section class="card alone"><h1>${title}</h1><p>${message}</p></section>`);
}
