import type { JSHandle, Page } from "@playwright/test";
import { PNG } from "pngjs";
import type { Game } from "../../demo/src/game/Game";
import { expect } from "./fixtures.js";
import { installClock } from "./gameClock.js";

export const GARDEN = "Sunset Garden";
export const GROVE = "Midnight Grove";

/** The heights of the header and the pitch depend on the fonts. */
const GAME_ALONE = ".site-header, .pitch { display: none !important } body, main { grid-template-rows: 1fr }";

export const gameIsReady = (page: Page) =>
  expect(page.locator(".game")).toHaveAttribute("aria-busy", "false", { timeout: 80_000 });

/** Opens the front page on a fixed clock, and answers its warning. Without `pictures`, nothing is drawn, which is quick. */
export async function startGame(page: Page, { answer = "Show them", pictures = false, wholePage = false } = {}) {
  await page.addInitScript(installClock, !pictures);
  await page.goto("./");
  if (!wholePage) await page.addStyleTag({ content: GAME_ALONE });
  await gameIsReady(page);
  if (answer) await page.getByRole("button", { name: answer }).press("Enter");

  /** `await read((game) => result)` runs a function in the page, on the running game. */
  const read: JSHandle<Game>["evaluate"] = (fn, arg) => page.evaluate(`(${fn})(game, ${JSON.stringify(arg)})`);
  const countDraws = () => page.evaluate(() => window.clock.draws);
  const play = (seconds: number) => page.evaluate((seconds) => window.clock.play(seconds), seconds);

  async function playUntil(condition: (game: Game) => unknown) {
    expect(await page.evaluate(`clock.play(20, () => (${condition})(game))`), String(condition)).toBe(true);
  }

  async function hold(key, seconds) {
    await page.keyboard.down(key);
    await play(seconds);
    await page.keyboard.up(key);
  }

  /** Plays for some seconds, and returns the canvas alone as a PNG. */
  async function capture(seconds = 0) {
    const url = await page.evaluate(async (seconds) => {
      const last = Math.min(seconds, 0.05);
      await window.clock.play(seconds - last);
      // A paused game draws only after a change.
      window.game.fx.barriers.requestRedraw();
      window.clock.drawFrame(last);
      return document.querySelector("canvas").toDataURL();
    }, seconds);
    return Buffer.from(url.split(",")[1], "base64");
  }

  /** As `capture`, decoded. */
  const look = async (seconds = 0) => PNG.sync.read(await capture(seconds));

  /** Puts the hero, with the barrier off, in range of two sentries, and waits for `hearts` to be left. */
  async function takeHits(hearts: number) {
    await read(({ hero, shield }) => {
      hero.position.set(0, hero.position.y, -2);
      shield.on = false;
    });
    await playUntil(`(game) => game.hero.hearts <= ${hearts}`);
  }

  /** Puts the hero a few steps short of the beacon, in the dark. */
  async function goIntoTheDark() {
    await read(({ hero }) => hero.position.setZ(-29));
    await play(1.5);
  }

  // The first frame sizes the canvas, and draws the shadows.
  await page.evaluate(() => window.clock.drawFrame(0));
  return { read, countDraws, play, playUntil, hold, capture, look, takeHits, goIntoTheDark };
}

/** The pixels at which two decoded PNGs differ by more than `tolerance`, as x and y from the top left. */
export function differences(one, other, tolerance = 2) {
  const found = [];
  for (let index = 0; index < one.data.length; index += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(one.data[index + channel] - other.data[index + channel]) > tolerance)) {
      found.push({ x: (index / 4) % one.width, y: Math.floor(index / 4 / one.width) });
    }
  }
  return found;
}
