import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";

const root = join(import.meta.dirname, "../..");
const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "packages/three-screenfx/README.md", ...docs.map((name) => `docs/${name}`)];
const read = (page) => readFileSync(join(root, page), "utf8");

test("every code sample type-checks against the built package", () => {
  const info = test.info();
  const samples = pages.flatMap((page) =>
    [...read(page).matchAll(/^```(?:ts|js)x?\n(.*?)^```/gms)].map(([, code], index) => {
      const file = info.outputPath(`${page.replaceAll("/", "-")}.${index + 1}.tsx`);
      writeFileSync(file, `${code}\nexport {};\n`);
      return file;
    }),
  );
  const config = info.outputPath("tsconfig.json");
  const files = [join(import.meta.dirname, "game.d.ts"), ...samples];
  writeFileSync(config, JSON.stringify({ extends: join(root, "tsconfig.base.json"), files }));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, "--noEmit", "-p", config], { encoding: "utf8" });

  expect(samples.length).toBeGreaterThan(10);
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("every link and picture leads to a file", () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((link) => !existsSync(join(root, link)))).toEqual([]);
});
