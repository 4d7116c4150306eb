import type { JSHandle, Page } from "@playwright/test";
import { PNG } from "pngjs";
import type { Game } from "../../demo/src/game/Game";
import { expect } from "./fixtures.js";

interface Clock {
  /** The GL draws so far. */
  draws: number;
  drawFrame(seconds: number): void;
}

declare global {
  interface Window {
    /** The demo puts it there, for the browser's console. */
    game: Game;
    clock: Clock;
  }
}

/** Runs in the page, before the game. Frames come only when a test asks for them, and every GL draw is counted. */
function installClock() {
  let now = 0;
  let waiting: FrameRequestCallback[] = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.clock = {
    draws: 0,
    drawFrame(seconds) {
      now += seconds * 1000;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    },
  };

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      window.clock.draws++;
      draw.apply(this, args);
    };
  }
}

/** The longest frame that the game simulates in full. */
const STEP = 0.5;

/** Opens the front page on a fixed clock, without the site's header, whose height depends on the fonts. */
export async function startGame(page: Page, answer = "Show them") {
  await page.addInitScript(installClock);
  await page.goto("./");
  await page.addStyleTag({ content: ".site-header { display: none } body { grid-template-rows: 1fr }" });
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false", { timeout: 80_000 });
  await page.getByRole("button", { name: answer }).press("Enter");

  const game = await page.evaluateHandle(() => window.game);
  const clock = await page.evaluateHandle(() => window.clock);
  // These tests draw few, long frames to save time. The controllers would take each for a hitch, so they get short ones.
  await game.evaluate(({ fx }) => {
    const { update } = fx;
    fx.update = (seconds) => {
      const count = Math.ceil(seconds / 0.1) || 1;
      return Array.from({ length: count }, () => update(seconds / count)).includes(true);
    };
  });
  /** `await read((game) => result)` runs a function in the page, on the running game. */
  const read: JSHandle<Game>["evaluate"] = game.evaluate.bind(game);
  const drawFrame = (seconds: number) => clock.evaluate((clock, seconds) => clock.drawFrame(seconds), seconds);
  const countDraws = () => clock.evaluate(({ draws }) => draws);

  async function play(seconds, step = STEP) {
    const frames = Math.ceil(seconds / step);
    for (let frame = 0; frame < frames; frame++) await drawFrame(seconds / frames);
  }

  async function playUntil(condition: (game: Game) => boolean, step = STEP) {
    for (let frame = 0; !(await read(condition)); frame++) {
      expect(frame, `frames until ${condition}`).toBeLessThan(40);
      await play(step);
    }
  }

  async function hold(key, seconds) {
    await page.keyboard.down(key);
    await play(seconds);
    await page.keyboard.up(key);
  }

  /** Draws one frame, and returns the canvas alone as a PNG. */
  async function capture(seconds = 0) {
    const url = await clock.evaluate((clock, seconds) => {
      clock.drawFrame(seconds);
      return document.querySelector("canvas").toDataURL();
    }, seconds);
    return Buffer.from(url.split(",")[1], "base64");
  }

  /** As `capture`, decoded. */
  const look = async (seconds = 0) => PNG.sync.read(await capture(seconds));

  // The first frame sizes the canvas, and the camera with it.
  await drawFrame(0);
  return { game, read, countDraws, play, playUntil, hold, capture, look };
}

export const colorAt = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];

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
