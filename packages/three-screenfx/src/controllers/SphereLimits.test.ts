import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { advance, FRAME_RATES, mostSwings } from "../../testing/clock.js";
import { ScreenFx } from "../index.js";

/** Runs `script(fx, every)` for four seconds, and returns what it gave in each frame. */
async function trace(script, rate: number, isLimited = true) {
  const fx = new ScreenFx(new PerspectiveCamera(), { reducedMotion: false });
  if (!isLimited) fx.iris.flashBudget.hasRoom = () => true;
  let frame = 0;
  /** Whether a multiple of `period` seconds, after `start`, falls in this frame. */
  const every = (period: number, start = 0) => (frame + 0.5 + (100 * period - start) * rate) % (period * rate) < 1;
  const onFrame = script(fx, every);
  const update = (delta: number) => {
    onFrame();
    frame++;
    fx.update(delta);
    for (const effect of [fx.barriers, fx.blasts]) effect.advance(delta);
    return true;
  };
  return advance({ update }, 4, rate, () => [
    ...fx.barriers.barriers.flatMap(({ growth, breakage, ripples }) => [
      growth - breakage,
      ...ripples.map(({ strength }) => strength),
    ]),
    ...fx.blasts.blasts.map(({ bend }) => bend),
    ...[fx.flash.effect.progress, fx.hurt.effect.amount, fx.shake.effect.trauma],
  ]);
}

const addShield = (fx, distance: number, x = 0) =>
  fx.barriers.add({ target: new Vector3(x, 0, -distance), worldRadius: 1 });
const five = <Made>(make: (index: number) => Made) => Array.from({ length: 5 }, (_, index) => make(index));

const ORDINARY_PLAY = {
  "five large shields that rise and shatter together": (fx, every) => {
    const shields = five((index) => addShield(fx, 5, index - 2));
    return () => shields.map((shield) => [every(2) && shield.raise(), every(2, 1) && shield.shatter()]);
  },
  "small shields side by side that shatter one by one": (fx, every) => {
    const shields = five((index) => addShield(fx, 12, index - 2));
    return () => shields.map((shield, index) => every(9, 1 + index / 10) && shield.shatter());
  },
  "a shield that shatters at the last of its owner's hurts": (fx, every) => {
    const shield = addShield(fx, 4);
    let hits = 0;
    return () => every(0.6) && ++hits <= 4 && [fx.flash.play(), fx.hurt.play(), hits === 4 && shield.shatter()];
  },
  "a shatter that is asked for in every frame": (fx) => {
    const shield = addShield(fx, 4);
    return () => shield.shatter();
  },
  "a raise that overshoots": (fx, every) => {
    const shield = addShield(fx, 4);
    return () => every(2) && shield.raise({ easing: (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2 });
  },
  "automatic fire on a small shield, and hurts twice a second": (fx, every) => {
    const shield = addShield(fx, 12);
    return () => [every(0.1) && shield.hit([0.5, 0.5]), every(0.5) && [fx.flash.play(), fx.hurt.play()]];
  },
  "automatic fire that bursts on one spot": (fx, every) => () => every(0.1) && fx.blasts.add({ radius: 0.08 }),
  "two dozen small blasts at once": (fx, every) => () =>
    every(2) && five((x) => five((y) => fx.blasts.add({ center: [x / 5, y / 5], radius: 0.1 }))),
  "a blast of the greatest strength": (fx, every) => () => every(2) && fx.blasts.add({ strength: 4 }),
};

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test.each(Object.keys(ORDINARY_PLAY))("%s plays just as it would with no budget", async (name) => {
    const unlimited = await trace(ORDINARY_PLAY[name], rate, false);
    expect(new Set(unlimited.map(String)).size).toBeGreaterThan(2);
    expect(await trace(ORDINARY_PLAY[name], rate)).toEqual(unlimited);
  });

  test("a shatter that is aborted and given again is limited too", async () => {
    const script = (fx, every) => {
      const shield = addShield(fx, 4);
      let abort = new AbortController();
      return () => {
        if (!every(0.1)) return;
        abort.abort();
        abort = new AbortController();
        shield.shatter({ duration: 0.2, signal: abort.signal });
      };
    };
    const swingsOf = async (isLimited) =>
      mostSwings(
        (await trace(script, rate, isLimited)).map(([whole]) => whole),
        rate,
        0.1,
      );
    expect(await swingsOf(true)).toBeLessThanOrEqual(6);
    expect(await swingsOf(false)).toBeGreaterThan(6);
  });
});

test("a shield in view holds a strong shake down, and leaves the usual hit alone", async () => {
  const shakeWith = async (trauma: number, distance?: number) => {
    const script = (fx, every) => {
      if (distance !== undefined) addShield(fx, distance);
      return () => every(0.5) && fx.shake.add(trauma);
    };
    return (await trace(script, 60)).map((numbers) => numbers.at(-1));
  };
  const strong = await shakeWith(1);
  expect([Math.max(...strong) > 0.9, Math.max(...(await shakeWith(1, 4))) < 0.5]).toEqual([true, true]);
  // One is behind the camera, and the other round it.
  for (const distance of [-4, 0]) expect(await shakeWith(1, distance)).toEqual(strong);
  expect(await shakeWith(0.4, 4)).toEqual(await shakeWith(0.4));
});
