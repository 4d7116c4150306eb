import { BloomEffect } from "postprocessing";
import { describe, expect, test } from "vitest";
import { advance, elapse, FRAME_RATES, largestStep, watch } from "../../testing/clock.js";
import { CurvePlayer } from "./CurvePlayer.js";

function setUp(options?: object, level = 0) {
  const effect = { level };
  return { effect, player: new CurvePlayer(effect, "level", options), read: () => effect.level };
}

const closeToAll = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test("the property is scale × curve(t)", async () => {
    const { player, read } = setUp();
    const state = watch(player.play({ curve: (t) => 4 * t * (1 - t), duration: 0.5, scale: -3 }));
    const values = await advance(player, 0.5, rate, read);
    const times = values.map((_, index) => (2 * (index + 1)) / rate);
    expect(values).toEqual(closeToAll(times.map((t) => -12 * t * (1 - t))));
    expect(state.outcome).toBe("finished");
  });

  test("the default is a burst that decays to 0 in 0.6 s", async () => {
    const { player, read } = setUp();
    player.play();
    const values = await advance(player, 0.6, rate, read);
    expect(values[0]).toBeGreaterThan(0.99);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect([values.indexOf(0), player.running]).toEqual([values.length - 1, false]);
  });

  test("a curve that interrupts another starts from the present value", async () => {
    const { player, read } = setUp({ curve: [0, 1], duration: 2 });
    player.play();
    const values = await advance(player, 1.6, rate, read);
    player.play();
    values.push(...(await advance(player, 2, rate, read)));
    expect(largestStep(values)).toBeLessThan(5 / rate);
    expect(values.at(-1)).toBe(1);
  });
});

// biome-ignore format: one case a line
test.each([
  ["evenly spaced values", [0, 8, 4], [4, 8, 6, 4]],
  ["one value", [5], [5, 5, 5, 5]],
  ["keyframes", [[0, 0], [0.25, 6], [1, 0]], [6, 4, 2, 0]],
  ["keyframes that start late and end early", [[0.5, 2], [0.75, 3]], [2, 2, 3, 3]],
  ["a step", [[0, 1], [0.6, 1], [0.6, 7], [1, 7]], [1, 1, 7, 7]],
])("a curve of %s", async (_, curve, expected) => {
  const { player, read } = setUp({ curve, duration: 1 });
  player.play();
  expect(await advance(player, 1, 4, read)).toEqual(closeToAll(expected));
});

test("a burst played again starts at full strength at once", () => {
  const { player, read } = setUp();
  player.play();
  elapse(player, 0.5);
  player.play();
  player.update(0.001);
  expect(read()).toBeCloseTo(1);
});

test("an easing bends the curve's time", () => {
  const { player, read } = setUp({ curve: [0, 8], duration: 1 });
  player.play({ easing: (t) => t * t });
  elapse(player, 0.5);
  expect(read()).toBe(2);
});

test.each(["stop", "dispose", "abort"])("%s puts back the value from before the first play", async (way) => {
  const { player, read } = setUp({}, 0.25);
  const abort = new AbortController();
  player.play();
  player.update(0.1);
  const state = watch(player.play({ signal: abort.signal }));
  player.update(0.1);
  if (way === "abort") abort.abort();
  else player[way]();
  expect([read(), player.update(0)]).toEqual([0.25, true]);
  await advance(player, 0.1);
  expect([read(), state.outcome]).toEqual([0.25, "interrupted"]);
});

test("a curve that goes bad midway rejects, and does not leave the effect on", async () => {
  const { player, read } = setUp();
  const state = watch(player.play({ curve: (t) => (t > 0.5 && t < 1 ? NaN : 1) }));
  await advance(player, 0.6);
  expect([String(state.outcome), read()]).toEqual([expect.stringMatching(/CurvePlayer.curve.*NaN/), 0]);
});

test("reduced motion softens a curve's swing, and keeps its end", async () => {
  const bloom = new BloomEffect({ intensity: 1 });
  const player = new CurvePlayer(bloom, "intensity", { reducedMotion: true, duration: 1 });
  player.play({ curve: [1, 11, 1] });
  expect(await advance(player, 1, 2, () => bloom.intensity)).toEqual(closeToAll([4, 1]));
  player.play({ curve: [1, 5] });
  expect(await advance(player, 1, 2, () => bloom.intensity)).toEqual(closeToAll([3, 5]));
});
