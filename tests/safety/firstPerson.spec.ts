import { readFileSync } from "node:fs";
import { expect, test } from "./connected.js";

const manual = readFileSync(new URL("../../docs/recipes.md", import.meta.url), "utf8");
const [, recipe] = manual.match(/## A first-person game.*?```ts\n(.*?)```/s);

test("the manual's first-person recipe keeps the pause and pointer lock in step", async ({ page, game }) => {
  await game.evaluate(({ fx, canvas }, recipe) => {
    const menu = document.body.appendChild(document.createElement("button"));
    Object.assign(menu, { hidden: true, textContent: "Resume", style: "position: fixed; top: 0" });
    new Function("fx", "renderer", "menu", "resumeButton", recipe)(fx, { domElement: canvas }, menu, menu);
  }, recipe);
  const state = () =>
    game.evaluate(({ fx }) => ({
      paused: fx.pause.paused,
      menu: !document.querySelector("button").hidden,
      locked: document.pointerLockElement !== null,
    }));
  /** Judges only once the browser has told the page of the lock. */
  async function expectAfter(action, type, paused, menu = paused) {
    const told = await page.evaluateHandle(
      (type) => ({ event: new Promise((resolve) => document.addEventListener(type, resolve)) }),
      type,
    );
    await action();
    await told.evaluate(async ({ event }) => void (await event));
    expect(await state()).toEqual({ paused, menu, locked: !paused });
  }

  expect(await state()).toEqual({ paused: true, menu: true, locked: false });
  await expectAfter(() => page.mouse.click(300, 200), "pointerlockchange", false);
  // A test's Escape goes straight to the page, so it cannot end the lock as a player's does.
  await expectAfter(() => page.evaluate(() => document.exitPointerLock()), "pointerlockchange", true);
  await expectAfter(() => page.click("button"), "pointerlockchange", false);

  const dialogue = await page.evaluateHandle(() => ({ release: null }));
  const hold = ({ fx }, dialogue) => void Object.assign(dialogue, { release: fx.pause.hold() });
  await expectAfter(() => game.evaluate(hold, dialogue), "pointerlockchange", true, false);
  await expectAfter(() => dialogue.evaluate(({ release }) => release()), "pointerlockchange", false);
  await expectAfter(() => page.evaluate(() => document.exitPointerLock()), "pointerlockchange", true);

  // A canvas that is out of the page is refused the lock.
  await game.evaluate(({ canvas }) => canvas.remove());
  await expectAfter(() => page.click("button"), "pointerlockerror", true);
  await expectAfter(() => page.keyboard.press("Escape"), "pointerlockerror", true);
  await game.evaluate(({ canvas }) => document.body.append(canvas));
  await expectAfter(() => page.click("button"), "pointerlockchange", false);
});
