import { mkdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { checkout, pack, packageFolder, readManifest, shell } from "./shell.js";

test("the root's manifest, which a git install reads, agrees with the package's", () => {
  const [root, own] = [checkout, packageFolder].map(readManifest);
  const moved = JSON.parse(JSON.stringify(own).replace(/"(\.\/)?dist/g, '"$1packages/three-screenfx/dist'));
  const { description, keywords, scripts, devDependencies, ...shared } = moved;
  for (const [field, value] of Object.entries(shared)) expect(root[field], field).toEqual(value);
});

test("publint and attw find nothing in the tarball", () => {
  const { outputDir, config } = test.info();
  mkdirSync(outputDir, { recursive: true });
  const tarball = pack(outputDir);
  expect(shell(config.rootDir, `npx --no publint -- --strict "${tarball}"`)).toContain("All good");
  // The package is ESM only, so `require` finds ESM by design.
  const attw = `npx --no attw -- "${tarball}" --ignore-rules cjs-resolves-to-esm`;
  expect(shell(config.rootDir, attw)).toContain("No problems found");
});
