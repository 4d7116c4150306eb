import fc from "fast-check";
import { Object3D, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { advance, FRAME_RATES, largestStep, mostSwings, watch } from "../../testing/clock.js";
import { ScreenFx } from "../index.js";

const create = (options = {}) => new ScreenFx(new PerspectiveCamera(), { reducedMotion: false, ...options });
const [LEFT, RIGHT] = [new Vector3(-5, 0, -1), new Vector3(5, 0, -1)];

/** Each hit with no arguments, the number that it moves, and where that starts. */
const HITS = {
  flash: [(fx) => fx.flash.play(), (fx) => fx.flash.effect.progress, 0.6],
  hurt: [(fx) => fx.hurt.play(), (fx) => fx.hurt.effect.amount, 0.7],
  shake: [(fx) => fx.shake.add(), (fx) => fx.shake.effect.trauma ** 2, 0.16],
  kick: [(fx) => fx.shake.kick(), (fx) => 0 - fx.shake.effect.offset.y, 0.01],
  punch: [(fx) => fx.shake.punch(), (fx) => fx.shake.effect.zoom, 0.1],
  rush: [(fx) => fx.rush.play(), (fx) => fx.rush.effect.blur, 0.25],
};

describe.each(Object.entries(HITS))("%s", (name, [hit, read, peak]) => {
  const slider = name === "flash" || name === "hurt" ? "flashes" : "motion";

  test("is at its peak at once, dies away, and leaves the picture exactly as it was", async () => {
    const fx = create();
    const state = watch(hit(fx));
    const values = [read(fx), ...(await advance(fx, 0.5, 60, () => read(fx)))];
    expect(values[0]).toBeCloseTo(peak, 9);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect([state.outcome, fx.pass.active, fx.update(0.1)]).toEqual(["finished", false, false]);
  });

  test("is scaled by its slider, which reduced motion lowers until it is set", () => {
    const peakWith = (reducedMotion, strength) => {
      const fx = create({ reducedMotion });
      Object.assign(fx.strength, strength);
      hit(fx);
      return read(fx) / peak;
    };
    const other = slider === "motion" ? "flashes" : "motion";
    const shares = [
      peakWith(false, { [slider]: 0.5 }),
      peakWith(false, { [slider]: 0 }),
      peakWith(false, { [other]: 0 }),
      peakWith(true, {}),
      peakWith(true, { [slider]: 1 }),
    ];
    expect(shares).toEqual([0.5, 0, 1, 0.3, 1].map((share) => expect.closeTo(share, 9)));
  });

  test.each(FRAME_RATES)("ten times a second at %d frames a second, every hit shows", async (rate) => {
    const fx = create();
    const rises = [];
    for (let count = 0; count < 40; count++) {
      // A shake shows by going on, and the others by rising.
      const before = name === "shake" ? 0 : read(fx);
      hit(fx);
      rises.push((read(fx) - before) / peak);
      await advance(fx, 0.1, rate);
    }
    expect(Math.min(...rises)).toBeGreaterThan(0.04);
  });
});

const ORDERS = ["flash hurt shake", "hurt flash shake", "shake hurt flash"];

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test.each(ORDERS)("%s twice a second lose nothing to the budget", async (order) => {
    const fx = create();
    const names = order.split(" ");
    const cycles = [];
    for (let count = 0; count < 8; count++) {
      for (const name of names) HITS[name][0](fx);
      cycles.push(await advance(fx, 0.5, rate, () => names.map((name) => HITS[name][1](fx))));
    }
    expect(cycles).toEqual(Array(8).fill(cycles[0]));
    expect(cycles[0][0][names.indexOf("flash")]).toBeGreaterThan(0.4);
  });

  test.each(["flash", "hurt", "punch", "rush"])("%s at any cadence is at most three flashes a second", (name) => {
    const [hit, read, peak] = HITS[name];
    const swings = [1, 2, 3, 5, 8, 13, 21, 34].map((cadence) => {
      const fx = create();
      const values = Array.from({ length: 4 * rate }, (_, frame) => {
        if (frame % cadence === 0) hit(fx);
        fx.update(1 / rate);
        return read(fx);
      });
      return mostSwings(values, rate, 0.2 * peak);
    });
    expect(Math.max(...swings)).toBeLessThanOrEqual(6);
    expect(Math.max(...swings)).toBeGreaterThanOrEqual(2);
  });
});

const sixths = fc.array(fc.constantFrom(0, 0, 0.1, 0.2, 0.4), { minLength: 1, maxLength: 12 });

