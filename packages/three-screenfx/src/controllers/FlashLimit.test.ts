import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { advance, FRAME_RATES, mostSwings, watch } from "../../testing/clock.js";
import { ScreenFx } from "../index.js";

const duration = 0;
const target = new Vector3();
const amount = (fx) => fx.invert.effect.amount;
const hold = (fx, value) => fx.invert.play({ curve: [value], duration });
const strobe = (t: number) => Math.floor(t * 30) % 2;

/** Ways to ask for a strobe: commands to give in turn, and the number that they move. */
const ABUSES = {
  "pause and resume": [(fx) => fx.pause.effect.sigma, (fx) => fx.pause.toggle({ duration })],
  "an iris opened and closed": [
    (fx) => fx.iris.effect.progress,
    (fx) => fx.iris.close({ duration }),
    (fx) => fx.iris.open({ duration }),
  ],
  "a spotlight and darkness": [
    (fx) => fx.iris.effect.radius,
    (fx) => fx.iris.follow(target, { radius: 2, duration }),
    (fx) => fx.iris.close({ duration }),
  ],
  "a portal expanded and taken back": [
    (fx) => fx.portal.effect.expansion,
    (fx) => fx.portal.expand({ duration }),
    (fx) => fx.portal.open({ duration }),
  ],
  "a flash played again": [amount, (fx) => fx.invert.play()],
  "a flash played and stopped": [amount, (fx) => fx.invert.play(), (fx) => fx.invert.stop()],
  "curves that end on and off": [amount, (fx) => hold(fx, 1), (fx) => hold(fx, 0)],
  "a curve that strobes": [amount, (fx) => fx.invert.running || fx.invert.play({ curve: strobe, duration: 1 })],
};

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test.each(Object.keys(ABUSES))("%s, at any cadence, is at most three flashes a second", (name) => {
    const [read, ...commands] = ABUSES[name];
    const fx = new ScreenFx();
    const swings = [1, 2, 3, 5, 8, 13, 21, 34].map((cadence) => {
      const values = Array.from({ length: 4 * rate }, (_, frame) => {
        if (frame % cadence === 0) commands[(frame / cadence) % commands.length](fx);
        fx.update(1 / rate);
        return read(fx);
      });
      return mostSwings(values, rate);
    });
    expect(Math.max(...swings)).toBeGreaterThanOrEqual(4);
    expect(Math.max(...swings)).toBeLessThanOrEqual(6);
  });
});

test("a flash turned the other way up, from a held negative, is limited too", () => {
  const fx = new ScreenFx();
  fx.invert.effect.amount = 1;
  const values = Array.from({ length: 120 }, (_, frame) => {
    if (frame % 2) fx.invert.stop();
    else fx.invert.play({ curve: [0] });
    fx.update(1 / 60);
    return amount(fx);
  });
  expect(mostSwings(values)).toBeLessThanOrEqual(6);
});

test("limitFlashes: false lets a curve strobe", async () => {
  const fx = new ScreenFx();
  fx.invert.limitFlashes = false;
  fx.invert.play({ curve: strobe, duration: 1 });
  expect(mostSwings(await advance(fx, 1, 60, () => amount(fx)))).toBeGreaterThan(25);
});

test("flashes that are 0.6 s apart all show in full", async () => {
  const fx = new ScreenFx();
  for (let count = 0; count < 6; count++) {
    fx.invert.play();
    expect((await advance(fx, 0.6, 60, () => amount(fx)))[0]).toBe(1);
  }
});

test("glitch and invert play together, and a second flash waits until both have died down", async () => {
  const fx = new ScreenFx();
  const peaks = [];
  for (let count = 0; count < 3; count++) {
    fx.invert.play();
    fx.glitch.play();
    peaks.push(Math.max(...(await advance(fx, 0.7, 60, () => amount(fx)))));
  }
  expect(peaks).toEqual([1, 0, 1]);
});

test("a pause past the limit stops time at once, and its blur follows", async () => {
  const fx = new ScreenFx();
  for (let count = 0; count < 4; count++) fx.pause.toggle({ duration });
  const state = watch(fx.pause.pause({ duration }));
  expect([fx.timeScale, fx.pause.effect.sigma]).toEqual([0, 0]);
  await advance(fx, 1.1);
  expect([state.outcome, fx.pause.effect.sigma]).toEqual(["finished", 15]);
});
