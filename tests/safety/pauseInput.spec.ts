import { expect, test } from "./connected.js";

test("Escape toggles, and other keys and its repeats do not", async ({ page, settle }) => {
  await page.keyboard.press("Enter");
  expect(await settle()).toMatchObject({ paused: false });
  await page.keyboard.down("Escape");
  await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  expect(await settle()).toMatchObject({ paused: true, sigma: 15 });
  await page.keyboard.press("Escape");
  expect(await settle()).toMatchObject({ paused: false, sigma: 0 });
});

test("an Escape that the page has used is left alone", async ({ page, settle }) => {
  await page.evaluate(() => document.addEventListener("keydown", (event) => event.preventDefault()));
  await page.keyboard.press("Escape");
  expect(await settle()).toMatchObject({ paused: false });
});

test("connecting twice binds once, and disconnect and dispose unbind", async ({ page, game }) => {
  const toggles = async () => {
    const before = await game.evaluate(({ fx }) => fx.pause.paused);
    await page.keyboard.press("Escape");
    return game.evaluate(({ fx }, before) => fx.pause.paused !== before, before);
  };
  await game.evaluate(({ fx }) => fx.pause.connect());
  expect(await toggles()).toBe(true);
  await game.evaluate(({ fx }) => fx.pause.disconnect());
  expect(await toggles()).toBe(false);
  await game.evaluate(({ fx }) => fx.pause.connect(document));
  expect(await toggles()).toBe(true);
  await game.evaluate(({ fx }) => fx.dispose());
  expect(await toggles()).toBe(false);
});

test("one Escape pauses both halves of a split screen", async ({ page, game, settle }) => {
  const second = await game.evaluateHandle(({ FX }) => new FX.ScreenFx().pause);
  await second.evaluate((pause) => pause.connect());
  await page.keyboard.press("Escape");
  expect([(await settle()).paused, await second.evaluate((pause) => pause.paused)]).toEqual([true, true]);
});

/** A game's ways to tie a menu to the pause. */
const MENUS = {
  "a dialog that follows the pause": { tag: "dialog", closes: true },
  "a dialog that the game never closes": { tag: "dialog" },
  "a dialog whose close event resumes": { tag: "dialog", closes: true, resumes: true },
  "a dialog that opens a task late, as a framework's does": { tag: "dialog", closes: true, late: true },
  "a popover": { tag: "div", closes: true },
};

/** Adds the menu, whose button opens an options dialog. */
function addMenu({ fx }, { tag, closes = false, resumes = false, late = false }) {
  const html = `<${tag} id="menu"><input autofocus><button>Options</button></${tag}><dialog id="options">Sound</dialog>`;
  document.body.insertAdjacentHTML("afterbegin", html);
  const [menu, options] = document.querySelectorAll<HTMLDialogElement>("#menu, #options");
  menu.querySelector("button").onclick = () => options.showModal();
  if (tag === "div") menu.popover = "auto";
  if (resumes) menu.onclose = () => fx.pause.resume();
  function show() {
    if (tag === "div") menu.togglePopover(fx.pause.paused);
    else if (fx.pause.paused) menu.showModal();
    else if (closes) menu.close();
  }
  fx.pause.addEventListener("change", late ? () => setTimeout(show) : show);
}

for (const [name, menu] of Object.entries(MENUS)) {
  test(`with ${name}, Escape opens the menu and closes it, again and again`, async ({ page, game, settle }) => {
    await game.evaluate(addMenu, menu);
    for (const repeats of [0, 0, 3]) {
      for (let count = 0; count <= repeats; count++) await page.keyboard.down("Escape");
      await page.keyboard.up("Escape");
      expect(await settle()).toMatchObject({ paused: true, open: "menu" });
      await page.keyboard.press("Escape");
      expect(await settle()).toMatchObject({ paused: false, open: "" });
    }
  });
}

test("a menu that opens only after a held Escape has repeated is still the pause's", async ({ page, game, settle }) => {
  for (const _ of ["press", "repeat"]) await page.keyboard.down("Escape");
  await game.evaluate(() => {
    Object.assign(document.body.appendChild(document.createElement("dialog")), { id: "menu" }).showModal();
  });
  await page.keyboard.up("Escape");
  await page.keyboard.press("Escape");
  expect(await settle()).toMatchObject({ paused: false, open: "" });
});

test("an options dialog takes its Escape over the menu, in play and under the menu", async ({ page, game, settle }) => {
  await game.evaluate(addMenu, MENUS["a dialog whose close event resumes"]);
  const pressEscape = () => page.keyboard.press("Escape").then(settle);
  const showOptions = () => page.evaluate(() => document.querySelector<HTMLDialogElement>("#options").showModal());
  await pressEscape();
  await page.click("button");
  expect(await settle()).toMatchObject({ paused: true, open: "menu options" });
  expect(await pressEscape()).toMatchObject({ paused: true, open: "menu" });
  expect(await pressEscape()).toMatchObject({ paused: false, open: "" });

  await showOptions();
  expect(await pressEscape()).toMatchObject({ paused: false, open: "" });

  await showOptions();
  await game.evaluate(({ fx }) => void fx.pause.pause());
  expect(await pressEscape()).toMatchObject({ paused: false, open: "options" });
});

