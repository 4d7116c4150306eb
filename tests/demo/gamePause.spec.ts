import { expect, test } from "./fixtures.js";
import { differences, startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 320, height: 400 } });

test("key, button and gamepad pause; the menu works by keyboard; a settled pause draws nothing", async ({ page }) => {
  const { read, countDraws, play, playUntil, hold, look } = await startGame(page, "Keep them off");
  const menu = page.getByRole("dialog", { name: "Paused" });

  await test.step("flashes that were declined stay off", async () => {
    await expect(page.getByRole("button", { name: "Glitch" })).toBeDisabled();
    await page.keyboard.press("Digit3");
    await page.keyboard.press("Digit4");
    await play(0.05);
    expect(await read((game) => [game.fx.invert.effect.amount, game.fx.glitch.effect.weight])).toEqual([0, 0]);
    await playUntil((game) => !game.fx.glitch.running);
  });

  await test.step("Escape stops the game, and then the drawing", async () => {
    const place = await read((game) => game.hero.position.toArray());
    await page.keyboard.press("Escape");
    await expect(menu.getByRole("button", { name: "Resume" })).toBeFocused();
    await hold("KeyD", 0.5);
    expect(await read((game) => game.fx.pause.effect.sigma)).toBe(15);
    expect(await read((game) => game.hero.position.toArray())).toEqual(place);
    const draws = await countDraws();
    expect(draws).toBeGreaterThan(0);
    await play(5);
    expect(await countDraws()).toBe(draws);
  });

  await test.step("the menu", async () => {
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Space");
    await expect(menu.getByLabel("Flashing effects")).toBeChecked();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Home");
    await play(0.5);
    expect(await read((game) => game.fx.pause.effect.sigma)).toBe(0);
    await page.keyboard.press("ArrowRight");
    for (let item = 0; item < 2; item++) await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(menu).toBeHidden();
    await page.getByRole("button", { name: "Glitch" }).click();
    await play(0.05);
    expect(await read((game) => game.fx.glitch.effect.weight)).toBeGreaterThan(0.9);
  });

  await test.step("the button, and Restart", async () => {
    await hold("KeyD", 0.5);
    expect(await read((game) => game.hero.position.x)).toBeGreaterThan(2);
    await page.getByRole("button", { name: "Pause" }).click();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await playUntil((game) => !game.travelling);
    expect(await read((game) => [game.hero.position.x, game.fx.pause.paused])).toEqual([0, false]);
  });

  await test.step("a gamepad", async () => {
    const pad = await page.evaluateHandle(() => {
      const pad = {
        mapping: "standard",
        axes: [-1, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      };
      Object.assign(navigator, { getGamepads: () => [null, pad] });
      dispatchEvent(new Event("gamepadconnected"));
      return pad;
    });
    await play(0.25);
    expect(await read((game) => game.hero.position.x)).toBeLessThan(-1);
    await pad.evaluate(({ buttons }) => {
      buttons[9].pressed = true;
    });
    await play(1);
    await expect(menu).toBeVisible();
  });

  await test.step("a restored context brings the paused picture back, shadows too", async () => {
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
    const before = await look(0.5);
    await page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
      const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      extension.loseContext();
      await next("webglcontextlost");
      extension.restoreContext();
      await next("webglcontextrestored");
    });
    expect(differences(before, await look()).length).toBe(0);
  });
});
