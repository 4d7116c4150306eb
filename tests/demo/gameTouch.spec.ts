import { expect, test } from "./fixtures.js";
import { GARDEN, GROVE, startGame } from "./gamePlayer.js";

test.use({ viewport: { width: 320, height: 560 }, hasTouch: true, isMobile: true });

test("on a phone, two fingers move, fire, give commands, pause and step through", async ({ page }) => {
  const { read, play, playUntil } = await startGame(page);
  const session = await page.context().newCDPSession(page);
  /** A `touchEnd` lifts the fingers that it is given, or all of them. */
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  async function middleOf(selector, id) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  }
  async function tapWhileHolding(held, selector) {
    const finger = await middleOf(selector, 1);
    await touch("touchStart", held, finger);
    await touch("touchEnd", finger);
  }
  const shieldIsOn = () => read((game) => game.shield.on);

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

  for (const pad of ["#stick", "#fire"]) {
    await test.step(`with a thumb on ${pad}, the other gives a command, pauses and resumes`, async () => {
      const thumb = await middleOf(pad, 0);
      const before = await shieldIsOn();
      await touch("touchStart", thumb);
      await tapWhileHolding(thumb, "#barrier");
      await expect.poll(shieldIsOn).toBe(!before);
      await tapWhileHolding(thumb, "#pause");
      await expect(page.getByRole("dialog")).toBeVisible();
      await tapWhileHolding(thumb, "#resume");
      await expect(page.getByRole("dialog")).toBeHidden();
      await touch("touchEnd");
    });
  }

  await test.step("a lone tap acts once, and one that slides off its button does not", async () => {
    const finger = await middleOf("#barrier", 0);
    await touch("touchStart", finger);
    await touch("touchMove", { ...finger, y: finger.y - 100 });
    await touch("touchEnd");
    expect(await shieldIsOn()).toBe(true);
    await page.locator("#barrier").tap();
    expect(await shieldIsOn()).toBe(false);
  });

  await test.step("the stick stays put when the hint wraps", async () => {
    const before = await middleOf("#stick", 0);
    const hint = await page.locator("#hint").boundingBox();
    await page.locator("#hint").evaluate((hint) => hint.append(" And then a good many more words follow."));
    expect((await page.locator("#hint").boundingBox()).height).toBeGreaterThan(hint.height);
    expect(await middleOf("#stick", 0)).toEqual(before);
  });

  await test.step("one finger holds the portal while another steps through", async () => {
    const finger = { x: 160, y: 140, id: 0 };
    await touch("touchStart", finger);
    await play(0.5);
    expect(await read((game) => game.fx.portal.effect.center.toArray())).toEqual([0.5, 0.75]);
    await expect(page.locator("#place")).toHaveText(GARDEN);
    await tapWhileHolding(finger, "#portal");
    await touch("touchEnd");
    await play(1.5);
    await expect(page.locator("#place")).toHaveText(GROVE);
  });
});
