import { expect, test } from "../support/fixtures.js";
import { FIRST_BARRIER_SEED, FIRST_IMPACT_SEED, FIRST_TRANSITION_SEED } from "./randomPlay.js";

const PATTERNS = ["black and white checks", "red and black bars", "red and green rows"];
const PICTURES = ["colour blocks", ...PATTERNS];

/** Random plays that overlap a glitch, an invert, a ripple, a blur, an iris or a portal with one another. */
const CROWDED_SEEDS = [43, 55, 90, 95, 195, 232, 261, 324, 370, 390, 398];

/** Something has to flash at all, or the effect was not on screen. */
function expectSafe(counts: number[]) {
  expect(Math.max(...counts), String(counts)).toBeLessThanOrEqual(3);
  expect(Math.max(...counts)).toBeGreaterThan(0);
}

test("with the limit off, a strobing invert fails both thresholds", async ({ run }) => {
  const counts = await run(({ createRecorder }) => {
    const { fx, measure } = createRecorder("colour blocks");
    fx.invert.limitFlashes = false;
    const curve = (t) => Math.floor(t * 60 + 0.1) % 2;
    return measure((frame) => frame || fx.invert.play({ curve, duration: 3 }), { seconds: 1.5 });
  });
  expect(counts).toEqual({ general: 10, red: 10 });
});

const ABUSES = [
  "invert and glitch",
  "an iris that blinks, with invert",
  "those and the portal",
  "a spotlight between two targets",
  "an easing that oscillates",
  "a portal waved about",
  "the pause",
  "a fade and a wipe",
  "a closed fade that changes colour",
  "cross-fades to the negative and back",
  "hits on three barriers, with invert",
  "short glitches under an invert that is always on",
  "flashes of white, red and black",
  "hurts from both sides, with red flashes",
  "explosions that shake",
  "kicks and punches",
  "rushes",
  "a grade that drains, darkens and tints",
] as const;

for (const abuse of ABUSES) {
  test(`${abuse}: at most three flashes a second, and more with no budget`, async ({ run }) => {
    const { limited, unlimited } = await run(async ({ createRecorder, THREE }, abuse) => {
      const { fx, point, measureEach } = createRecorder("colour blocks");
      const targets = [-0.8, 0.8].map((x) => new THREE.Vector3(x, 0, -2));
      const duration = 0.05;
      const flash = () => fx.invert.play({ duration });
      const blink = (count) => fx.iris[count % 2 ? "open" : "close"]({ duration });
      const peek = (count) => fx.portal[count % 2 ? "close" : "expand"]({ duration });
      const negate = () => Object.assign(fx.invert.effect, { amount: 1 - fx.invert.effect.amount });
      const shield = () => fx.barriers.add({ radius: 0.6, distortion: 0, ringWidth: 0 });
      const hit = (count) => (fx.barriers.barriers[count % 3] ?? shield()).hit([0.4, 0.5]);
      const trigger = {
        "invert and glitch": () => [flash(), fx.glitch.play()],
        "an iris that blinks, with invert": (count) => (count % 3 < 2 ? blink(count % 3) : flash()),
        "those and the portal": (count) => [blink, blink, flash, peek, peek][count % 5]((count % 5) % 3),
        "a spotlight between two targets": (count) => fx.iris.follow(targets[count % 2], { duration }),
        "an easing that oscillates": (count) => count || fx.iris.close({ easing: (t) => Math.sin(t * 30) ** 2 }),
        "a portal waved about": (count) => [point(count % 2 ? 0.2 : 0.8, 0.5), count || fx.portal.open({ duration })],
        "a fade and a wipe": (count) =>
          [fx.fade, fx.wipe][(count >> 1) % 2][count % 2 ? "open" : "close"]({ duration }),
        "a closed fade that changes colour": (count) =>
          fx.fade.close({ duration, color: count % 2 ? "white" : "black" }),
        "cross-fades to the negative and back": () => fx.crossFade.transition(negate, { duration: 0 }),
        "short glitches under an invert that is always on": () => [
          fx.invert.play(),
          fx.glitch.play({ duration: 0.08 }),
        ],
        "flashes of white, red and black": (count) =>
          fx.flash.play({ duration, color: ["white", "red", "black"][count % 3] }),
        "hurts from both sides, with red flashes": (count) => [
          fx.hurt.play({ duration, from: targets[count % 2], scale: 1 }),
          fx.flash.play({ duration, color: "red" }),
        ],
        "explosions that shake": () => fx.shake.add(1),
        "kicks and punches": (count) => (count % 2 ? fx.shake.punch(0.5) : fx.shake.kick([0.17, 0.17])),
        rushes: () => {
          Object.assign(fx.rush.effect, { center: [0, 0], clearRadius: 0 });
          fx.rush.play({ duration: 0.09, blur: 0.75 });
        },
        "a grade that drains, darkens and tints": (count) =>
          count % 2
            ? fx.grade.clear({ duration })
            : fx.grade.to([{ saturation: 0 }, { brightness: 0 }, { tint: "red" }][(count / 2) % 3], { duration }),
        "the pause": () => fx.pause.toggle({ duration }),
        "hits on three barriers, with invert": (count) => [hit(count), count % 3 || flash()],
      }[abuse];
      return {
        limited: await measureEach([3, 5], trigger, { rate: 30, seconds: 2.2 }),
        unlimited: await measureEach([6], trigger, { rate: 60, seconds: 1.2, unlimited: true }),
      };
    }, abuse);
    expectSafe(limited);
    expect(unlimited[0]).toBeGreaterThan(3);
  });
}

