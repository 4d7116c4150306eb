import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expectAccessible } from "./expectAccessible.js";
import { demoFolder, expect, test } from "./fixtures.js";

const dist = join(demoFolder, "dist");
const readBuilt = (path) => readFileSync(join(dist, path), "utf8");

test("search finds a page of the manual, which leads to its playground", async ({ page, site }) => {
  await page.goto("manual/index.html", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("pointer lock");
  await expect(page.getByRole("option").first()).toContainText(/pointer.?lock/i);
  await expect(page.getByRole("option", { name: /Architecture|Testing|clock/ })).toHaveCount(0);
  await page.getByRole("searchbox").fill("spotlight");
  await expect(page.getByRole("option").first()).toContainText("A spotlight");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${site}manual/iris.html#a-spotlight`);
  await expect(page.getByRole("img", { name: "An iris closing" })).toHaveJSProperty("naturalWidth", 960);
  await page.getByRole("link", { name: "Try it live" }).click();
  await expect(page).toHaveTitle(/Iris/);
  await expect(page).toHaveURL(new RegExp(`^${site}iris.html`));
});

test("the manual fits a phone and a desktop, and passes axe @slow", async ({ page }) => {
  await page.goto("manual/barrier.html");
  await expectAccessible(page, { width: 320, height: 740 });
  await expectAccessible(page, { width: 1280, height: 720 });
});

test("the built manual links to every page of the site, and no link or picture is dead", () => {
  const pages = readdirSync(join(dist, "manual")).filter((name) => name.endsWith(".html"));
  const links = pages.flatMap((page) =>
    [...readBuilt(`manual/${page}`).matchAll(/ (?:href|src)="(?!https?:|data:)(.*?)"/g)].map(
      ([, address]) => new URL(address, pathToFileURL(join(dist, "manual", page))),
    ),
  );
  const isDead = (url: URL) =>
    !existsSync(fileURLToPath(url)) || (url.hash && !readFileSync(url, "utf8").includes(`id="${url.hash.slice(1)}"`));
  const sitePages = [...readdirSync(demoFolder).filter((name) => name.endsWith(".html")), "api/index.html"];
  const isLinked = (page) => links.some((url) => fileURLToPath(url) === join(dist, page));
  expect(sitePages.filter((page) => !isLinked(page))).toEqual([]);
  expect([...new Set(links.filter(isDead).map(String))]).toEqual([]);
});

test("in the API reference, each options type has its own description, and each field its text", async ({ page }) => {
  const files = ["interfaces", "types"].flatMap((folder) =>
    readdirSync(join(dist, "api", folder)).map((name) => `api/${folder}/${name}`),
  );
  // These three are generic, and have no fields of their own.
  const isOptions = (file) => /(Options|Props)\.html$/.test(file) && !/StageOptions|StageProps|LiveProps/.test(file);
  const types = await page.evaluate(
    (pages) =>
      pages.map(([file, html]) => {
        const content = new DOMParser().parseFromString(html, "text/html").querySelector(".col-content");
        const fields = [...content.querySelectorAll(".tsd-member")];
        return {
          file,
          description: content.querySelector(".tsd-comment p")?.textContent,
          fields: fields.length,
          bare: fields.filter((field) => !field.querySelector(".tsd-comment > p")).map((field) => field.textContent),
        };
      }),
    files.filter(isOptions).map((file) => [file, readBuilt(file)]),
  );
  const isShared = ({ description }) => types.filter((type) => type.description === description).length > 1;
  expect(types.length).toBeGreaterThan(25);
  expect(types.filter((type) => !type.description || isShared(type) || !type.fields || type.bare.length)).toEqual([]);
});
