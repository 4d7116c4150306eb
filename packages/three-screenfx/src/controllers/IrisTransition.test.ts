import { Object3D } from "three";
import { describe, expect, test } from "vitest";
import { advance, FRAME_RATES, watch } from "../../testing/clock.js";
import { IrisEffect, IrisTransition } from "../index.js";

function setUp(options?: object) {
  const effect = new IrisEffect();
  return { effect, iris: new IrisTransition(effect, options), progress: () => effect.progress };
}

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test("it closes in a line in 1.5 s, and opens alike", async () => {
    const { iris, progress } = setUp();
    const closing = watch(iris.close());
    const rise = await advance(iris, 1.5, rate, progress);
    const opening = watch(iris.open());
    const fall = await advance(iris, 1.5, rate, progress);
    expect(rise).toEqual(rise.map((_, index) => expect.closeTo((index + 1) / rate / 1.5, 6)));
    expect(fall).toEqual(fall.map((_, index) => expect.closeTo(1 - (index + 1) / rate / 1.5, 6)));
    expect([closing.outcome, opening.outcome]).toEqual(["finished", "finished"]);
  });

  test("a reversal midway retraces the way that it came", async () => {
    const { iris, progress } = setUp();
    const closing = watch(iris.close());
    await advance(iris, 0.5, rate);
    const opening = watch(iris.open());
    const fall = await advance(iris, 0.5, rate, progress);
    expect(fall).toEqual(fall.map((_, index) => expect.closeTo((0.5 - (index + 1) / rate) / 1.5, 6)));
    expect([closing.outcome, opening.outcome]).toEqual(["interrupted", "finished"]);
  });
});

test("follow narrows to a spotlight on its target, which close then shrinks smoothly", async () => {
  const { effect, iris } = setUp();
  const hero = new Object3D();
  const following = watch(iris.follow(hero));
  await advance(iris, 1.5);
  expect([following.outcome, effect.target, effect.progress, effect.radius]).toEqual(["finished", hero, 1, 0.25]);
  iris.close({ duration: 1 });
  expect(await advance(iris, 1, 2, () => effect.radius)).toEqual([0.125, 0]);
});

test("follow takes a radius on screen or in the world, and close covers either", () => {
  const { effect, iris } = setUp({ duration: 0 });
  iris.follow(new Object3D(), { worldRadius: 3 });
  expect(effect.worldRadius).toBe(3);
  iris.close();
  expect([effect.radius, effect.worldRadius, effect.progress]).toEqual([0, 0, 1]);
  iris.follow(new Object3D(), { radius: 0.4 });
  expect([effect.radius, effect.worldRadius]).toEqual([0.4, null]);
});

test("a spotlight's radius does not leave a hole in a later close", () => {
  const { effect, iris } = setUp({ duration: 0 });
  iris.follow(new Object3D());
  iris.open();
  expect(effect.active).toBe(false);
  iris.close();
  expect([effect.progress, effect.radius]).toEqual([1, 0]);
});
