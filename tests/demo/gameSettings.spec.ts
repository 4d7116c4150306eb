import { expect, test } from "./fixtures.js";
import { gameIsReady, startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 320, height: 400 } });

const warningOf = (page) => page.getByRole("region", { name: "Flashing effects" });

/** What the sliders show, and what the game uses. */
const readSettings = (page) =>
  page.evaluate(() => {
    const { pause, strength } = window.game.fx;
    const shown = [...document.querySelectorAll("dialog input")].map((slider) => slider.valueAsNumber);
    return { shown, used: [pause.sigma, strength.motion, strength.flashes] };
  });
const both = (...values) => ({ shown: values, used: values });

test("flashes that are kept off stay off in play and after a reload, and no hint speaks of them", async ({ page }) => {
  const { read, play, takeHits } = await startGame(page, { answer: "Keep them off" });
  await expect(page.getByRole("button", { name: "Glitch" })).toBeDisabled();
  await takeHits(0);
  await play(0.05);
  expect(await read(({ fx }) => [fx.invert.effect.amount, fx.hurt.effect.amount])).toEqual([0, 0]);
  await expect(page.locator("#hint")).toContainText("You fell");
  await expect(page.locator("#hint")).not.toContainText("invert");

  await page.reload();
  await gameIsReady(page);
  await play(0.05);
  await expect(warningOf(page)).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Glitch" })).toBeDisabled();
});

test("the answer holds on other pages, and after Back the menu and the game agree", { tag: "@slow" }, async ({
  page,
}) => {
  await startGame(page, { answer: null });
  expect(await readSettings(page), "nothing flashes before the answer").toEqual(both(15, 1, 0));
  await page.keyboard.press("Escape");
  await page.getByLabel("Blur", { exact: true }).fill("30");
  await page.getByLabel("Motion").fill("0.75");
  await page.getByLabel("Flashes").fill("0.25");
  await expect(page.locator(".cover"), "the slider answers the warning").toHaveCount(0);

  await page.goto("benchmark.html");
  await page.goBack();
  await gameIsReady(page);
  expect(await readSettings(page)).toEqual(both(30, 0.75, 0.25));

  await page.keyboard.press("Escape");
  await page.getByLabel("Flashes").fill("0");
  await page.goto("glitch.html");
  await expect(page.getByRole("button", { name: "The effect is off" })).toBeVisible();
  await expect(warningOf(page)).toHaveCount(0);
  await page.goBack();
  await gameIsReady(page);
  expect(await readSettings(page)).toEqual(both(30, 0.75, 0));
});

test("where storage and gamepads are forbidden, the game plays and its settings work", async ({ page, site }) => {
  await page.route(site, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  });
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { read, hold } = await startGame(page);
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow("SecurityError");
  await hold("KeyD", 0.5);
  expect(await read(({ hero }) => hero.position.x)).toBeGreaterThan(2);
  await page.keyboard.press("Escape");
  await page.getByLabel("Blur", { exact: true }).fill("30");
  expect(await readSettings(page), "reduced motion lowers both strengths").toEqual(both(30, 0.3, 0.3));
});
