// Draws the still that the front page shows while the game loads.
// After `npm run build`, run `npx tsx demo/drawPoster.ts` in tests/.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { preview } from "vite";
import { launchOptions } from "../support/browser.js";
import { demoFolder } from "./fixtures.js";
import { startGame } from "./gamePlayer.js";

const server = await preview({ configFile: false, root: demoFolder, preview: { port: 0 } });
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ baseURL: server.resolvedUrls.local[0], viewport: { width: 960, height: 440 } });
  // tsx wraps functions in this helper, which the page lacks.
  await page.addInitScript("window.__name = (named) => named");
  const { capture } = await startGame(page, { answer: null, pictures: true });
  await sharp(await capture(0.5))
    .webp({ quality: 40 })
    .toFile(join(demoFolder, "src/game/ui/poster.webp"));
} finally {
  await browser.close();
  await server.close();
}
