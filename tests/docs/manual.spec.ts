import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { slug } from "github-slugger";
import { manualPages, read, root, samplesIn } from "./pages.js";

const pages = ["README.md", "packages/three-screenfx/README.md", ...manualPages];

test("every code sample type-checks against the built package", () => {
  const info = test.info();
  const files = pages.flatMap((page) => {
    const samples = samplesIn(read(page));
    // The tutorial's steps are one program.
    return (page === "docs/tutorial.md" ? [samples.join("")] : samples).map((code, index) => {
      const file = info.outputPath(`${page.replaceAll("/", "-")}.${index + 1}.tsx`);
      writeFileSync(file, `${code}\nexport {};\n`);
      return file;
    });
  });
  const config = info.outputPath("tsconfig.json");
  const game = join(import.meta.dirname, "game.d.ts");
  writeFileSync(config, JSON.stringify({ extends: join(root, "tsconfig.base.json"), files: [game, ...files] }));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, "--noEmit", "-p", config], { encoding: "utf8" });

  expect(files.length).toBeGreaterThan(10);
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("every link and picture leads to a file, and to a heading that it has", () => {
  const anchorsIn = (page) => [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => slug(heading));
  const links = [...pages, "CHANGELOG.md"].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  const isDead = ({ file, anchor }) => !existsSync(join(root, file)) || (anchor && !anchorsIn(file).includes(anchor));
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter(isDead)).toEqual([]);
});

test("the contents list every other page", () => {
  const contents = read("docs/index.md");
  expect(manualPages.filter((page) => !contents.includes(`](${basename(page)}):`))).toEqual(["docs/index.md"]);
});