test("a dialog that holds the pause closes on Escape", async ({ page, game, settle }) => {
  await game.evaluate(({ fx }) => {
    const inventory = document.body.appendChild(document.createElement("dialog"));
    inventory.id = "inventory";
    inventory.showModal();
    inventory.onclose = fx.pause.hold();
  });
  await page.keyboard.press("Escape");
  expect(await settle()).toMatchObject({ paused: false, open: "" });
});

/** What a click on `#it` focuses or opens, and whether that has a use for Escape. */
const WIDGETS: [html: string, takesEscape: boolean][] = [
  ["<input id=it>", true],
  ["<textarea id=it></textarea>", true],
  ["<p id=it contenteditable>Hello</p>", true],
  ["<input id=it onkeydown='this.remove()'>", true],
  ["<button id=it popovertarget=map>Map</button><p id=map popover>Map</p>", true],
  ["<button id=it onclick='nextSibling.showModal()'>Go</button><dialog>Options</dialog>", true],
  [
    "<button id=it onclick='nextSibling.showModal()'>Go</button><dialog onkeydown='this.close()'>Options</dialog>",
    true,
  ],
  ["<button id=it onclick='nextSibling.show()'>Go</button><dialog closedby=any>Options</dialog>", true],
  ["<select id=it style='appearance: base-select'><option>Easy<option>Hard</select>", true],
  ["<button id=it onclick='nextSibling.show()'>Go</button><dialog>Score</dialog>", false],
  ["<button id=it popovertarget=toast>Go</button><p id=toast popover=manual>Saved</p>", false],
  ["<input id=it type=checkbox>", false],
  ["<input id=it type=range>", false],
];

for (const place of ["the page", "a shadow root"]) {
  test(`text fields and overlays in ${place} keep their Escape, in play and in a pause`, async ({ page, game }) => {
    const root = await page.evaluateHandle((place) => {
      const host = document.body.appendChild(document.createElement("div"));
      host.style.cssText = "position: fixed; top: 0";
      return place === "the page" ? host : host.attachShadow({ mode: "open" });
    }, place);
    for (const paused of [false, true]) {
      for (const [html, takesEscape] of WIDGETS) {
        await game.evaluate(({ fx }, paused) => void fx.pause[paused ? "pause" : "resume"](), paused);
        const { x, y } = await root.evaluate((root, html) => {
          root.innerHTML = html;
          return root.querySelector("#it").getBoundingClientRect().toJSON();
        }, html);
        await page.mouse.click(x + 5, y + 5);
        await page.keyboard.press("Escape");
        const toggled = await game.evaluate(({ fx }, paused) => fx.pause.paused !== paused, paused);
        expect.soft(toggled, `${html}, paused: ${paused}`).toBe(!takesEscape);
      }
    }
  });
}

test("in a frame that is forbidden gamepads, Escape pauses", async ({ page, game }) => {
  const framed = await page.evaluateHandle(async () => {
    const frame = Object.assign(document.createElement("iframe"), { allow: "gamepad 'none'", src: "/lab/" });
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    frame.contentWindow.focus();
    return frame.contentWindow;
  });
  await expect(framed.evaluate((frame) => frame.navigator.getGamepads())).rejects.toThrow(/policy|permission/i);
  const pause = await framed.evaluateHandle((frame) => {
    const { pause } = new (Reflect.get(frame, "lab").FX.ScreenFx)();
    pause.connect();
    frame.dispatchEvent(new Event("gamepadconnected"));
    pause.update(0.1);
    return pause;
  });
  await page.keyboard.press("Escape");
  expect(await pause.evaluate((pause) => pause.paused)).toBe(true);
  expect(await game.evaluate(({ fx }) => fx.pause.paused)).toBe(false);
});

test("Start toggles once for each press, on any gamepad of the standard layout", async ({ game }) => {
  const states = await game.evaluate(({ fx }) => {
    /** A frame in which each gamepad holds one button. The third is a wheel, with a layout of its own. */
    function frameWith(...held) {
      const pads = ["standard", "standard", ""].map((mapping, at) => {
        const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === held[at] }));
        return { index: at + 1, mapping, buttons } as unknown as Gamepad;
      });
      navigator.getGamepads = () => [null, ...pads];
      fx.update(1 / 60);
      return fx.pause.paused;
    }
    dispatchEvent(new Event("gamepadconnected"));
    const pressing = [0, 9, 9, null, 9].map((button) => frameWith(button));
    fx.pause.connect();
    const heldWhileConnecting = [9, null, 9, null].map((button) => frameWith(button));
    const wheel = frameWith(null, null, 9);
    const secondPlayer = [frameWith(9), frameWith(9, 9), frameWith(9), frameWith()];
    fx.pause.disconnect();
    return { pressing, heldWhileConnecting, wheel, secondPlayer, disconnected: frameWith(9) };
  });
  expect(states).toEqual({
    pressing: [false, true, true, true, false],
    heldWhileConnecting: [false, false, true, true],
    wheel: true,
    secondPlayer: [false, true, true, true],
    disconnected: true,
  });
});
