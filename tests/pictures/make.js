// Draws the pictures in docs/pictures.
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { createServer } from "vite";
import { launchOptions } from "../support/browser.js";

const STILL = [1120, 630];
const TOUR = [640, 360];
const FRAME_MS = 70;
const BUDGET = 3_000_000;

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = join(here, "../../docs/pictures");
const decode = (dataUrl) => Buffer.from(dataUrl.split(",")[1], "base64");

const server = await createServer({
  configFile: false,
  root: here,
  server: { port: Number(process.env.PORT ?? 4510), hmr: false, watch: null },
  // A dependency found late would reload the page.
  optimizeDeps: { noDiscovery: true },
  cacheDir: join(here, "../node_modules/.vite-pictures"),
});
await server.listen();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}studio.html`);
  mkdirSync(folder, { recursive: true });

  for (const name of await page.evaluate(async () => (await import("./stills.js")).names)) {
    const png = await page.evaluate(async (args) => (await import("./stills.js")).takeStill(...args), [name, ...STILL]);
    await sharp(decode(png))
      .jpeg({ quality: 78, mozjpeg: true })
      .toFile(join(folder, `${name}.jpg`));
    console.log(`${name}.jpg`);
  }

  const frames = [];
  await page.exposeFunction("onFrame", (png) => frames.push(decode(png)));
  await page.evaluate(
    async (args) => (await import("./tour.js")).takeTour(...args, window.onFrame),
    [...TOUR, FRAME_MS / 1000],
  );
  await sharp(frames, { join: { animated: true } })
    .webp({ quality: 58, effort: 5, delay: frames.map(() => FRAME_MS) })
    .toFile(join(folder, "tour.webp"));
} finally {
  await browser.close();
  await server.close();
}

const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
console.log(`tour.webp\n${bytes} bytes in all`);
if (bytes > BUDGET) throw new Error(`The pictures are past their budget of ${BUDGET} bytes`);
