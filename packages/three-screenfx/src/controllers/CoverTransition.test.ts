import { describe, expect, test } from "vitest";
import { advance, largestStep, watch } from "../../testing/clock.js";
import { ScreenFx } from "../index.js";

describe.each([
  ["fade", 1, 0.8],
  ["wipe", 1, 1.2],
  ["crossFade", 0, 0.6],
])("fx.%s", (name, covered, seconds) => {
  test("asked on every frame, it loads once under the cover, and opens", async () => {
    const fx = new ScreenFx();
    const loads = [];
    const load = () => loads.push(fx[name].effect.progress);
    const ask = () => loads.length || fx[name].transition(load);
    await advance(fx, seconds + 0.3, 60, ask);
    expect([loads, fx[name].running, fx[name].effect.active]).toEqual([[covered], false, false]);
  });

  test("a second transition during a slow load is told, and loads nothing", async () => {
    const fx = new ScreenFx();
    let [finish, loads] = [null, 0];
    const first = watch(fx[name].transition(() => new Promise((resolve) => (finish = resolve))));
    await advance(fx, 2);
    const second = watch(fx[name].transition(() => loads++));
    await advance(fx, 2);
    expect([second.outcome, fx[name].effect.progress]).toEqual(["interrupted", covered]);
    finish();
    await advance(fx, 1);
    expect([first.outcome, loads, fx[name].effect.active]).toEqual(["finished", 0, false]);
  });

  test("a load that throws reopens, and rejects", async () => {
    const fx = new ScreenFx();
    const error = new Error("no such level");
    const state = watch(fx[name].transition(() => Promise.reject(error)));
    await advance(fx, 2);
    expect([state.outcome, fx[name].effect.active]).toEqual([error, false]);
  });
});

test("a fade takes 0.4 s, evenly", async () => {
  const { fade } = new ScreenFx();
  fade.close();
  expect(await advance(fade, 0.4, 10, () => fade.effect.progress)).toEqual([0.25, 0.5, expect.closeTo(0.75), 1]);
});

test.each(["fade", "wipe", "iris"])("fx.%s takes its effect's options for one run", async (name) => {
  const fx = new ScreenFx();
  const { effect } = fx[name];
  effect.color = "blue";
  fx[name].transition(undefined, { color: "red", duration: 0.2, hold: 0 });
  const colors = await advance(fx, 1, 60, () => effect.active && effect.color.getHex());
  expect([new Set(colors), effect.color.getHex()]).toEqual([new Set([0xff0000, false]), 0x0000ff]);
});

test("the options of a close last until it is open, and what the game sets meanwhile stays", async () => {
  const { wipe } = new ScreenFx();
  const look = () => [wipe.effect.pattern, wipe.effect.reversed, wipe.effect.angle];
  wipe.close({ pattern: "clock", angle: 1 });
  await advance(wipe, 1);
  wipe.effect.angle = 2;
  wipe.open({ reversed: true });
  await advance(wipe, 0.3);
  expect(look()).toEqual(["clock", true, 2]);
  await advance(wipe, 0.3);
  expect(look()).toEqual(["linear", false, 2]);
});

test("dispose puts the effect's options back", () => {
  const { wipe } = new ScreenFx();
  wipe.close({ pattern: "clock" });
  wipe.dispose();
  expect(wipe.effect.pattern).toBe("linear");
});

test("a bad option changes nothing, though a good one comes before it", () => {
  const { wipe } = new ScreenFx();
  expect(() => wipe.close({ color: "red", pattern: "star" })).toThrow(/pattern must be "linear".*got "star"/);
  expect(() => wipe.close({ progress: 1 })).toThrow(/no option "progress"/);
  expect([wipe.effect.color.getHex(), wipe.running]).toEqual([0, false]);
});

test("a letterbox glides to a new aspect, and has its own again once open", async () => {
  const { letterbox } = new ScreenFx();
  letterbox.close();
  await advance(letterbox, 1);
  letterbox.close({ aspect: 1.85 });
  const aspects = await advance(letterbox, 1, 60, () => letterbox.effect.aspect);
  expect(largestStep([2.39, ...aspects])).toBeLessThan(0.05);
  expect(aspects.at(-1)).toBe(1.85);
  letterbox.open();
  await advance(letterbox, 1);
  expect(letterbox.effect.aspect).toBe(2.39);
});
