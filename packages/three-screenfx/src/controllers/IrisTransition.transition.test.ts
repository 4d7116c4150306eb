import { Object3D } from "three";
import { afterEach, describe, expect, test, vi } from "vitest";
import { advance, betweenFrames, FRAME_RATES, largestStep, watch } from "../../testing/clock.js";
import { IrisEffect, IrisTransition } from "../index.js";

const error = new Error("no such level");
const never = () => new Promise(() => {});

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
  await advance(iris, 30, 0.1);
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

test("an error from a load that was interrupted is logged", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  let fail: (error: Error) => void;
  const { iris, state } = start(() => new Promise((_, reject) => (fail = reject)));
  await advance(iris, 2);
  iris.open();
  fail(error);
  await betweenFrames();
  expect([state.outcome, logged.mock.calls]).toEqual(["interrupted", [[error]]]);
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
  { phase: "loading", after: 3, loads: 1, work: never },
  { phase: "holding", after: 2, loads: 1 },
  { phase: "opening", after: 3, loads: 1 },
])("while $phase", ({ after, loads, work }) => {
  const ENDINGS = {
    "an abort reopens it": [0, (_iris, abort) => abort.abort()],
    "open takes over": [0, (iris) => iris.open()],
    "close takes over": [1, (iris) => iris.close()],
    "another transition takes over": [0, (iris) => iris.transition()],
  };

  async function reach() {
    const load = vi.fn(work);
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

  test("disposal ends it where it is", async () => {
    const { iris, progress, state } = await reach();
    const before = progress();
    iris.dispose();
    await advance(iris, 1);
    expect([state.outcome, progress(), iris.running]).toEqual(["interrupted", before, false]);
  });
});
