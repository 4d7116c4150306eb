import { PNG } from "pngjs";
import { expect, test } from "./connected.js";

const OPEN = 0.267;

async function pressMiddle(page) {
  await page.mouse.move(300, 200);
  await page.mouse.down();
}

test("on a scrolled page it opens under the mouse, follows it out, and closes on a release there", async ({
  page,
  settle,
}) => {
  await pressMiddle(page);
  expect(await settle()).toMatchObject({ center: [0.5, 0.5], radius: OPEN });
  await page.mouse.move(600, 150);
  expect(await settle()).toMatchObject({ center: [1.25, 0.75], radius: OPEN, changed: true });
  await page.mouse.up();
  expect(await settle()).toMatchObject({ radius: 0 });
});

test("a canvas that leaves the page in mid-drag throws nothing, and the release closes it", async ({
  page,
  settle,
}) => {
  await pressMiddle(page);
  await page.evaluate(() => document.querySelector("canvas").remove());
  await page.mouse.move(350, 220);
  expect(await settle()).toMatchObject({ center: [0.5, 0.5], radius: OPEN });
  await page.mouse.up();
  expect(await settle()).toMatchObject({ radius: 0 });
});

test("a hover, the middle button and a press outside that drags in ask for no frame", async ({ page, settle }) => {
  await page.mouse.click(300, 200, { button: "middle" });
  await page.mouse.move(50, 50);
  await page.mouse.down();
  await page.mouse.move(300, 200);
  expect(await settle()).toMatchObject({ changed: false, radius: 0 });
});

test("it follows the left button whatever the right one does, though controls capture the pointer", async ({
  page,
  settle,
}) => {
  await page.evaluate(() => {
    document.body.onpointerdown = ({ pointerId }) => document.body.setPointerCapture(pointerId);
    document.oncontextmenu = (event) => event.preventDefault();
  });
  await page.mouse.move(300, 200);
  for (const [action, button, radius] of [
    ["down", "left", OPEN],
    ["down", "right", OPEN],
    ["up", "left", 0],
    ["down", "left", OPEN],
    ["up", "right", OPEN],
    ["up", "left", 0],
    ["down", "right", 0],
    ["down", "left", OPEN],
  ] as const) {
    await page.mouse[action]({ button });
    expect(await settle(), `${button} ${action}`).toMatchObject({ radius });
  }
});

const LAYOUTS = [
  "border: 20px solid",
  "padding: 10px 30px 50px 5%; box-sizing: border-box",
  "object-fit: contain; height: 300px; width: 300px",
  "object-fit: cover; width: 330px",
  "object-fit: none; object-position: right 10px top 20%",
  "object-fit: scale-down; object-position: 15px 100%; padding: 9px",
  "rotate: 90deg; scale: -0.7 1; border: 7px solid",
  "transform: perspective(400px) rotateY(30deg) rotate(10deg)",
  "width: 42px; height: 22px; scale: 9; translate: 200px 100px",
  "zoom: 0.8; padding: 20px",
];

test("it opens on the pixel that is pressed, however CSS lays the canvas out", async ({ page, game, settle }) => {
  await game.evaluate(({ canvas }) => {
    // Else Firefox scrolls to make up for a new layout, between the screenshot and the press.
    document.documentElement.style.overflowAnchor = "none";
    Object.assign(canvas, { width: 320, height: 160 });
    const context = canvas.getContext("2d");
    context.fillStyle = "red";
    context.fillRect(80 - 4, 40 - 4, 8, 8);
  });
  const plain = await game.evaluate(({ canvas }) => canvas.style.cssText);

  /** Finds the mark, at (0.25, 0.75) of the picture, in a screenshot. */
  async function pressMark(layout) {
    const { width, data } = PNG.sync.read(Buffer.from(await page.screenshot()));
    const sum = { x: 0, y: 0, count: 0 };
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[pixel * 4] - data[pixel * 4 + 1] < 128) continue;
      sum.x += (pixel % width) + 0.5;
      sum.y += Math.floor(pixel / width) + 0.5;
      sum.count++;
    }
    await page.mouse.move(Math.round(sum.x / sum.count), Math.round(sum.y / sum.count));
    await page.mouse.down();
    const { center, radius } = await settle();
    await page.mouse.up();
    await settle();
    expect
      .soft({ center, radius }, layout)
      .toEqual({ center: [0.25, 0.75].map((uv) => expect.closeTo(uv, 2)), radius: OPEN });
  }

  for (const layout of LAYOUTS) {
    await game.evaluate(({ canvas }, css) => canvas.setAttribute("style", css), plain + layout);
    await pressMark(layout);
  }
  await game.evaluate(({ canvas }, css) => {
    canvas.style.cssText = css;
    const host = document.createElement("div");
    host.style.rotate = "1deg";
    canvas.replaceWith(host);
    host.attachShadow({ mode: "closed" }).append(canvas);
    scrollTo(0, 300);
  }, plain);
  await pressMark("in the shadow root of a turned element");
  await game.evaluate(({ canvas }) => canvas.requestFullscreen());
  await pressMark("full screen");
});

