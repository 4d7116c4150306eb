import { type Browser, test as base, type ConsoleMessage, expect, type JSHandle, type Page } from "@playwright/test";
import type * as Lab from "../lab/lab.js";

/** Remarks that are about neither the library nor the test. */
const NOTICES = [
  // Chromium's on every `readPixels`, which is how these tests see.
  "GPU stall due to ReadPixels",
  // React Three Fiber makes a Clock for each canvas.
  "THREE.Clock: This module has been deprecated",
];
const isNotice = (text: string) => NOTICES.some((notice) => text.includes(notice));

/** The engines that Playwright cannot drive as a system installs them. */
const LAUNCHERS = {
  firefox: async () => (await import("./firefox.js")).launchFirefox(),
  webkit: async () => (await import("./webkit.js")).launchWebKit(),
};
const launch = LAUNCHERS[process.env.LAB_BROWSER];

const inOtherEngine = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const browser = await launch();
      // Its pages and handles have all that these fixtures call.
      await use(browser as unknown as Browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
});

interface LabFixtures<Exports> {
  /** A handle on the lab's exports. A console error or warning, or a GL error in any rig, fails the test. */
  lab: JSHandle<Exports>;
  /** `await run((lab, arg) => result, arg)` runs a function in the page, and copies its result back. */
  run: JSHandle<Exports>["evaluate"];
  /** As `run`, but the result stays in the page. Call `evaluate` on its handle, or give that to `run` as `arg`. */
  hold: JSHandle<Exports>["evaluateHandle"];
}

/** Opens a page that puts a module's exports in `window.lab`, and gives a handle on them. */
export async function openLab<Exports = typeof Lab>(page: Page, url = "/lab/") {
  await page.goto(url);
  const handle: JSHandle = await page.waitForFunction(() => Reflect.get(window, "lab"));
  return handle as JSHandle<Exports>;
}

/** Playwright's `test`, for the lab page at `path`. Its tests share one page, since loading it takes a second. */
export const testInLab = <Exports extends typeof Lab>(path: string) =>
  (launch ? inOtherEngine : base).extend<LabFixtures<Exports>, { labPage: Page; labExports: JSHandle<Exports> }>({
    labPage: [
      async ({ browser }, use) => {
        const page = await browser.newPage();
        await use(page);
        await page.close();
      },
      { scope: "worker" },
    ],

    labExports: [
      async ({ labPage }, use, { project }) => use(await openLab(labPage, new URL(path, project.use.baseURL).href)),
      { scope: "worker" },
    ],

    lab: async ({ labPage, labExports }, use) => {
      const problems: string[] = [];
      const onConsole = (message: ConsoleMessage) => {
        if (/^(error|warn)/.test(message.type()) && !isNotice(message.text())) problems.push(message.text());
      };
      const onError = (error: Error) => problems.push(String(error));
      labPage.on("console", onConsole).on("pageerror", onError);
      await use(labExports);
      problems.push(...(await labExports.evaluate((lab) => lab.disposeRigs())));
      labPage.off("console", onConsole).off("pageerror", onError);
      expect(problems).toEqual([]);
    },

    run: ({ lab }, use) => use(lab.evaluate.bind(lab)),
    hold: ({ lab }, use) => use(lab.evaluateHandle.bind(lab)),
  });

export const test = testInLab<typeof Lab>("/lab/");

export { expect };
