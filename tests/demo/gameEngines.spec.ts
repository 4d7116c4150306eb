// Runs in Chromium, and by `engines.config.ts` in Firefox and WebKit, so it keeps to what all three drivers can do.
import { execSync } from "node:child_process";
import { PNG } from "pngjs";
import { test as base, demoFolder, expect } from "./fixtures.js";
import { installClock } from "./gameClock.js";
import { differences, GARDEN, GROVE } from "./gamePlayer.js";

const engine = process.env.LAB_BROWSER;
const launch = {
  firefox: async () => (await import("../support/firefox.js")).launchFirefox(),
  webkit: async () => (await import("../support/webkit.js")).launchWebKit(),
}[engine];

const inOtherEngine = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
  page: async ({}, use) => {
    // The pages alone: the manual and the API reference take long, and are not visited.
    execSync("npx vite build", { cwd: demoFolder });
    const browser = await launch();
    await use(await browser.newPage());
    await browser.close();
  },
});

const test = launch ? inOtherEngine : base;

test.use({ viewport: { width: 640, height: 480 } });

test("a visitor answers the warning, plays, restarts, leaves and comes back", { tag: "@slow" }, async ({
  page,
  site,
}) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const run = (fn, ...args) => page.evaluate(`(${fn})(...${JSON.stringify(args)})`);
  const until = (fn) => expect.poll(() => run(fn).catch(() => false), { timeout: 60_000 }).toBeTruthy();
  const play = (seconds) => run((seconds) => clock.play(seconds), seconds);
  const readText = (selector) => run((selector) => document.querySelector(selector).textContent, selector);
  const isPaused = () => run(() => document.querySelector("dialog").open);

  async function pointAt(selector) {
    const box = await run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
    await page.mouse.move(Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2));
  }
  async function click(selector) {
    await pointAt(selector);
    await page.mouse.down();
    await page.mouse.up();
  }
  async function hold(key, seconds) {
    await page.keyboard.down(key);
    await play(seconds);
    await page.keyboard.up(key);
  }
  async function look() {
    const url = await run(() => {
      clock.drawFrame(0.05);
      return document.querySelector("canvas").toDataURL();
    });
    return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  }
  const shareChanged = (one, other) => differences(one, other, 24).length / (one.width * one.height);

  await page.goto(site);
  await until(() => window.game && true);
  // A small canvas is all that a software renderer has time for.
  await run(() => void Object.assign(window, { devicePixelRatio: 0.5 }));
  await run(installClock, false);
  await until(() => clock.wanted);
  await click(".game .notice .primary");
  const garden = await look();

  await test.step("move and fire", async () => {
    await hold(" ", 1);
    expect(await readText("#score")).toBe("1");
    await hold("d", 0.2);
    expect(await run(() => game.hero.position.x)).toBeCloseTo(1);
    await hold("a", 0.2);
  });

  await test.step("the portal shows the other world, and leads there", async () => {
    await pointAt("canvas");
    await page.mouse.down();
    await play(1);
    const throughPortal = shareChanged(garden, await look());
    expect(throughPortal).toBeGreaterThan(0.1);
    await page.keyboard.press("e");
    await play(1.5);
    await page.mouse.up();
    expect(await readText("#place")).toBe(GROVE);
    expect(shareChanged(garden, await look())).toBeGreaterThan(Math.max(throughPortal, 0.8));
  });

  await test.step("a held Space does not resume, and Restart ends a wipe", async () => {
    await page.keyboard.press("1");
    await page.keyboard.down(" ");
    await play(0.3);
    await page.keyboard.press("Escape");
    await page.keyboard.up(" ");
    await play(1);
    expect([await isPaused(), await readText("#place")]).toEqual([true, GROVE]);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await play(2);
    expect([await isPaused(), await readText("#place"), await readText("#score")]).toEqual([false, GARDEN, "0"]);
    expect(shareChanged(garden, await look())).toBeLessThan(0.25);
  });

  await test.step("after Back, the menu and the game agree", async () => {
    await click("#pause");
    await click("#flashes");
    const readFlashes = () => run(() => [document.querySelector("#flashes").valueAsNumber, game.fx.strength.flashes]);
    expect(await readFlashes()).toEqual([0.5, 0.5]);
    await page.goto(`${site}benchmark.html`);
    // As an answer on another page does.
    await run(() => localStorage.setItem("three-screenfx:flashing", "off"));
    // Puppeteer's `goBack` waits for a load, which a page from the cache does not have.
    await (engine === "firefox" ? run(() => void setTimeout(() => history.back())) : page.goBack());
    await until(() => window.game && true);
    expect(await readFlashes()).toEqual([0, 0]);
    expect(await run(() => document.querySelector(".cover"))).toBe(null);
  });
  expect(errors).toEqual([]);
});
