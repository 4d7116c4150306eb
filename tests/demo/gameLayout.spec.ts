import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { startGame } from "./gamePlayer.js";

const [installLine] = readFileSync(new URL("../../README.md", import.meta.url), "utf8").match(/^npm install .*/m);

const PITCH = [".pitch h1", ".pitch code", ".pitch .unpublished", ".pitch a"];
const HUD = [".status", ".title", "#hint", ".commands"];

const DEVICES = [
  { name: "a keyboard", hasTouch: false, parts: [".keys"], sizes: ["1280×720", "800×480", "740×304", "320×568"] },
  { name: "touch", hasTouch: true, parts: ["#stick", "#fire"], sizes: ["390×700", "320×568", "740×304", "568×320"] },
];

/** Runs in the page. Lists the parts that are hidden, cut off, scrolling or lying over another. */
function findMisfits(selectors: string[]) {
  const parts = selectors.map((selector) => {
    const element = document.querySelector(selector);
    return { selector, element, box: element.getBoundingClientRect() };
  });
  return parts.flatMap(({ selector, element, box }, index) => {
    const faults = {
      hidden: !element.checkVisibility({ visibilityProperty: true }),
      "off screen": box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
      "too narrow": element.scrollWidth > element.clientWidth + 1,
      "too low": element.matches("dialog") && element.scrollHeight > element.clientHeight + 1,
    };
    for (const { selector, box: other } of parts.slice(index + 1)) {
      const apart = box.left >= other.right || box.right <= other.left;
      faults[`over ${selector}`] = !apart && box.top < other.bottom && box.bottom > other.top;
    }
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${selector} is ${fault}` : []));
  });
}

test("until its script has run, the game says that it is loading, and has no HUD", async ({ page }) => {
  await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto("./");
  await expect(page.getByRole("status")).toHaveText("Loading the game…");
  await expect(page.locator("#hearts")).toBeHidden();
});

for (const { name, hasTouch, parts, sizes } of DEVICES) {
  test.describe(`with ${name}`, () => {
    test.use({ hasTouch, isMobile: hasTouch, deviceScaleFactor: 0.25 });

    test("the pitch, the warning, the HUD and the menu fit the first screen", async ({ page }) => {
      const { read, play } = await startGame(page, { answer: null, wholePage: true });
      async function expectToFit(selectors) {
        for (const size of sizes) {
          const [width, height] = size.split("×").map(Number);
          await page.setViewportSize({ width, height });
          expect.soft(await page.evaluate(findMisfits, [...PITCH, ...selectors]), size).toEqual([]);
          const [game, pitch] = await Promise.all([".game", ".pitch"].map((part) => page.locator(part).boundingBox()));
          expect.soft(game.height, `the game's height at ${size}`).toBeGreaterThan(2 * pitch.height);
        }
      }

      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Game screen effects for three.js");
      await expect(page.getByRole("link", { name: "Read the manual" })).toHaveAttribute("href", "manual/index.html");
      await expect(page.locator(".pitch code")).toHaveText(installLine);
      await expectToFit([".status", ".title", ".game .notice"]);

      await page.getByRole("button", { name: "Show them" }).press("Enter");
      // For the longest hint.
      await read(({ shield }) => Object.assign(shield, { on: false }).on);
      await play(0.05);
      await expectToFit([...HUD, ...parts]);

      await page.keyboard.press("Escape");
      await expectToFit([".game dialog"]);
    });
  });
}
