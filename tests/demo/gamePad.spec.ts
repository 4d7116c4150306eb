import { expect, test } from "./fixtures.js";
import { GARDEN, GROVE, startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 320, height: 400 } });

/** The standard layout. */
const [A, B, Y, START, UP, DOWN, LEFT] = [0, 1, 3, 9, 12, 13, 14];

test("a gamepad alone moves, fires, gives commands and works the menu", async ({ page }) => {
  const { read, play } = await startGame(page);
  const menu = page.getByRole("dialog", { name: "Paused" });
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { index: 1, mapping: "standard", axes: [0.1, -0.1, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    dispatchEvent(new Event("gamepadconnected"));
    return pad;
  });
  const tilt = (east) => pad.evaluate(({ axes }, east) => axes.splice(0, 2, east, 0), east);
  async function press(index, seconds = 0.2) {
    await pad.evaluate(({ buttons }, index) => Object.assign(buttons[index], { pressed: true }), index);
    await play(seconds);
    await pad.evaluate(({ buttons }, index) => Object.assign(buttons[index], { pressed: false }), index);
    await play(0.05);
  }

  await press(A, 1);
  expect(await read((game) => game.score)).toBe(1);
  expect(await read((game) => game.hero.position.x), "a stick at rest is never quite at 0").toBe(0);
  await tilt(-0.5);
  await play(0.4);
  await tilt(0);
  expect(await read((game) => game.hero.position.x)).toBeCloseTo(-1);

  await press(B);
  expect(await read((game) => game.shield.on)).toBe(false);
  await press(Y, 1.5);
  await expect(page.locator("#place")).toHaveText(GROVE);

  await press(START);
  await expect(menu).toBeVisible();
  await press(B);
  expect(await read((game) => game.shield.on)).toBe(false);
  for (const button of [DOWN, DOWN, LEFT]) await press(button);
  expect(await read((game) => game.fx.pause.effect.sigma)).toBe(12);
  await press(UP);
  await press(A, 1.5);
  await expect(menu).toBeHidden();
  await expect(page.locator("#place")).toHaveText(GARDEN);
  expect(await read((game) => game.score), "the A that pressed Restart fires no shot").toBe(0);
});
