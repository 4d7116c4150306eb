import { Object3D } from "three";
import { afterEach, describe, expect, test, vi } from "vitest";
import { advance, betweenFrames, FRAME_RATES, largestStep, watch } from "../../testing/clock.js";
import { IrisEffect, IrisTransition } from "../index.js";

const error = new Error("no such level");

function start(load: () => unknown, options?: object) {
  const effect = new IrisEffect({ center: [0.4, 0.6] });
  const iris = new IrisTransition(effect);
  return { effect, iris, progress: () => effect.progress, state: watch(iris.transition(load, options)) };
}

afterEach(() => vi.restoreAllMocks());

test.each(FRAME_RATES)("at %d frames a second it closes, holds for 0.8 s and opens", async (rate) => {
  const { iris, progress, state } = start(() => "interrupted");
  const values = await advance(iris, 3.8, rate, progress);
  expect((values.indexOf(1) + 1) / rate).toBe(1.5);
  expect(values.lastIndexOf(1) - values.indexOf(1)).toBe(Math.ceil(0.8 * rate));
  expect([values.indexOf(0), state.outcome, iris.running]).toEqual([values.length - 1, "finished", false]);
});

test.each([0.5, 0])(
  "with a duration of %d, load runs once, a frame after a covered one was drawn",
  async (duration) => {
    const log: unknown[] = [];
    const { iris, progress, state } = start(() => log.push("load"), { duration, hold: 0 });
    await advance(iris, 1.2, 60, () => log.push(progress()));
    expect(log.indexOf("load") - log.indexOf(1)).toBe(2);
    expect([log.lastIndexOf("load"), state.outcome]).toEqual([log.indexOf("load"), "finished"]);
  },
);

test("it stays closed and asks for no draws while a slow load lasts, which counts toward the hold", async () => {
  let finish: () => void;
  const { iris, progress } = start(() => new Promise<void>((resolve) => (finish = resolve)));
  await advance(iris, 5);
  expect([progress(), iris.running, iris.update(0.1)]).toEqual([1, true, false]);
  finish();
  await advance(iris, 2 / 60);
  expect(progress()).toBeLessThan(1);
});

test("hitches from loading and from the first frames of the level do not swallow the opening", async () => {
  const { iris, progress } = start(() => {});
  await advance(iris, 1.5 + 1 / 60);
  for (let hitch = 0; hitch < 3; hitch++) await advance({ update: () => iris.update(10) }, 1 / 60);
  expect(progress()).toBeGreaterThan(0.85);
});

test.each([
  ["throws", () => [].reduce(() => 0), TypeError],
  ["rejects", () => Promise.reject(error), Error],
])("if load %s, it reopens where it closed and then rethrows", async (_, load, Kind) => {
  const { effect, iris, progress, state } = start(load, { openOn: new Object3D() });
  await advance(iris, 3);
  expect([state.outcome, effect.target]).toEqual(["pending", null]);
  await advance(iris, 0.8);
  expect([state.outcome, progress(), iris.running]).toEqual([expect.any(Kind), 0, false]);
});

test("asked for on every frame until the level changes, it loads once and opens", async () => {
  const iris = new IrisTransition(new IrisEffect());
  let level = 1;
  await advance(iris, 3.9, 60, () => level === 1 && iris.transition(() => level++));
  expect([level, iris.effect.progress, iris.running]).toEqual([2, 0, false]);
});

test.each([
  ["closing", 0.5, "finished", "interrupted", 0],
  ["holding", 2, "finished", "interrupted", 0],
  ["opening", 3, "interrupted", "finished", 1],
])("of two transitions, with the second given while %s, the loser is told", async (_, after, ...expected) => {
  const { iris, state } = start(() => {});
  await advance(iris, after);
  const load = vi.fn();
  const second = watch(iris.transition(load));
  await advance(iris, 4);
  expect([state.outcome, second.outcome, load.mock.calls.length]).toEqual(expected);
});

