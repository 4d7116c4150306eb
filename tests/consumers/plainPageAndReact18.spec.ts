import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { checkout, pack, pinned, serve, shell } from "./shell.js";

test.describe.configure({ mode: "serial", timeout: 300_000 });
let app: string;

test.beforeAll(() => {
  test.setTimeout(300_000);
  app = mkdtempSync(join(tmpdir(), "three-screenfx-"));
  cpSync(join(checkout, "tests/consumers/app"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const react18 = "react@18 react-dom@18 @react-three/fiber@8 @react-three/postprocessing@2";
  shell(
    app,
    `npm install --prefer-offline --no-audit "${pack(app)}" ${react18} ${pinned("three", "postprocessing", "vite")}`,
  );
});

test.afterAll(() => rmSync(app, { recursive: true, force: true }));

test("installed beside React 18, it draws on a page whose import map names three and postprocessing", async ({
  page,
}) => {
  const errors = await serve(page, app);
  await page.goto("/import-map.html");
  await expect.poll(async () => errors[0] ?? (await page.title()), { timeout: 60_000 }).toBe("drawn");
  const { data } = PNG.sync.read(await page.locator("canvas").screenshot());
  expect([...data.subarray(0, 3)]).toEqual([0, 255, 255]);
});

test("in a bundle with React 18, a component says that it needs React 19", async ({ page }) => {
  writeFileSync(join(app, "one.js"), 'import { Invert } from "three-screenfx/react"; window.Invert = Invert;');
  shell(app, "npx --no vite -- build", { VITE_ENTRY: "./one.js" });
  const errors = await serve(page, join(app, "dist"));
  await page.goto("/index.html");
  expect(errors).toEqual([expect.stringMatching(/^three-screenfx\/react needs React 19, not 18\./)]);
});
