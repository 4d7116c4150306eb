import { expect, test } from "./fixtures.js";
import {
  allowFlashes,
  control,
  expectQuarters,
  look,
  PHONE,
  press,
  queryOf,
  STILL_AND_SMALL,
  type,
} from "./playground.js";

test.use(STILL_AND_SMALL);

const ORANGE = [255, 128, 0];

test("controls change the picture and the address, which brings the same picture back", async ({ page }) => {
  await page.goto("iris.html");
  await type(page, "color", "#ff8000");
  await type(page, "split", 0);
  await type(page, "radius", 0.3);
  await control(page, "shape").selectOption("keyhole");
  await control(page, "target").selectOption("none");
  await type(page, "center x", 0.25);
  await type(page, "center y", 0.75);
  await expect
    .poll(() => queryOf(page))
    .toMatchObject({
      color: "ff8000",
      split: "0",
      radius: "0.3",
      shape: "keyhole",
      target: "none",
      center: "0.25,0.75",
    });
  const [[opening, ...others], below] = await look(page, 2, 2);
  expect(opening).not.toEqual(ORANGE);
  expect([...others, ...below]).toEqual([ORANGE, ORANGE, ORANGE]);

  await page.reload();
  await expect(control(page, "shape")).toHaveValue("keyhole");
  await expectQuarters(page, opening, ORANGE, ORANGE, ORANGE);
});

test("what cannot be read in an address is named, as text, and the rest applies", async ({ page }) => {
  const query = "?opacity=2&color=<b>red</b>&center=0.5&target=constructor&capacity=1.5&radius=&ringWidth=0.5";
  await page.goto(`barrier.html${query}`);
  await expect(page.getByRole("alert").locator("p")).toHaveText([
    /center=0.5.*two numbers/,
    /target=constructor.*one of none, hero/,
    /radius=.*a number from 0 to 1/,
    /color=<b>red<\/b>.*six hexadecimal digits/,
    /opacity=2.*a number from 0 to 1/,
    /capacity=1.5.*a whole number/,
  ]);
  await expect(control(page, "ringWidth")).toHaveValue("0.500");
  await expect(control(page, "opacity")).toHaveValue("1.000");
  expect(decodeURIComponent(new URL(page.url()).search)).toBe(query);

  await press(page, "add()");
  await type(page, "capacity", 1);
  await expect(page.getByRole("alert")).toContainText("capacity must be a whole number from 2");
  await press(page, "Dismiss");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a flashing effect waits for consent, and the split shows before and after", async ({ page }) => {
  await page.goto("invert.html?split=0");
  await press(page, "Keep them off");
  const before = (await look(page, 2, 2)).flat();
  const after = before.map((colour) => colour.map((channel) => 255 - channel));
  await press(page, "The effect is off. Show it");
  await expectQuarters(page, ...after);

  const slider = page.getByRole("slider", { name: "Before and after" });
  await slider.fill("0.5");
  await expectQuarters(page, before[0], after[1], before[2], after[3]);
  await slider.press("End");
  await expectQuarters(page, ...before);
});

/** For each page: quick timings, then buttons with the settings that each must lead to. */
const COMMANDS = {
  "blur.html?pause.sigma=30": [
    ["pause()", { sigma: "30" }],
    ["toggle()", { sigma: "0" }],
  ],
  "iris.html?duration=0&hold=0": [
    ["close()", { radius: "0" }],
    ["follow()", { radius: "0.3" }],
    ["transition()", { progress: "0", scene: "grove" }],
  ],
  "glitch.html?duration=0.1": [["play()", { weight: "0" }]],
  "portal.html?tracker.expandDuration=0&tracker.openDuration=0&tracker.radius=0.3": [
    ["expand()", { radius: "0", scene: "grove", source: "garden" }],
    ["open()", { radius: "0.3" }],
  ],
};

for (const [address, steps] of Object.entries(COMMANDS)) {
  test(`the commands of ${address.split(".")[0]} drive its effect`, async ({ page }) => {
    await page.goto(address);
    if (address.startsWith("glitch")) await allowFlashes(page);
    for (const [button, settings] of steps) {
      await press(page, button);
      await expect.poll(() => queryOf(page), { timeout: 30_000 }).toMatchObject(settings);
    }
  });
}

test("dragging on the picture moves a portal", async ({ page }) => {
  await page.goto("portal.html?source=none&target=hero");
  const { x, y, width, height } = await page.locator(".viewer canvas").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + height * 0.25);
  await page.mouse.up();
  await expect(control(page, "center x")).toHaveValue("0.75");
  await expect(control(page, "center y")).toHaveValue("0.75");
  await expect.poll(async () => (await look(page, 2, 2))[0][1]).toEqual([0, 0, 0]);
});

test("after a command the page says that the effect is out of sight, and a change of look brings it back", async ({
  page,
}) => {
  await page.goto("fade.html?progress=1&duration=0&split=0");
  const hint = page.getByText("The effect is out of sight");
  await expect(hint).toBeHidden();
  await press(page, "open()");
  await expect(hint).toBeVisible();
  await type(page, "color", "#ff8000");
  await expectQuarters(page, ORANGE, ORANGE, ORANGE, ORANGE);
  await expect(hint).toBeHidden();

  await press(page, "transition()");
  await press(page, "Show the preview");
  await expectQuarters(page, ORANGE, ORANGE, ORANGE, ORANGE);
  await expect(control(page, "scene")).toHaveValue("grove");

  await press(page, "Reset all settings");
  await expect(page).toHaveURL("fade.html");
  await expect(control(page, "scene")).toHaveValue("garden");
});

test("an option that another overrides is off and says why, and a running clock can be typed over", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("barrier.html?animate=true");
  const off = () => page.locator(".settings input:disabled").evaluateAll((all) => all.map((one) => one.ariaLabel));
  await expect.poll(off).toEqual(["center x", "center y", "radius"]);
  await expect(page.getByText("worldRadius replaces it")).toBeVisible();
  await control(page, "target").selectOption("none");
  await expect.poll(off).toEqual(["worldRadius", "glow", "contact", "cells", "occlusion"]);

  const time = control(page, "time");
  await time.fill("4");
  // The clock runs on for some frames, and the panel has been refreshed once the address shows the new split.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
  await page.getByRole("slider", { name: "Before and after" }).evaluate((slider) => {
    slider.value = "0.7";
    slider.dispatchEvent(new Event("input"));
  });
  await expect.poll(() => queryOf(page).split).toBe("0.7");
  await page.keyboard.type("2\n");
  await expect.poll(() => queryOf(page)).toMatchObject({ time: "42", animate: "false" });
});

for (const [name, button, held] of [
  ["blast", "add()", "progress"],
  ["hurt", "play()", "amount"],
  ["rush", "play()", "blur"],
]) {
  test(`${name}'s preview comes back after ${button}`, { tag: "@slow" }, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(`${name}.html?duration=0.1`);
    const before = await control(page, held).inputValue();
    await press(page, button);
    await expect(control(page, held)).not.toHaveValue(before);
    await press(page, "Show the preview");
    await expect(control(page, held)).toHaveValue(before);
  });
}
