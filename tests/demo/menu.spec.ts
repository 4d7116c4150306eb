import { readdirSync } from "node:fs";
import { expectAccessible } from "./expectAccessible.js";
import { demoFolder, expect, test } from "./fixtures.js";

const PAGES = [
  ...readdirSync(demoFolder).filter((name) => name.endsWith(".html")),
  "api/index.html",
  "manual/index.html",
];

const shownLinks = (page) =>
  page
    .getByRole("navigation")
    .getByRole("link")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")).sort());

test("the menu works by keyboard, and leads to every page", async ({ page }) => {
  await page.goto("benchmark.html");
  const button = page.getByRole("button", { name: "Effects" });
  const first = page.getByRole("link", { name: "Barrier" });
  await expect(first).toBeHidden();
  await button.press("Enter");
  expect(await shownLinks(page)).toEqual(PAGES.toSorted());
  await page.keyboard.press("Tab");
  await expect(first).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(first).toBeHidden();
  await expect(button).toBeFocused();
});

test.describe("on the smallest phone", () => {
  const viewport = { width: 320, height: 568 };
  test.use({ viewport, hasTouch: true });

  test("the header is one row, and the menu works by touch", async ({ page }) => {
    await page.goto("benchmark.html?suite=smoke");
    expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(56);
    await expect(page.getByRole("link", { name: "Manual" })).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Menu" }).tap();
    expect(await shownLinks(page)).toEqual(PAGES.toSorted());
    await expect(page.locator(":popover-open")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page, viewport);
    await page.getByRole("link", { name: "Benchmark" }).tap();
    await expect(page).toHaveURL("benchmark.html");
  });
});