test.each([5, 20272])("a shake is the same at 30 and 144 frames a second (seed %d)", async (seed) => {
  const trace = async (hits: number[], rate: number) => {
    const fx = create();
    const samples = [];
    for (const trauma of hits) {
      if (trauma) fx.shake.add(trauma);
      // The game's own time must not reach the shake.
      await advance(fx, 1 / 6, rate, () => fx.shake.effect.active && fx.shake.effect.advance(1 / rate));
      samples.push(fx.shake.effect.trauma, fx.shake.effect.time);
    }
    return samples;
  };
  const agrees = async (hits) => {
    expect(await trace(hits, 144)).toEqual((await trace(hits, 30)).map((value) => expect.closeTo(value, 6)));
  };
  await fc.assert(fc.asyncProperty(sixths, agrees), { seed, numRuns: 30 });
});

test("shakes add up to 1, and kicks add as vectors", () => {
  const fx = create();
  const traumas = [0.3, 0.4, 0.6].map((trauma) => fx.shake.add(trauma) && fx.shake.effect.trauma);
  fx.shake.kick([0.02, 0]);
  fx.shake.kick([0.01, 0.03]);
  expect([...traumas, ...fx.shake.effect.offset]).toEqual([0.3, 0.7, 1, 0.03, 0.03]);
});

test("a short hit neither ends a long one nor takes on its length, and each finishes or aborts by itself", async () => {
  const fx = create();
  const abort = new AbortController();
  const long = [
    fx.shake.add(0.4, { duration: 8, signal: abort.signal }),
    fx.hurt.play({ scale: 0.3, color: "lime", duration: 100 }),
    fx.flash.play({ scale: 1, duration: 100 }),
  ];
  await advance(fx, 1.5);
  const short = watch(Promise.all([fx.shake.add(0.7), fx.hurt.play(), fx.flash.play({ scale: 0.1, color: "red" })]));
  const struck = [fx.shake.effect.trauma, fx.hurt.effect.color.g < 0.35, fx.flash.effect.progress > 0.95];
  await advance(fx, 1);
  expect([struck, short.outcome]).toEqual([[1, true, true], Array(3).fill("finished")]);
  expect([fx.shake.effect.trauma, fx.hurt.effect.color.getHex(), fx.flash.effect.color.getHex()]).toEqual([
    expect.closeTo(0.4 * (1 - 2.5 / 8)),
    0x00ff00,
    0xffffff,
  ]);
  abort.abort();
  expect([await long[0], fx.shake.effect.active]).toEqual(["interrupted", false]);
});

test("a strong shake is brief, however long its command", async () => {
  const fx = create();
  fx.shake.add(1, { duration: 8, easing: () => 0 });
  expect((await advance(fx, 3, 10, () => fx.shake.effect.trauma)).slice(4)).toEqual(Array(26).fill(0.5));
});

test("a strong shake is held down while a rush smears the picture", async () => {
  const fx = create();
  fx.shake.add(1);
  fx.rush.play({ duration: 0.2 });
  expect(await advance(fx, 0.2, 20, () => fx.shake.effect.trauma)).toEqual(
    [0.4375, 0.875, 0.8125, 0.75].map((value) => expect.closeTo(value)),
  );
});

test("hits that come in one frame do not get past the sliders", () => {
  const fx = create();
  Object.assign(fx.strength, { motion: 0.25, flashes: 0.25 });
  for (let count = 0; count < 30; count++) for (const [hit] of Object.values(HITS)) hit(fx);
  const most = [0.6, 1, 1, 0.25, 0.5, 0.25].map((value) => expect.closeTo(value / 4, 9));
  expect(Object.values(HITS).map(([, read]) => read(fx))).toEqual(most);
});

test.each([1, 2, 3, 10])(
  "recoil %d times a second leaves every hurt its full size, and a heavy kick most",
  (perSecond) => {
    const [usual, heavy] = [undefined, [0, -0.03]].map((offset) => {
      const fx = create();
      const amounts = [];
      for (let frame = 0; frame < 2400; frame++) {
        if (frame % (60 / perSecond) === 0) fx.shake.kick(offset);
        if (frame % 73 === 5) amounts.push(fx.hurt.play() && fx.hurt.effect.amount);
        fx.update(1 / 60);
      }
      return amounts.filter((amount) => amount === 0.7).length / amounts.length;
    });
    expect(usual).toBe(1);
    expect(heavy).toBeGreaterThan(perSecond < 10 ? 0.55 : 0.9);
  },
);

