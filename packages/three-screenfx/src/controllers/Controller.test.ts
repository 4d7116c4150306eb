import { getEventListeners } from "node:events";
import { EventDispatcher } from "three";
import { afterEach, describe, expect, test, vi } from "vitest";
import { advance, betweenFrames, elapse, watch } from "../../testing/clock.js";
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
    expect([0.5, 0, 0.25, 0.25, 0.25].map((delta) => elapse(controller, delta))).toEqual([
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
    elapse(controller, 0.5);
    const before = read();
    expect([controller.update(delta), read()]).toEqual([false, before]);
    await advance(controller, 0.5);
    expect(state.outcome).toBe("finished");
  });

  test.each([
    [0, 5],
    [0, Infinity],
    [1, 5],
  ])("after %d frames, a hitch of %d s does not hide it", async (frames, delta) => {
    const [hitched, smooth] = [setUp(), setUp()];
    const state = hitched.give();
    smooth.give();
    await advance(hitched.controller, frames / 60);
    hitched.controller.update(delta);
    await advance(smooth.controller, frames ? 7 / 60 : 1 / 60);
    expect([state.outcome, hitched.read()]).toEqual(["pending", expect.closeTo(smooth.read(), 6)]);
    expect(hitched.read()).toBeGreaterThan(0);
  });

  test.each([undefined, 0])("two loops that await it, with a duration of %o, let frames go on", async (duration) => {
    const { controller } = setUp();
    let [turns, isOn] = [0, true];
    const loop = async () => {
      while (isOn && ++turns < 1e4) await controller[command]({ duration });
    };
    const loops = [loop(), loop()];
    await new Promise((resolve) => setTimeout(resolve));
    const before = turns;
    controller.update(1 / 60);
    await new Promise((resolve) => setTimeout(resolve));
    expect([before > 1, turns > before, turns < 200]).toEqual([true, true, true]);
    isOn = false;
    controller.dispose();
    await Promise.all(loops);
  });

  test.each([0.05, 3])("disposal %d s after it leaves the effect idle, and ready for use", async (seconds) => {
    const { controller, give } = setUp();
    give({ ...(command === "play" && { curve: [0.5, 1] }) });
    await advance(controller, seconds);
    expect(controller.effect.active).toBe(true);
    controller.dispose();
    expect([controller.effect.active, controller.running, controller.update(0)]).toEqual([false, false, true]);
    give();
    await advance(controller, 0.05);
    expect(controller.effect.active).toBe(true);
  });

  test("it works as a listener, with no object before it", async () => {
    const { fx, controller } = setUp();
    const [button, controls] = [new EventTarget(), new EventDispatcher()];
    for (const source of [button, controls]) source.addEventListener("click", controller[command]);
    const { update, dispose } = fx;
    for (const fire of [
      () => button.dispatchEvent(new Event("click")),
      () => controls.dispatchEvent({ type: "click" }),
    ]) {
      fire();
      update(0.05);
      expect(controller.effect.active).toBe(true);
      dispose();
    }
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
  ["resume under a hold", (fx) => fx.pause.hold(), (fx) => fx.pause.resume()],
  ["a refused transition", (fx) => fx.iris.transition(), (fx) => fx.iris.transition()],
  ["a command with an aborted signal", () => {}, (fx) => fx.portal.open({ signal: AbortSignal.abort() })],
  ["a command that rejects", () => {}, (fx) => fx.iris.open({ easing: (t) => 1 / (1 - t) }).catch(() => {})],
])("a loop that awaits %s lets timers run, and goes on with no update", async (_, prepare, command) => {
  const fx = new ScreenFx();
  prepare(fx);
  let timerRan = false;
  setTimeout(() => (timerRan = true));
  for (let turn = 0; turn < 40; turn++) await command(fx);
  expect(timerRan).toBe(true);
});

test("a curve that is shorter than a frame is seen for one", async () => {
  const fx = new ScreenFx();
  fx.invert.play({ duration: 0.02 });
  expect(await advance(fx, 2 / 30, 30, () => fx.invert.effect.amount)).toEqual([1, 0]);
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
