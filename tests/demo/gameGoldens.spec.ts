import { expectGolden } from "../support/golden.js";
import { test } from "./fixtures.js";
import { startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 320, height: 180 } });

test("effects played in the game match their golden images", { tag: "@golden" }, async ({ page }) => {
  const { read, play, playUntil, capture, takeHits } = await startGame(page, { pictures: true });
  // At this size the HUD would be in the pointer's way.
  await page.addStyleTag({ content: "#hud { display: none }" });
  // The effects follow so closely that the flash budget would soften some of them.
  await read(({ fx }) => void Object.assign(fx.iris.flashBudget, { hasRoom: () => true }));

  await playUntil((game) => game.shield.energy < 1);
  expectGolden("game-barrier", await capture(0.1));

  await page.keyboard.press("Digit4");
  expectGolden("game-glitch", await capture(0.05));
  await play(1);

  await page.keyboard.press("Digit3");
  expectGolden("game-invert", await capture(0.05));

  await page.mouse.move(110, 80);
  await page.mouse.down();
  await play(0.5);
  expectGolden("game-portal", await capture(0.5));
  await page.mouse.up();
  await play(1);

  await page.keyboard.press("Escape");
  expectGolden("game-blur", await capture(0.5));
  await page.keyboard.press("Escape");
  await play(0.5);

  await takeHits(2);
  expectGolden("game-hurt", await capture(0.05));

  await takeHits(0);
  await playUntil((game) => game.fx.iris.effect.progress > 0.6);
  expectGolden("game-iris", await capture());
});
