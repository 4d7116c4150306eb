// Draws the pictures in docs/pictures: those named as arguments, or else all.
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type JSHandle } from "@playwright/test";
import sharp from "sharp";
import { createServer } from "vite";
import { launchOptions } from "../support/browser.js";
import { openLab } from "../support/fixtures.js";
import type * as Lab from "./lab.js";

const STILL = { width: 960, height: 540 };
const TOUR = { width: 576, height: 324 };
const FRAME_MS = 80;
const BUDGET = 3_000_000;

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = join(here, "../../docs/pictures");
const wanted = process.argv.slice(2);
const isWanted = (name) => wanted.length === 0 || wanted.includes(name);
const decode = (dataUrl) => Buffer.from(dataUrl.split(",")[1], "base64");

async function saveStill(lab: JSHandle<typeof Lab>, name: string) {
  const png = await lab.evaluate(({ takeStill }, { name, width, height }) => takeStill(name, width, height), {
    name,
    ...STILL,
  });
  await sharp(decode(png))
    .flatten({ background: "#eceefa" })
    .jpeg({ quality: 74, mozjpeg: true })
    .toFile(join(folder, `${name}.jpg`));
}

async function saveTour(lab: JSHandle<typeof Lab>) {
  const tour = await lab.evaluateHandle(
    ({ takeTour }, { width, height, seconds }) => takeTour(width, height, seconds),
    { ...TOUR, seconds: FRAME_MS / 1000 },
  );
  const takeFrame = () => tour.evaluate((tour) => tour.next().value);
  const frames: Buffer[] = [];
  for (let png = await takeFrame(); png; png = await takeFrame()) frames.push(decode(png));
  await sharp(frames, { join: { animated: true } })
    .webp({ quality: 58, effort: 5, delay: frames.map(() => FRAME_MS) })
    .toFile(join(folder, "tour.webp"));
}

const server = await createServer({
  configFile: false,
  root: here,
  server: { port: Number(process.env.PORT ?? 4510), hmr: false, watch: null },
  // A dependency found late would reload the page.
  optimizeDeps: { noDiscovery: true, include: ["gl-transitions"] },
  cacheDir: join(here, "../node_modules/.vite-pictures"),
});
await server.listen();
const browser = await chromium.launch(launchOptions);
try {
  const lab = await openLab<typeof Lab>(await browser.newPage(), `${server.resolvedUrls.local[0]}studio.html`);
  mkdirSync(folder, { recursive: true });

  const names = await lab.evaluate(({ stills }) => Object.keys(stills));
  for (const name of names.filter(isWanted)) await saveStill(lab, name);
  if (isWanted("tour")) await saveTour(lab);
} finally {
  await browser.close();
  await server.close();
}

const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
console.log(`${bytes} bytes in all`);
if (bytes > BUDGET) throw new Error(`The pictures are past their budget of ${BUDGET} bytes`);
