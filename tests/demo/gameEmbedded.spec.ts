import { expect, test } from "./fixtures.js";
import { startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 320, height: 400 } });

test("where gamepads are forbidden, the game plays and Escape pauses", async ({ page, site }) => {
  await page.route(site, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "permissions-policy": "gamepad=()" } });
  });
  const { read, hold } = await startGame(page);
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow("SecurityError");
  await hold("KeyD", 0.5);
  expect(await read(({ hero }) => hero.position.x)).toBeGreaterThan(2);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});
