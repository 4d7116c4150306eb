import { expect, test } from "./connected.js";

const OPEN = 0.267;

async function pressMiddle(page) {
  await page.mouse.move(300, 200);
  await page.mouse.down();
}

test("on a scrolled page it opens under the mouse, follows it out, and closes on a release there", async ({
  page,
  game,
}) => {
  await pressMiddle(page);
  expect(await game.settle()).toMatchObject({ center: [0.5, 0.5], radius: OPEN });
  await page.mouse.move(600, 150);
  expect(await game.settle()).toMatchObject({ center: [1.25, 0.75], radius: OPEN, changed: true });
  await page.mouse.up();
  expect(await game.settle()).toMatchObject({ radius: 0 });
});

test("a hover, the right button and a press outside ask for no frame", async ({ page, game }) => {
  await page.mouse.click(300, 200, { button: "right" });
  await page.mouse.move(50, 50);
  await page.mouse.down();
  expect(await game.settle()).toMatchObject({ changed: false, radius: 0 });
});

test("it closes when the window loses focus, and on disconnect, after which presses do nothing", async ({
  page,
  game,
}) => {
  for (const script of ['dispatchEvent(new Event("blur"))', "fx.portal.disconnect()"]) {
    await pressMiddle(page);
    expect(await game.settle()).toMatchObject({ radius: OPEN });
    await page.evaluate(script);
    expect(await game.settle(), script).toMatchObject({ radius: 0 });
    await page.mouse.up();
  }
  await pressMiddle(page);
  expect(await game.settle()).toMatchObject({ radius: 0 });
  expect(await page.evaluate("canvas.style.touchAction")).toBe("");
});

test("the pointer cannot spoil an expansion, and works again after it", async ({ page, game }) => {
  await pressMiddle(page);
  await page.evaluate("void (window.expanding = fx.portal.expand())");
  await page.mouse.move(200, 200);
  await page.mouse.up();
  expect(await game.settle()).toMatchObject({ center: [0.5, 0.5] });
  expect(await page.evaluate("expanding")).toBe("finished");
  await page.evaluate("fx.portal.close({ duration: 0 })");
  await page.mouse.down();
  expect(await game.settle()).toMatchObject({ center: [0.25, 0.5], radius: OPEN });
});

test("a pen opens it", async ({ page, game }) => {
  const input = await page.context().newCDPSession(page);
  await input.send("Input.dispatchMouseEvent", {
    type: "mousePressed",
    pointerType: "pen",
    button: "left",
    x: 400,
    y: 250,
  });
  expect(await game.settle()).toMatchObject({ center: [0.75, 0.25], radius: OPEN });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  async function touchscreenOf(page) {
    const input = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  test("a drag moves it and not the page, and a cancel closes it", async ({ page, game }) => {
    const touch = await touchscreenOf(page);
    await touch("touchStart", { x: 300, y: 250 });
    await touch("touchMove", { x: 300, y: 150 });
    await expect.poll(game.settle).toMatchObject({ center: [0.5, 0.75], radius: OPEN });
    expect(await page.evaluate("scrollY")).toBe(300);
    await touch("touchCancel");
    await expect.poll(game.settle).toMatchObject({ radius: 0 });
  });

  test("a second finger neither moves it nor closes it", async ({ page, game }) => {
    const touch = await touchscreenOf(page);
    const first = { id: 0, x: 200, y: 200 };
    await page.evaluate('window.lifted = 0, addEventListener("pointerup", () => lifted++)');
    await touch("touchStart", first);
    await touch("touchStart", first, { id: 1, x: 400, y: 150 });
    await touch("touchMove", first, { id: 1, x: 450, y: 120 });
    await touch("touchEnd", { id: 1, x: 450, y: 120 });
    await page.waitForFunction("lifted === 1");
    expect(await game.settle()).toMatchObject({ center: [0.25, 0.5], radius: OPEN });
    await touch("touchEnd");
    await expect.poll(game.settle).toMatchObject({ radius: 0 });
  });
});
