import { getEventListeners } from "node:events";
import { afterEach, describe, expect, test, vi } from "vitest";
import { advance, betweenFrames, watch } from "../../testing/clock.js";
import { ScreenFx } from "../index.js";

const COMMANDS = [
  { controller: "pause", command: "pause", property: "sigma" },
  { controller: "iris", command: "close", property: "progress" },
  { controller: "portal", command: "open", property: "radius" },
  { controller: "portal", command: "expand", property: "expansion" },
  { controller: "glitch", command: "play", property: "weight" },
  { controller: "invert", command: "play", property: "amount" },
];

afterEach(() => vi.unstubAllGlobals());

describe.each(COMMANDS)("$controller $command", ({ controller: name, command, property }) => {
  function setUp() {
    const fx = new ScreenFx();
    const controller = fx[name];
    const give = (options?: object) => watch(controller[command](options));
    return { fx, controller, give, read: () => controller.effect[property] };
  }

  test("ends after the duration that it is given", async () => {
    const { controller, give } = setUp();
    const state = give({ duration: 0.5 });
    await advance(controller, 29 / 60);
    expect([state.outcome, controller.running]).toEqual(["pending", true]);
    await advance(controller, 1 / 60);
    expect([state.outcome, controller.running]).toEqual(["finished", false]);
  });

  test("a duration of 0 needs no update", async () => {
    const state = setUp().give({ duration: 0 });
    await betweenFrames();
    expect(state.outcome).toBe("finished");
  });

  test("update is true while the picture changes, and then false", async () => {
    const { controller, give } = setUp();
    expect(controller.update(0.01)).toBe(false);
    give({ duration: 1 });
    expect([0.5, 0, 0.25, 0.25, 0.25].map((delta) => controller.update(delta))).toEqual([
      true,
      false,
      true,
      true,
      false,
    ]);
  });

  test.each([-1, NaN, undefined, -Infinity, "1"])("a delta of %o moves nothing", async (delta) => {
    const { controller, give, read } = setUp();
    const state = give({ duration: 1 });
    controller.update(0.5);
    const before = read();
    expect([controller.update(delta), read()]).toEqual([false, before]);
    await advance(controller, 0.5);
    expect(state.outcome).toBe("finished");
  });

  test.each([60, Infinity])("a delta of %d ends it where small ones would", async (delta) => {
    const [hitched, smooth] = [setUp(), setUp()];
    const state = hitched.give();
    smooth.give();
    hitched.controller.update(delta);
    await advance(smooth.controller, 2);
    expect([state.outcome, hitched.read()]).toEqual(["finished", smooth.read()]);
  });

  test("a second command interrupts the first, whose signal then has no say", async () => {
    const { controller, give } = setUp();
    const abort = new AbortController();
    const first = give({ signal: abort.signal });
    controller.update(0.05);
    const second = give();
    abort.abort();
    await advance(controller, 2);
    expect([first.outcome, second.outcome]).toEqual(["interrupted", "finished"]);
  });

  test("an abort or a disposal interrupts it with no further update", async () => {
    const [aborted, disposed] = [setUp(), setUp()];
    const abort = new AbortController();
    const states = [aborted.give({ signal: abort.signal }), disposed.give()];
    abort.abort();
    disposed.controller.dispose();
    await betweenFrames();
    expect(states.map(({ outcome }) => outcome)).toEqual(["interrupted", "interrupted"]);
    expect(disposed.controller.running).toBe(false);
  });

  test("a signal that was aborted already leaves the running command alone", async () => {
    const { controller, give } = setUp();
    const states = [give(), give({ signal: AbortSignal.abort() })];
    await advance(controller, 2);
    expect(states.map(({ outcome }) => outcome)).toEqual(["finished", "interrupted"]);
  });

  test("it lets go of its signal", async () => {
    const { controller, give } = setUp();
    const { signal } = new AbortController();
    give({ signal });
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    await advance(controller, 2);
    expect(getEventListeners(signal, "abort")).toHaveLength(0);
  });

  test("an easing that goes bad midway rejects the command, and not the update", async () => {
    const { controller, give, read } = setUp();
    const state = give({ duration: 1, easing: (t) => (t > 0.6 ? NaN : t) });
    await advance(controller, 1);
    expect(String(state.outcome)).toMatch(/RangeError: .*easing.*NaN/);
    expect([Number.isFinite(read()), controller.running]).toEqual([true, false]);
  });

  test("it wakes a game that draws on demand, and touches no other controller", () => {
    const { fx, controller, give } = setUp();
    const woken = [];
    for (const each of fx.controllers) each.addEventListener("wake", () => woken.push(each));
    give();
    fx.update(0.05);
    expect(woken).toEqual([controller]);
    expect(fx.pass.effects.filter((effect) => effect.active)).toEqual([controller.effect]);
  });
});

test.each([
  ["auto", true, 0.3],
  ["auto", false, 1],
  [false, true, 1],
  [true, false, 0.3],
])("reducedMotion %o, with the preference %o, gives a flash of %d", (reducedMotion, preference, peak) => {
  vi.stubGlobal("matchMedia", (query) => ({ matches: preference && query === "(prefers-reduced-motion: reduce)" }));
  const fx = new ScreenFx(null, { reducedMotion });
  fx.invert.play();
  fx.update(0.01);
  expect(fx.invert.effect.amount).toBeCloseTo(peak);
});