describe("during a slow load", () => {
  async function reachLoad() {
    const load = {};
    const abort = new AbortController();
    const work = (signal) => new Promise((land, fail) => Object.assign(load, { signal, land, fail }));
    const run = start(work, { signal: abort.signal });
    await advance(run.iris, 2);
    return { ...run, load, abort, opening: () => [run.effect.progress, run.effect.radius] };
  }

  const COMMANDS = [
    ["transition", (iris) => iris.transition(() => expect.unreachable()), [0, 0]],
    ["open", (iris) => iris.open({ duration: 0 }), [0, 0]],
    ["follow", (iris) => iris.follow(new Object3D()), [1, 0.25]],
    ["close", (iris) => iris.close(), [1, 0]],
  ];

  test.each(COMMANDS)("%s is told at once, and the cover stays until the level lands", async (_, command, end) => {
    const { iris, state, load, opening } = await reachLoad();
    expect(await command(iris)).toBe("interrupted");
    expect(new Set(await advance(iris, 3, 60, () => String(opening())))).toEqual(new Set(["1,0"]));
    load.land();
    await advance(iris, 1.6);
    expect([opening(), state.outcome, load.signal.aborted, iris.running]).toEqual([end, "finished", false, false]);
  });

  test.each(COMMANDS)("%s can be awaited by the load itself", async (_, command, end) => {
    const { effect, iris, state } = start(async () => (await null) ?? command(iris));
    await advance(iris, 3.8);
    expect([[effect.progress, effect.radius], state.outcome]).toEqual([end, "finished"]);
  });

  test("a command that was put off, and then aborted, is dropped", async () => {
    const { iris, load, opening } = await reachLoad();
    const abort = new AbortController();
    iris.close({ signal: abort.signal });
    abort.abort();
    load.land();
    await advance(iris, 2);
    expect(opening()).toEqual([0, 0]);
  });

  test.each([
    ["lands", (load) => load.land(), []],
    ["gives up", (load) => load.fail(load.signal.reason), []],
    ["fails", (load) => load.fail(error), [[error]]],
  ])("an abort reaches the load, and it reopens once that %s", async (_, settle, errors) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const { iris, state, load, abort, progress } = await reachLoad();
    abort.abort("too slow");
    await advance(iris, 3);
    expect([state.outcome, load.signal.reason, progress()]).toEqual(["interrupted", "too slow", 1]);
    expect(await iris.transition()).toBe("interrupted");
    settle(load);
    await advance(iris, 1.5);
    expect([progress(), iris.running, logged.mock.calls]).toEqual([0, false, errors]);
  });

  test("disposal aborts the load, whose end then has no say", async () => {
    const { iris, state, load, progress } = await reachLoad();
    iris.dispose();
    expect([load.signal.aborted, progress(), iris.running]).toEqual([true, 0, false]);
    iris.close({ duration: 0 });
    load.land();
    await advance(iris, 2);
    expect([state.outcome, progress()]).toEqual(["interrupted", 1]);
  });
});

test.each([1.5, 0])("with a duration of %d, it closes and opens where told, then forgets both", async (duration) => {
  const hero = new Object3D();
  const { effect, iris, state } = start(() => {}, { closeOn: hero, openOn: [0.1, 0.2], duration });
  expect(effect.target).toBe(hero);
  const places = await advance(iris, 3.8, 60, () => [effect.target, ...effect.center]);
  if (duration) expect(places[180]).toEqual([null, 0.1, 0.2]);
  expect([places.at(-1), state.outcome]).toEqual([[null, 0.4, 0.6], "finished"]);
});

describe.each([
  { phase: "closing", after: 0.5, loads: 0 },
  { phase: "just covered", after: 1.5, loads: 0 },
  { phase: "holding", after: 2, loads: 1 },
  { phase: "opening", after: 3, loads: 1 },
])("while $phase", ({ after, loads }) => {
  const ENDINGS = {
    "an abort reopens it": [0, (_iris, abort) => abort.abort()],
    "open takes over": [0, (iris) => iris.open()],
    "close takes over": [1, (iris) => iris.close()],
  };

  async function reach() {
    const load = vi.fn();
    const abort = new AbortController();
    const run = start(load, { signal: abort.signal, closeOn: new Object3D() });
    await advance(run.iris, after - 1 / 60);
    return { ...run, load, abort };
  }

  describe.each(["within the frame", "between frames"])("%s", (moment) => {
    test.each(Object.keys(ENDINGS))("%s, with no jump", async (name) => {
      const [end, interrupt] = ENDINGS[name];
      const { effect, iris, progress, state, load, abort } = await reach();
      iris.update(1 / 60);
      if (moment === "between frames") await betweenFrames();
      const before = progress();
      interrupt(iris, abort);
      await betweenFrames();
      expect(state.outcome).toBe("interrupted");
      const values = await advance(iris, 4, 60, progress);
      expect(largestStep([before, ...values])).toBeLessThan(1.01 / 90);
      expect([progress(), iris.running, load.mock.calls.length]).toEqual([end, false, loads]);
      expect(effect.target === null).toBe(end === 0);
    });
  });

  test("disposal leaves it open, where it was before", async () => {
    const { effect, iris, progress, state } = await reach();
    iris.dispose();
    expect([progress(), effect.target, iris.running]).toEqual([0, null, false]);
    await advance(iris, 1);
    expect([state.outcome, progress()]).toEqual(["interrupted", 0]);
  });
});

test("asked for on every frame until one finishes, it loads once and opens", async () => {
  const iris = new IrisTransition(new IrisEffect());
  const load = vi.fn();
  let isDone = false;
  const ask = () => isDone || iris.transition(load).then((outcome) => (isDone ||= outcome === "finished"));
  await advance(iris, 5, 60, ask);
  expect([load.mock.calls.length, iris.effect.progress, isDone]).toEqual([1, 0, true]);
});

test("asked for on every frame with a load that fails, it opens between the tries", async () => {
  const iris = new IrisTransition(new IrisEffect());
  const values = await advance(iris, 5, 60, () => {
    iris.transition(() => Promise.reject(error)).catch(() => {});
    return iris.effect.progress;
  });
  expect(Math.min(...values.slice(values.indexOf(1)))).toBe(0);
});

test("after an abort, open gets the player out of a load that hangs", async () => {
  const abort = new AbortController();
  const { iris, progress } = start(() => new Promise(() => {}), { signal: abort.signal });
  await advance(iris, 3);
  abort.abort();
  await advance(iris, 3);
  const before = progress();
  const opening = watch(iris.open());
  await advance(iris, 2);
  expect([before, progress(), opening.outcome, iris.running]).toEqual([1, 0, "finished", false]);
});
