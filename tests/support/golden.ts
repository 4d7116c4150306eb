import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "@playwright/test";
import { PNG } from "pngjs";
import { Picture } from "../lab/Picture.js";

const TOLERANCE = 5;
const SHARE_ALLOWED_OFF = 0.001;

/** A `Picture` has its bottom row first, and a PNG its top row. */
function toPng({ width, height, data }) {
  const rows = Array.from({ length: height }, (_, y) => Buffer.from(data.slice(y * width * 4, (y + 1) * width * 4)));
  return { width, height, data: Buffer.concat(rows.reverse()) };
}

/** Says how an image differs from its golden, or null if it matches. */
function findFault(actual, path) {
  if (!existsSync(path)) return "there is no golden";
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  if (actual.width !== width || actual.height !== height) {
    return `it is ${actual.width}×${actual.height}, not ${width}×${height}`;
  }
  const share = new Picture(width, height, actual.data).shareDiffering(new Picture(width, height, data), TOLERANCE);
  return share > SHARE_ALLOWED_OFF ? `${(share * 100).toFixed(2)}% of pixels are off by more than ${TOLERANCE}` : null;
}

/**
 * Compares a PNG buffer or a `Picture` with `goldens/<name>.png`, beside the test's file: within 5/255 in every
 * channel on 99.9% of pixels. `npm run goldens` runs the tests tagged `@golden` and rewrites those that differ.
 */
export function expectGolden(name: string, image: Buffer | Picture) {
  const info = test.info();
  if (!info.tags.includes("@golden")) throw new Error('Tag this test "@golden", so that `npm run goldens` finds it');
  const file = `${name.replace(/\.png$/, "")}.png`;
  const golden = join(dirname(info.file), "goldens", file);
  const actual = Buffer.isBuffer(image) ? PNG.sync.read(image) : toPng(image);
  const fault = findFault(actual, golden);
  const { updateSnapshots } = info.config;
  if (!fault && updateSnapshots !== "all") return;

  const updating = ["all", "changed"].includes(updateSnapshots);
  const path = updating ? golden : info.outputPath(file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(actual, { deflateStrategy: 0 }));
  if (updating) return;
  info.attachments.push({ name, path, contentType: "image/png" });
  throw new Error(`${name}: ${fault}. Look at ${path}, and if it is right, run \`npm run goldens\``);
}