for (const [index, picture] of PICTURES.entries()) {
  test(`on ${picture}, the glitch is within the limit: held, played again and again, and with invert`, async ({
    run,
  }) => {
    const counts = await run(async ({ createRecorder }, picture) => {
      const { fx, measureEach } = createRecorder(picture);
      const rate = 30;
      return [
        ...(await measureEach([1], () => Object.assign(fx.glitch.effect, { weight: 1 }), { rate })),
        ...(await measureEach([8], () => fx.glitch.play(), { rate })),
        ...(await measureEach([30], () => [fx.glitch.play(), fx.invert.play()], { rate })),
      ];
    }, picture);
    expectSafe(counts);
  });

  // FLASH_SEEDS=400 tries more of them.
  const perRange = Number(process.env.FLASH_SEEDS ?? 20) / 4;
  const seeds = Array.from({ length: perRange }, (_, count) => 4 * count + index);
  seeds.push(...seeds.map((seed) => FIRST_TRANSITION_SEED + seed));
  const isPattern = PATTERNS.includes(picture);
  // A shake drags a fine pattern along, as a moving camera would, and the budget does not cover that.
  if (!isPattern) seeds.push(...CROWDED_SEEDS, ...Array.from(seeds, (_, count) => FIRST_IMPACT_SEED + count));
  if (!isPattern) seeds.push(...Array.from({ length: perRange }, (_, count) => FIRST_BARRIER_SEED + count));
  const most = isPattern ? 3.5 : 3;

  test(`on ${picture}, random commands make at most ${most} flashes a second @slow`, async ({ run }) => {
    test.setTimeout(20_000 * seeds.length);
    const { limited, unlimited } = await run(
      async ({ createRecorder, randomPlay }, { picture, seeds, isPattern }) => {
        const recorder = createRecorder(picture);
        // A moving rim drags a pattern along, as a moving camera would, and the budget does not cover that.
        if (isPattern) recorder.fx.portal.effect.rim = 0;
        // Otherwise each new mix of effects would be compiled, which takes longer than drawing it.
        await recorder.fx.warmUp();
        const flashesOf = async (seed: number, unlimited = false) => {
          const rate = [30, 60, 30, 24, 60, 30, 144][seed % 7];
          const run = { rate, seconds: 3, onDemand: seed % 5 === 0, unlimited };
          return Math.max(...Object.values(await recorder.measure(randomPlay(recorder, seed, rate), run)));
        };
        const limited: Record<number, number> = {};
        for (const seed of seeds) limited[seed] = await flashesOf(seed);
        let unlimited = 0;
        for (const seed of seeds) if (unlimited < 4) unlimited = await flashesOf(seed, true);
        return { limited, unlimited };
      },
      { picture, seeds, isPattern },
    );
    expect(Object.entries(limited).filter(([, flashes]) => flashes > most)).toEqual([]);
    expect(unlimited).toBeGreaterThanOrEqual(4);
  });
}

