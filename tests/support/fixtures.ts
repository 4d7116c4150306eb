import { test as base, expect } from "@playwright/test";

/** Remarks that are about neither the library nor the test. */
const NOTICES = [
  // Chromium's on every `readPixels`, which is how these tests see.
  "GPU stall due to ReadPixels",
  // React Three Fiber makes a Clock for each canvas.
  "THREE.Clock: This module has been deprecated",
];
const isNotice = (text) => NOTICES.some((notice) => text.includes(notice));

const inFirefox = {
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const { launchFirefox } = await import("./firefox.js");
      const browser = await launchFirefox();
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
};

export const test = base.extend({
  ...(process.env.LAB_BROWSER === "firefox" && inFirefox),

  /** The page whose `window.lab` is handed to `run`. */
  labPath: ["/lab/", { scope: "worker", option: true }],

  labPage: [
    async ({ browser, labPath }, use, { project }) => {
      const page = await browser.newPage();
      await page.goto(new URL(labPath, project.use.baseURL).href);
      await page.waitForFunction("Boolean(window.lab)");
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],

  /**
   * `await run((lab, arg) => result, arg)` runs a function in the lab page, with what `lab/lab.js` exports.
   * A console error or warning, or a GL error in any rig, fails the test.
   */
  run: async ({ labPage }, use) => {
    const problems = [];
    const onConsole = (message) => {
      if (/^(error|warn)/.test(message.type()) && !isNotice(message.text())) {
        problems.push(message.text());
      }
    };
    const onError = (error) => problems.push(String(error));
    labPage.on("console", onConsole).on("pageerror", onError);
    await use((body, arg) => labPage.evaluate(`(${body})(window.lab, ${JSON.stringify(arg)})`));
    problems.push(...(await labPage.evaluate("window.lab.disposeRigs()")));
    labPage.off("console", onConsole).off("pageerror", onError);
    expect(problems).toEqual([]);
  },
});

export { expect };
