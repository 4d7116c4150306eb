import { describe, expect, test } from "vitest";
import { advance, betweenFrames, elapse, FRAME_RATES, watch } from "../../testing/clock.js";
import { PauseController } from "./PauseController.js";

function setUp(options?: object) {
  const effect = { sigma: 0 };
  const pause = new PauseController(effect, options);
  const changes: boolean[] = [];
  pause.addEventListener("change", ({ paused }) => changes.push(paused));
  return { effect, pause, changes };
}

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test("the blur rises in a line to 15 in 0.125 s, and falls alike", async () => {
    const { effect, pause } = setUp();
    const line = (index: number) => Math.min((120 * (index + 1)) / rate, 15);
    const pausing = watch(pause.pause());
    const rise = await advance(pause, 0.125, rate, () => effect.sigma);
    const resuming = watch(pause.resume());
    const fall = await advance(pause, 0.125, rate, () => effect.sigma);
    expect(rise).toEqual(rise.map((_, index) => expect.closeTo(line(index))));
    expect(fall).toEqual(fall.map((_, index) => expect.closeTo(15 - line(index))));
    expect([pausing.outcome, resuming.outcome]).toEqual(["finished", "finished"]);
  });

  test("a reversal midway retraces the way that it came", async () => {
    const { effect, pause } = setUp();
    const pausing = watch(pause.toggle());
    const rise = await advance(pause, 0.08, rate, () => effect.sigma);
    const resuming = watch(pause.toggle());
    const fall = await advance(pause, 0.08, rate, () => effect.sigma);
    expect(fall).toEqual([0, ...rise.slice(0, -1)].reverse().map((sigma) => expect.closeTo(sigma)));
    expect([pausing.outcome, resuming.outcome]).toEqual(["interrupted", "finished"]);
  });
});

test("time stops and starts at once, with one event for each change", () => {
  const { pause, changes } = setUp();
  const seen = ["resume", "pause", "pause", "toggle", "toggle", "resume"].map((command) => {
    pause[command]();
    return pause.timeScale;
  });
  expect(seen).toEqual([1, 0, 0, 1, 0, 1]);
  expect(changes).toEqual([true, false, true, false]);
});

test("holds stack, and a release counts once", async () => {
  const { effect, pause, changes } = setUp();
  const [first, second] = [pause.hold(), pause.hold()];
  first();
  first();
  await advance(pause, 0.2);
  expect([pause.paused, effect.sigma]).toEqual([true, 15]);
  second();
  await advance(pause, 0.2);
  expect([pause.paused, effect.sigma, changes]).toEqual([false, 0, [true, false]]);
});

test("a hold outlasts resume, and a pause outlasts a hold", async () => {
  const { pause } = setUp();
  const release = pause.hold();
  expect([await pause.resume(), pause.paused]).toEqual(["interrupted", true]);
  pause.pause();
  release();
  expect(pause.paused).toBe(true);
});

test("when one listener resumes, the later ones still hear the changes in order", () => {
  const pause = new PauseController({ sigma: 0 });
  const heard: boolean[] = [];
  pause.addEventListener("change", ({ paused }) => paused && pause.resume());
  pause.addEventListener("change", ({ paused }) => heard.push(paused));
  pause.pause();
  expect([heard, pause.paused]).toEqual([[true, false], false]);
});

test("a listener that throws does not silence later changes", () => {
  const { pause, changes } = setUp();
  pause.addEventListener("change", ({ paused }) => {
    if (paused) throw new Error("menu");
  });
  expect(() => pause.pause()).toThrow("menu");
  pause.resume();
  expect(changes).toEqual([true, false]);
});

test("after an abort the blur goes on, with no jump, to agree with paused", async () => {
  const { effect, pause } = setUp();
  const abort = new AbortController();
  const state = watch(pause.pause({ duration: 1, signal: abort.signal }));
  elapse(pause, 0.2);
  abort.abort();
  await betweenFrames();
  expect([state.outcome, pause.paused, effect.sigma]).toEqual(["interrupted", true, 3]);
  await advance(pause, 0.1);
  expect(effect.sigma).toBe(15);
});

test("disposal ends the pause and its holds, and tells the menu", () => {
  const { effect, pause, changes } = setUp();
  pause.pause({ duration: 0 });
  const release = pause.hold();
  pause.dispose();
  expect([effect.sigma, pause.timeScale, changes]).toEqual([0, 1, [true, false]]);
  pause.hold();
  release();
  expect(pause.paused).toBe(true);
});

test("sigma and duration are live, and an easing shapes the way", async () => {
  const { effect, pause } = setUp({ sigma: 40, duration: 1 });
  pause.pause({ easing: (t) => t * t });
  elapse(pause, 0.5);
  expect(effect.sigma).toBe(10);
  pause.sigma = 4;
  await advance(pause, 1);
  expect(effect.sigma).toBe(4);
});
