import { expect, test } from "./fixtures.js";
import { startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 340, height: 560 }, hasTouch: true, isMobile: true });

test("on a phone, fingers move, fire, open the portal and step through", async ({ page }) => {
  const { read, play, playUntil } = await startGame(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  async function middleOf(selector, id) {
    await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  }

  await test.step("one thumb moves while the other fires", async () => {
    const stick = await middleOf("#stick", 0);
    const pushed = { ...stick, x: stick.x + 50 };
    await touch("touchStart", stick);
    await touch("touchMove", pushed);
    await touch("touchStart", pushed, await middleOf("#fire", 1));
    await play(0.5);
    expect(await read((game) => game.hero.position.x)).toBeCloseTo(2.5);
    await touch("touchEnd", pushed);
    await playUntil((game) => game.score > 0);
    await touch("touchEnd");
    expect(await read((game) => game.hero.position.x)).toBeCloseTo(2.5);
    expect(await read((game) => game.fx.portal.effect.active)).toBe(false);
  });

  await test.step("one finger holds the portal while another steps through", async () => {
    const finger = { x: 170, y: 140, id: 0 };
    await touch("touchStart", finger);
    await play(0.5);
    expect(await read((game) => game.fx.portal.effect.center.toArray())).toEqual([0.5, 0.75]);
    await touch("touchStart", finger, await middleOf("#portal", 1));
    await touch("touchEnd");
    await playUntil((game) => game.here.world.name === "Midnight Grove");
  });

  await page.getByRole("button", { name: "Pause" }).tap();
  await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
});