test("a fade after a burst of hits is on time, and one that the budget holds up still fades", async () => {
  const fx = create();
  for (const trauma of [0.4, 0.4, 1]) {
    await advance(fx, 0.5);
    for (const hit of [fx.flash.play, fx.hurt.play]) hit();
    fx.shake.add(trauma);
  }
  fx.fade.close();
  expect((await advance(fx, 0.45, 60, () => fx.fade.effect.progress)).at(-1)).toBe(1);
  for (let count = 0; count < 6; count++) fx.pause.toggle({ duration: 0 });
  fx.fade.open();
  const steps = await advance(fx, 3, 60, () => fx.fade.effect.progress);
  expect([largestStep(steps) < 0.15, steps[3] > 0.95, steps.at(-1)]).toEqual([true, true, 0]);
});

test("a death's fade opens on time, though its load clears the grade", async () => {
  const fx = create();
  for (const hit of [fx.hurt.play, fx.flash.play]) hit();
  fx.shake.add(1);
  fx.grade.to({ saturation: 0 });
  await advance(fx, 0.6);
  const state = watch(fx.fade.transition(() => fx.grade.clear({ duration: 0 })));
  await advance(fx, 0.9);
  expect([state.outcome, fx.pass.active]).toEqual(["finished", false]);
});

test("a shake runs on through a hit-stop", async () => {
  const fx = create();
  fx.time.hitStop(1);
  fx.shake.add(1);
  await advance(fx, 0.4);
  const { trauma, time } = fx.shake.effect;
  expect([fx.timeScale, trauma, time]).toEqual([0, expect.closeTo(0.5), expect.closeTo(0.4)]);
});

test("under sustained fire a shake flares once and then stays moderate, and an explosion still comes through", async () => {
  const fx = create();
  const peaks = [];
  for (let count = 0; count < 30; count++) {
    fx.shake.add();
    peaks.push(fx.shake.effect.trauma);
    await advance(fx, 0.1);
  }
  fx.shake.add(1);
  expect([Math.max(...peaks) > 0.9, new Set(peaks.slice(10)), fx.shake.effect.trauma]).toEqual([
    true,
    new Set([0.5]),
    1,
  ]);
});

test("a hit adds to the low-health level, leans only by its own part, and falls back", async () => {
  const fx = create();
  const { effect } = fx.hurt;
  fx.hurt.level = 0.3;
  await advance(fx, 1);
  fx.hurt.play({ from: LEFT, scale: 0.5, color: "lime" });
  expect([effect.amount, ...effect.lean, effect.color.g]).toEqual(
    [0.8, -0.25, 0, 0.5 / 0.8].map((value) => expect.closeTo(value)),
  );
  await advance(fx, 0.5);
  expect([effect.amount, ...effect.lean, effect.color.getHex(), fx.hurt.running]).toEqual([0.3, 0, 0, 0xa80000, false]);
});

test("a hurt and a blast take a physics engine's plain point", () => {
  const fx = create();
  fx.hurt.play({ from: { x: -5, y: 0, z: -1 } });
  expect([fx.hurt.effect.lean.x, fx.blasts.add({ target: { x: 1, y: 2, z: 3 } }).target]).toEqual([
    expect.closeTo(-0.35),
    new Vector3(1, 2, 3),
  ]);
});

test("a hit stays on its side as the bullet flies past, and turns with the camera", async () => {
  const fx = create();
  const bullet = new Object3D().translateX(0.5);
  fx.hurt.play({ from: bullet });
  bullet.position.x = -9;
  const side = async () => Math.sign((await advance(fx, 0.1, 60, () => fx.hurt.effect.lean.x)).at(-1));
  expect([await side(), fx.camera.rotateY(Math.PI) && (await side())]).toEqual([1, -1]);
});

test.each([0.1, 0.15, 0.25, 0.4])(
  "hit every %d s, the tint stays up, on the side of one gun and all round for two",
  async (gap) => {
    const fire = async (sourceOf) => {
      const fx = create();
      const amounts = [];
      for (let count = 0; count < 20; count++) {
        fx.hurt.play({ from: sourceOf(count) });
        amounts.push(...(await advance(fx, gap, 60, () => fx.hurt.effect.amount)));
      }
      return [Math.min(...amounts.slice(60)) > 0.6, Math.round(2 * fx.hurt.effect.lean.x) + 0];
    };
    expect(await fire((count) => (count ? LEFT : RIGHT))).toEqual([true, -1]);
    expect(await fire((count) => (count % 2 ? LEFT : RIGHT))).toEqual([true, 0]);
  },
);

