import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expectAccessible } from "./expectAccessible.js";
import { demoFolder, expect, test } from "./fixtures.js";
import { allowFlashes, EFFECTS, look, PHONE, STILL_AND_SMALL, type } from "./playground.js";

const DESKTOP = { width: 1280, height: 720 };
/** The other playgrounds are made of the same parts as these. */
const QUICK = ["index", "benchmark", "barrier", "glitch"];
const SLOW = ["transitions", "cross-fade"];

test.use({ ...STILL_AND_SMALL, viewport: PHONE });

for (const name of [...QUICK, ...SLOW]) {
  test(`${name} fits a phone and a desktop, and passes axe`, { tag: QUICK.includes(name) ? [] : "@slow" }, async ({
    page,
  }) => {
    await page.goto(`${name}.html`);
    await expect(page.locator("nav [aria-current]").first()).toHaveAttribute("href", `${name}.html`);
    await expectAccessible(page, PHONE);
    if (name === "glitch") await allowFlashes(page);
    await expectAccessible(page, DESKTOP);
    if (!EFFECTS.includes(name)) return;

    await expect(page.getByRole("alert")).toBeEmpty();
    await expect(page.getByRole("link", { name: "Read its manual page" })).toHaveAttribute(
      "href",
      `manual/${name}.html`,
    );
    const opening = await look(page);
    await type(page, "split", 1);
    await expect.poll(() => look(page), "it opens with its effect showing").not.toEqual(opening);
  });
}

test("without WebGL 2, each page says so", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
  for (const name of [...QUICK, "transitions"]) {
    await page.goto(`${name}.html`);
    await expect(page.getByRole("alert")).toContainText("This page needs WebGL 2");
  }
  await expectAccessible(page, PHONE);
});

test("the API reference is dark as the site is, is linked both ways, and passes axe", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto("benchmark.html");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "API" }).click();
  await expect(page.locator(".tsd-typography").getByRole("link", { name: "three-screenfx/react" })).toBeVisible();
  await expectAccessible(page, PHONE);
  await page.locator(".tsd-typography").getByRole("link", { name: "ScreenFx", exact: true }).click();
  await expect(page.getByText("All the effects in one pass")).toBeVisible();
  await expect(page.locator("#tsd-nav-container summary")).toHaveText([
    "three-screenfx",
    "property",
    "three-screenfx/react",
  ]);
  await expectAccessible(page, DESKTOP);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(12, 13, 22)");
  const back = page.getByRole("banner").getByRole("link", { name: "Game" });
  expect(await back.evaluate(({ href }) => href)).toBe(`${site}index.html`);
});

test("the built site holds no path of the machine that built it", () => {
  const entries = readdirSync(join(demoFolder, "dist"), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  const paths = [resolve(demoFolder, "../packages"), demoFolder, "node_modules/"];
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => paths.some((path) => readFileSync(file, "utf8").includes(path)))).toEqual([]);
});
