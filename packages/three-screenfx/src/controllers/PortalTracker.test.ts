import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { advance, elapse, FRAME_RATES, largestStep, watch } from "../../testing/clock.js";
import { PortalEffect, PortalTracker } from "../index.js";

/** Penner's back easing, with its usual 10% overshoot. */
const backIn = (t: number) => 2.70158 * t ** 3 - 1.70158 * t ** 2;

function setUp(options?: object, effectOptions?: object) {
  const effect = new PortalEffect(effectOptions);
  return { effect, portal: new PortalTracker(effect, options), radius: () => effect.radius };
}

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test("it opens to 0.267 in 2 s, back-out, and closes in 0.6 s, back-in", async () => {
    const { portal, radius } = setUp();
    const opening = watch(portal.open());
    const rise = await advance(portal, 2, rate, radius);
    const closing = watch(portal.close());
    const fall = await advance(portal, 0.6, rate, radius);
    const share = (index: number, seconds: number) => Math.min((index + 1) / rate / seconds, 1);
    expect(rise).toEqual(rise.map((_, index) => expect.closeTo(0.267 * (1 - backIn(1 - share(index, 2))), 6)));
    expect(fall).toEqual(fall.map((_, index) => expect.closeTo(0.267 * (1 - backIn(share(index, 0.6))), 6)));
    expect([opening.outcome, closing.outcome, radius()]).toEqual(["finished", "finished", 0]);
  });

  test("it reverses midway with no jump", async () => {
    const { portal, radius } = setUp();
    const radii = [];
    for (const command of ["open", "close", "open"]) {
      portal[command]();
      radii.push(...(await advance(portal, 0.4, rate, radius)));
    }
    expect(largestStep(radii)).toBeLessThan(0.7 / rate);
  });
});

test("close on every frame closes it on time, though its easing starts outward", async () => {
  const { portal, radius } = setUp({}, { radius: 0.267 });
  for (let frame = 0; frame < 36; frame++) {
    portal.close();
    portal.update(1 / 60);
  }
  expect(radius()).toBe(0);
});

test.each([undefined, backIn])("under reduced motion nothing overshoots, with the easing %o", async (easing) => {
  const { portal, radius } = setUp({ reducedMotion: true });
  portal.open({ easing });
  const radii = await advance(portal, 2, 60, radius);
  portal.close({ easing });
  radii.push(...(await advance(portal, 0.6, 60, radius)));
  expect(Math.max(...radii)).toBe(0.267);
});

test("expand fills the view in a second, and an instant close then leaves it idle", async () => {
  const { effect, portal } = setUp({}, { radius: 0.2 });
  const expanding = watch(portal.expand());
  await advance(portal, 0.5);
  expect(effect.expansion).toBeCloseTo(0.5);
  await advance(portal, 0.5);
  expect([expanding.outcome, effect.expansion, effect.radius]).toEqual(["finished", 1, 0.2]);
  portal.close({ duration: 0 });
  expect([effect.active, portal.update(0)]).toEqual([false, true]);
});

test("open takes an expansion back", async () => {
  const { effect, portal } = setUp({ radius: 0.4, openDuration: 0.5 });
  portal.expand({ duration: 0 });
  portal.open();
  await advance(portal, 0.5);
  expect([effect.expansion, effect.radius]).toEqual([0, 0.4]);
});

test("a portal sized in the world reopens to the size that it was given, even after an abort", async () => {
  const { effect, portal } = setUp({}, { target: new Vector3(), worldRadius: 3 });
  const abort = new AbortController();
  portal.close({ signal: abort.signal });
  elapse(portal, 0.5);
  abort.abort();
  portal.close({ duration: 0 });
  expect(effect.active).toBe(false);
  portal.open({ duration: 0 });
  expect(effect.worldRadius).toBe(3);
});