test("a flash's colour is for that flash", async () => {
  const fx = create();
  const colors = [];
  for (const color of ["red", undefined, "blue"]) {
    fx.flash.play({ color });
    colors.push(fx.flash.effect.color.getHexString());
    await advance(fx, 0.5);
  }
  expect([...colors, fx.flash.effect.color.getHexString()]).toEqual(["ff0000", "ffffff", "0000ff", "ffffff"]);
});

test.each(FRAME_RATES)("`to` follows a goal that changes in each of %d frames a second", async (rate) => {
  const fx = create();
  let wobble = 0.001;
  await advance(fx, 1, rate, () => {
    wobble *= -1;
    fx.rush.to({ blur: 0.2 + wobble });
    fx.grade.to({ saturation: 0.2 + wobble });
  });
  expect([fx.rush.effect.blur, fx.grade.effect.saturation]).toEqual([
    expect.closeTo(0.2, 1.7),
    expect.closeTo(0.2, 1.7),
  ]);
});

test("a second `to` lets the first one's other goals arrive", async () => {
  const fx = create();
  fx.grade.to({ saturation: 0 });
  await advance(fx, 0.1);
  fx.grade.to({ brightness: 0.5 });
  await advance(fx, 1);
  expect([fx.grade.effect.saturation, fx.grade.effect.brightness]).toEqual([0, 0.5]);
});

test("the motion slider reaches a rumble and a rush that are held", async () => {
  const fx = create();
  fx.shake.level = 0.4;
  fx.rush.to({ blur: 0.2 });
  const read = async () => (await advance(fx, 1, 60, () => [fx.shake.effect.trauma, fx.rush.effect.blur])).at(-1);
  const held = await read();
  fx.strength.motion = 0.25;
  expect([held, await read()]).toEqual([
    [0.4, 0.2],
    [0.2, 0.05],
  ]);
});

test("a burst adds to a standing rush, whether `to` or the game set that", async () => {
  const fx = create();
  const { effect } = fx.rush;
  effect.fringe = 0.01;
  const state = watch(fx.rush.to({ blur: 0.1 }));
  await advance(fx, 1);
  fx.rush.play({ blur: 0.2, fringe: 0.02 });
  const peak = [effect.blur, effect.fringe];
  await advance(fx, 1);
  expect([state.outcome, peak, effect.blur, effect.fringe]).toEqual([
    "finished",
    [expect.closeTo(0.3), 0.03],
    0.1,
    0.01,
  ]);
});

test("a grade tweens what it is given, keeps the rest, and clears exactly", async () => {
  const fx = create();
  const { effect } = fx.grade;
  effect.brightness = 0.8;
  fx.grade.to({ saturation: 0, tint: "blue" }, { duration: 1 });
  await advance(fx, 0.5);
  const halfway = [effect.saturation, effect.brightness, ...effect.tint.toArray()];
  expect(halfway).toEqual([0.5, 0.8, 0.5, 0.5, 1].map((value) => expect.closeTo(value)));
  fx.grade.clear();
  await advance(fx, 0.6);
  expect(effect.active).toBe(false);
});

test("the pause dims in step with its blur, and with none", async () => {
  for (const sigma of [15, 0]) {
    const fx = create();
    const dimmer = fx.pass.effects[fx.pass.effects.indexOf(fx.pause.effect) + 1];
    Object.assign(fx.pause, { sigma, dim: 0.4, duration: 0.2 });
    fx.pause.pause();
    expect(await advance(fx, 0.2, 10, () => dimmer.progress)).toEqual([0.2, 0.4]);
    fx.pause.resume();
    expect(await advance(fx, 0.2, 10, () => dimmer.progress)).toEqual([0.2, 0]);
  }
});

test("with both sliders at 0, an invert, a glitch, a blast and a ripple show nothing", async () => {
  const fx = create();
  Object.assign(fx.strength, { motion: 0, flashes: 0 });
  fx.invert.play();
  fx.glitch.play();
  fx.blasts.add();
  expect(new Set(await advance(fx, 0.5, 60, () => fx.pass.active))).toEqual(new Set([false]));
  const barrier = fx.barriers.add();
  barrier.hit([0.5, 0.5]);
  fx.strength.flashes = 0.5;
  barrier.hit([0.5, 0.5]);
  expect(barrier.ripples.map(({ strength }) => strength)).toEqual([0.5]);
});
