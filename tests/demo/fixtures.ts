import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";

export const demoFolder = fileURLToPath(new URL("../../demo", import.meta.url));

/** Tests open pages by relative address, such as `page.goto("blur.html")`: the site is served from a sub-path. */
export const test = base.extend<object, { site: string }>({
  /** Serves the built site, on a port for each worker. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, parallelIndex }) => {
      const url = new URL(project.use.baseURL);
      url.port = String(Number(url.port) + parallelIndex);
      const { port, pathname, href } = url;
      const server = await preview({
        configFile: false,
        root: demoFolder,
        base: pathname,
        appType: "mpa",
        preview: { port: Number(port), strictPort: true },
      });
      await use(href);
      await server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** A console error, an uncaught exception or a request beyond the site fails the test. */
  context: async ({ context, site }, use) => {
    const problems = [];
    const isForeign = ({ protocol, href }) => !["blob:", "data:"].includes(protocol) && !href.startsWith(site);
    await context.route(isForeign, (route) => {
      problems.push(`Request beyond the site: ${route.request().url()}`);
      return route.abort();
    });
    context.on("console", (message) => {
      if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (failure) => problems.push(String(failure.error())));
    await use(context);
    expect(problems).toEqual([]);
  },
});

export { expect };
