import type { Plugin } from "vite";
import { menu } from "./menu.ts";

const HEAD = `
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="/src/site/logo.svg">
  <link rel="stylesheet" href="/src/site/site.css">`;

function header(path: string): string {
  return `
  <header class="site-header">
    <a class="brand" href="index.html"><img src="/src/site/logo.svg" alt="" width="26" height="26">three-screenfx</a>
    ${menu(path)}
  </header>
  <noscript><p class="notice">This site needs JavaScript, which is turned off in this browser.</p></noscript>`;
}

/** Gives every page the site's head and navigation as it is built, so that they show before any script runs. */
export const layout: Plugin = {
  name: "site-layout",
  transformIndexHtml: {
    order: "pre",
    handler: (html, { path }) => html.replace("<head>", `$&${HEAD}`).replace(/<body.*?>/, `$&${header(path)}`),
  },
};