test("a softened invert is drawn, and is below both thresholds however fast it comes", async ({ run }) => {
  const { counts, change } = await run(async ({ createRecorder, countFlashes }) => {
    const { fx, record } = createRecorder("colour blocks");
    const frames = await record(
      (frame) => {
        // This uses up the budget before the first frame.
        for (let count = 0; frame === 0 && count < 6; count++) fx.pause.toggle({ duration: 0 });
        if (frame % 4 === 0) fx.invert.play({ duration: 0.03 });
      },
      { seconds: 0.9 },
    );
    return { counts: countFlashes(frames, 50), change: frames[1].maxDifference(frames[0]) };
  });
  expect({ counts, change }).toEqual({ counts: { general: 0, red: 0 }, change: expect.closeTo(10, -0.5) });
});

test("a whole hit twice a second loses no pixel, and ten times a second each still shows", async ({ run }) => {
  const { lost, counts, faintest } = await run(async ({ createRecorder, countFlashes }) => {
    const { fx, record } = createRecorder("colour blocks");
    const hitEvery = (frames, shakes) => (frame) =>
      frame % frames || [fx.flash.play(), fx.hurt.play(), shakes && fx.shake.add()];
    const limited = await record(hitEvery(15, true), { rate: 30 });
    const unlimited = await record(hitEvery(15, true), { rate: 30, unlimited: true });
    const rapid = await record(hitEvery(3, false), { rate: 30 });
    return {
      lost: Math.max(...limited.map((frame, index) => frame.maxDifference(unlimited[index]))),
      counts: [limited, rapid].flatMap((frames) => Object.values(countFlashes(frames, 30))),
      faintest: Math.min(
        ...rapid.flatMap((frame, index) => (index % 3 === 1 ? frame.maxDifference(rapid[index - 1]) : [])),
      ),
    };
  });
  expect(lost).toBe(0);
  expectSafe(counts);
  expect(faintest).toBeGreaterThanOrEqual(8);
});

test("a pointer that explores, and a shield that is hit once a second, lose no pixel to the budget", async ({
  run,
}) => {
  const differences = await run(async ({ createRecorder }) => {
    const { fx, point, record } = createRecorder("colour blocks");
    const games = [
      (frame) => point(0.5 + 0.3 * Math.sin(frame / 10), 0.5 + 0.3 * Math.sin(frame / 7)),
      (frame) => point(0.5 + 0.2 * Math.sin(frame / 5), 0.5 + 0.25 * Math.cos(frame / 5)),
      (frame) => frame % 30 || [(fx.barriers.barriers[0] ?? fx.barriers.add()).hit([0.4, 0.5]), fx.invert.play()],
    ];
    const differences = [];
    for (const game of games) {
      const limited = await record(game, { rate: 30, seconds: 3 });
      const unlimited = await record(game, { rate: 30, seconds: 3, unlimited: true });
      const most = (others) => Math.max(...limited.map((frame, index) => frame.maxDifference(others(index))));
      differences.push([most((index) => unlimited[index]), most(() => limited[0]) > 100]);
    }
    return differences;
  });
  expect(differences).toEqual(Array(3).fill([0, true]));
});
