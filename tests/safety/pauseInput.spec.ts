import { expect, test } from "./connected.js";

test("Escape toggles, and other keys and its repeats do not", async ({ page, game }) => {
  await page.keyboard.press("Enter");
  expect(await game.settle()).toMatchObject({ paused: false });
  await page.keyboard.down("Escape");
  await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  expect(await game.settle()).toMatchObject({ paused: true, sigma: 15 });
  await page.keyboard.press("Escape");
  expect(await game.settle()).toMatchObject({ paused: false, sigma: 0 });
});

test("an Escape that the page has used is left alone", async ({ page, game }) => {
  await page.evaluate(() => document.addEventListener("keydown", (event) => event.preventDefault()));
  await page.keyboard.press("Escape");
  expect(await game.settle()).toMatchObject({ paused: false });
});

test("connecting twice binds once, and disconnect and dispose unbind", async ({ page, game }) => {
  for (const script of ["fx.pause.connect()", "fx.pause.disconnect()", "fx.pause.connect(document), fx.dispose()"]) {
    await page.evaluate(script);
    await page.keyboard.press("Escape");
    expect(await game.settle(), script).toMatchObject({ paused: true });
  }
});

test("a gamepad's Start toggles once for each press", async ({ page, game: _ }) => {
  const states = await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [null, { buttons: [] }, { buttons }];
    dispatchEvent(new Event("gamepadconnected"));
    const frameWith = (held) => {
      for (const [index, button] of buttons.entries()) button.pressed = index === held;
      fx.update(1 / 60);
      return fx.pause.paused;
    };
    const pressing = [0, 9, 9, null, 9].map(frameWith);
    fx.pause.connect();
    const heldWhileConnecting = [9, null, 9, null].map(frameWith);
    fx.pause.disconnect();
    return { pressing, heldWhileConnecting, disconnected: frameWith(9) };
  });
  expect(states).toEqual({
    pressing: [false, true, true, true, false],
    heldWhileConnecting: [false, false, true, true],
    disconnected: true,
  });
});