test("with an event source, a press counts only over the picture", async ({ page, game, settle }) => {
  await game.evaluate(({ fx, canvas }) => {
    canvas.style.pointerEvents = "none";
    fx.portal.connect(canvas, document.documentElement);
  });
  await page.mouse.move(550, 200);
  await page.mouse.down();
  expect(await settle()).toMatchObject({ radius: 0 });
  await page.mouse.up();
  await pressMiddle(page);
  expect(await settle()).toMatchObject({ center: [0.5, 0.5], radius: OPEN });
});

for (const locked of ["canvas", "body"]) {
  test(`with the pointer locked to the ${locked}, it opens in the middle`, async ({ page, settle }) => {
    await page.evaluate((locked) => {
      addEventListener("click", () => document.querySelector(locked).requestPointerLock(), { once: true });
    }, locked);
    await page.mouse.click(150, 120);
    await page.waitForFunction(() => Boolean(document.pointerLockElement));
    // Firefox centres the display's own pointer, which then reports a move with no button down. That must come first.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 700)));
    await page.mouse.down();
    await page.mouse.move(170, 130);
    expect(await settle()).toMatchObject({ center: [0.5, 0.5], radius: OPEN });
    await page.mouse.up();
    expect(await settle()).toMatchObject({ radius: 0 });
  });
}

test("it closes when the window loses focus, and on disconnect, after which presses do nothing", async ({
  page,
  game,
  settle,
}) => {
  for (const interrupt of [() => void dispatchEvent(new Event("blur")), ({ fx }) => fx.portal.disconnect()]) {
    await pressMiddle(page);
    expect(await settle()).toMatchObject({ radius: OPEN });
    await game.evaluate(interrupt);
    expect(await settle()).toMatchObject({ radius: 0 });
    await page.mouse.up();
  }
  await pressMiddle(page);
  expect(await settle()).toMatchObject({ radius: 0 });
  expect(await game.evaluate(({ canvas }) => canvas.style.touchAction)).toBe("");
});

test("the pointer cannot spoil an expansion, and works again after it", async ({ page, game, settle }) => {
  await pressMiddle(page);
  const expansion = await game.evaluateHandle(({ fx }) => ({ outcome: fx.portal.expand() }));
  await page.mouse.move(200, 200);
  await page.mouse.up();
  expect(await settle()).toMatchObject({ center: [0.5, 0.5] });
  expect(await expansion.evaluate(({ outcome }) => outcome)).toBe("finished");
  await game.evaluate(({ fx }) => void fx.portal.close({ duration: 0 }));
  await page.mouse.down();
  expect(await settle()).toMatchObject({ center: [0.25, 0.5], radius: OPEN });
});

test.describe("through Chromium's own protocol", { tag: "@chromium" }, () => {
  test.use({ hasTouch: true });

  async function touchscreenOf(page) {
    const input = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  test("a pen opens it, and a move closes it if the release was never reported", async ({ page, settle }) => {
    const input = await page.context().newCDPSession(page);
    const pen = { pointerType: "pen", x: 400, y: 250 } as const;
    await input.send("Input.dispatchMouseEvent", { ...pen, type: "mousePressed", button: "left" });
    expect(await settle()).toMatchObject({ center: [0.75, 0.25], radius: OPEN });
    await input.send("Input.dispatchMouseEvent", { ...pen, type: "mouseMoved", x: 410, buttons: 0 });
    expect(await settle()).toMatchObject({ radius: 0 });
  });

  test("a finger's drag moves it and not the page, and a cancel closes it", async ({ page, settle }) => {
    const touch = await touchscreenOf(page);
    await touch("touchStart", { x: 300, y: 250 });
    await touch("touchMove", { x: 300, y: 150 });
    await expect.poll(settle).toMatchObject({ center: [0.5, 0.75], radius: OPEN });
    expect(await page.evaluate(() => scrollY)).toBe(300);
    await touch("touchCancel");
    await expect.poll(settle).toMatchObject({ radius: 0 });
  });

  test("a second finger neither moves it nor closes it", async ({ page, settle }) => {
    const touch = await touchscreenOf(page);
    const first = { id: 0, x: 200, y: 200 };
    const second = await page.evaluateHandle(() => ({
      lifted: new Promise<void>((resolve) => addEventListener("pointerup", () => resolve())),
    }));
    await touch("touchStart", first);
    await touch("touchStart", first, { id: 1, x: 400, y: 150 });
    await touch("touchMove", first, { id: 1, x: 450, y: 120 });
    await touch("touchEnd", { id: 1, x: 450, y: 120 });
    await second.evaluate(({ lifted }) => lifted);
    expect(await settle()).toMatchObject({ center: [0.25, 0.5], radius: OPEN });
    await touch("touchEnd");
    await expect.poll(settle).toMatchObject({ radius: 0 });
  });
});
