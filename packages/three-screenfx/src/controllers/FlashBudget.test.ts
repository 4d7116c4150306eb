import { Vector3 } from "three";
import { afterEach, describe, expect, test, vi } from "vitest";
import { advance, FRAME_RATES, mostSwings, watch } from "../../testing/clock.js";
import { CurvePlayer, ScreenFx } from "../index.js";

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
      return mostSwings(values, rate, name.includes("pause") ? 0.3 : 0.05);
    });
    expect(Math.max(...swings)).toBeGreaterThanOrEqual(3);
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
  expect(mostSwings(values, 60, 0.05)).toBeLessThanOrEqual(6);
});

test("limitFlashes: false lets a curve strobe", async () => {
  const fx = new ScreenFx();
  fx.invert.limitFlashes = false;
  fx.invert.play({ curve: strobe, duration: 1 });
  expect(mostSwings(await advance(fx, 1, 60, () => amount(fx)), 60, 0.05)).toBeGreaterThan(25);
});

/** Three players of plain numbers, with the lengths of a flash, a shake and a hurt, on the budget of a `ScreenFx`. */
function addHits(fx) {
  const players = [0.2, 0.3, 0.45].map((duration) => new CurvePlayer({ level: 0 }, "level", { duration }));
  for (const player of players) player.flashBudget = fx.iris.flashBudget;
  fx.controllers.push(...players);
  return players;
}

/** Runs `script(fx, frame)` for six seconds, and returns every number that the controllers drive, in each frame. */
async function trace(script, rate: number, isLimited: boolean) {
  const fx = new ScreenFx();
  const hits = addHits(fx);
  if (!isLimited) fx.iris.flashBudget.hasRoom = () => true;
  const { glitch, invert, pause, iris, portal } = fx;
  let frame = 0;
  const update = (delta: number) => {
    /** Whether a multiple of `period` seconds, after `start`, falls in this frame. */
    const every = (period: number, start = 0) =>
      (frame + 0.5 - start * rate + 100 * period * rate) % (period * rate) < 1;
    script({ ...fx, hits, every, seconds: frame++ / rate });
    return fx.update(delta);
  };
  return advance({ update }, 6, rate, () => [
    ...[glitch.effect.weight, invert.effect.amount, pause.effect.sigma, iris.effect.progress, iris.effect.lag],
    ...[portal.effect.radius, portal.effect.expansion, ...hits.map(({ effect }) => effect.level)],
  ]);
}

const playAll = (players) => players.map((player) => player.play());

const ORDINARY_PLAY = {
  "invert with glitch once a second": ({ every, invert, glitch }) => every(1) && playAll([invert, glitch]),
  "invert twice a second": ({ every, invert }) => every(0.5) && invert.play(),
  "three hits at once, twice a second": ({ every, hits }) => every(0.5) && playAll(hits),
  "a glitch of five seconds": ({ seconds, glitch }) => seconds || glitch.play({ duration: 5 }),
  "five toggles of the pause, 0.2 s apart": ({ every, seconds, pause }) =>
    seconds % 3 < 0.9 && every(0.2) && pause.toggle(),
  "a click on the portal each second": ({ every, portal }) => [
    every(1) && portal.open(),
    every(1, 0.4) && portal.close(),
  ],
  "a death: invert, glitch and a transition": ({ every, invert, glitch, iris }) =>
    every(4) && [playAll([invert, glitch]), iris.transition()],
  "a quick transition each second": ({ every, iris }) =>
    every(1) && iris.transition(() => {}, { duration: 0.2, hold: 0.1 }),
  "a step through the portal": ({ every, portal }) => [
    every(3) && portal.open({ duration: 0.8 }),
    every(3, 0.8) && portal.expand().then(() => portal.close({ duration: 0 })),
  ],
};

describe.each([24, ...FRAME_RATES])("at %d frames a second", (rate) => {
  test.each(Object.keys(ORDINARY_PLAY))("%s plays just as it would with no budget", async (name) => {
    const unlimited = await trace(ORDINARY_PLAY[name], rate, false);
    expect(new Set(unlimited.map(String)).size).toBeGreaterThan(3);
    expect(await trace(ORDINARY_PLAY[name], rate, true)).toEqual(unlimited);
  });

  test.each([0.1, 0.25, 0.5])("under hits %d s apart, a pause at any moment ends on time", async (period) => {
    for (let start = 1; start < 2; start += 0.13) {
      const fx = new ScreenFx();
      const hits = addHits(fx);
      let frame = 0;
      const fire = () => frame++ % Math.round(period * rate) || playAll(hits);
      await advance(fx, start, rate, fire);
      fx.pause.pause();
      await advance(fx, 0.125, rate);
      expect(fx.pause.effect.sigma).toBe(15);
    }
  });

  test("at ten hits a second every one shows, and the swings of a flash are few", async () => {
    const player = new CurvePlayer({ level: 0 }, "level", { duration: 0.09 });
    const [levels, peaks] = [[0], []];
    for (let hit = 0; hit < 30; hit++) {
      player.play();
      const shown = await advance(player, 0.1, rate, () => player.effect.level);
      peaks.push(Math.max(...shown));
      levels.push(...shown);
    }
    expect(Math.min(...peaks)).toBeCloseTo(0.04);
    expect(peaks.filter((peak) => peak > 0.3).length).toBeGreaterThanOrEqual(6);
    expect(mostSwings(levels, rate, 0.05)).toBeLessThanOrEqual(6);
  });
});

test("a softened hit keeps its shape, and does not flare up when the budget frees", async () => {
  const fx = new ScreenFx();
  for (let count = 0; count < 6; count++) fx.pause.toggle({ duration });
  fx.invert.play({ curve: [1, 0], duration: 2 });
  const values = await advance(fx, 2, 10, () => amount(fx));
  expect(values).toEqual(values.map((_, index) => expect.closeTo((0.04 * (19 - index)) / 19)));
});

test("a glitch that is made faint for lack of room pays to flare up again", async () => {
  const fx = new ScreenFx();
  for (let count = 0; count < 2; count++) fx.pause.toggle({ duration });
  let frame = 0;
  const weights = await advance(fx, 0.9, 60, () => {
    if (fx.glitch.effect.active) fx.iris.close({ duration });
    if (frame++ % 2 === 0) fx.glitch.play({ duration: 3 });
    return fx.glitch.effect.weight;
  });
  const cut = weights.findIndex((weight, frame) => frame > 1 && weight < 0.05);
  expect([weights[1], cut > 1, Math.max(...weights.slice(cut)) < 0.1]).toEqual([expect.closeTo(1, 1), true, true]);
});

test.each(["glitch", "invert"])("a third of a second into a glitch, a new %s does not flare up", async (name) => {
  const fx = new ScreenFx();
  fx.glitch.play();
  await advance(fx, 0.33);
  const read = () => fx[name].effect[fx[name].property];
  const before = read();
  fx[name].play();
  const rise = Math.max(...(await advance(fx, 0.3, 60, read))) - before;
  expect(rise).toBeCloseTo(fx[name].flashThreshold);
});

test("the controllers of one ScreenFx share a budget, and no others", () => {
  const [spent, other] = [new ScreenFx(), new ScreenFx()];
  for (let count = 0; count < 6; count++) spent.pause.toggle({ duration });
  for (const fx of [spent, other]) hold(fx, 1);
  expect([amount(spent), amount(other)]).toEqual([expect.closeTo(0.04), 1]);
});

test("a pause past the limit stops time at once, and its blur follows", async () => {
  const fx = new ScreenFx();
  for (let count = 0; count < 6; count++) fx.pause.toggle({ duration });
  const state = watch(fx.pause.pause({ duration }));
  expect([fx.timeScale, fx.pause.effect.sigma]).toEqual([0, expect.closeTo(0.25)]);
  await advance(fx, 1.1);
  expect([state.outcome, fx.pause.effect.sigma]).toEqual(["finished", 15]);
});

test("a stop that finds no room puts the number back as soon as there is", async () => {
  const fx = new ScreenFx();
  fx.invert.play({ curve: [1, 1, 0], duration: 9 });
  fx.update(0.1);
  for (let count = 0; count < 2; count++) fx.pause.toggle({ duration });
  for (const cover of [fx.iris, fx.fade, fx.wipe]) cover.close({ duration });
  fx.invert.stop();
  fx.invert.stop();
  expect(amount(fx)).toBeCloseTo(0.96);
  await advance(fx, 1.1);
  expect([amount(fx), fx.invert.running]).toEqual([0, false]);
});

describe("with update called only while a command runs", () => {
  afterEach(() => vi.restoreAllMocks());

  function peaksOfFlashes(framesApart: number, deltaAfterSleep: number) {
    let frame = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (frame * 1000) / 60);
    const fx = new ScreenFx();
    return Array.from({ length: 9 }, () => {
      const next = frame + framesApart;
      fx.invert.play({ duration: 0.1 });
      fx.update(deltaAfterSleep);
      const peak = amount(fx);
      for (frame++; fx.invert.running; frame++) fx.update(1 / 60);
      frame = next;
      return peak;
    });
  }

  test.each([1 / 60, 1.4])("flashes 1.5 s apart all play, if the first delta is %d", (delta) => {
    expect(peaksOfFlashes(90, delta)).toEqual(Array(9).fill(1));
  });

  test.each([1 / 60, 0.15])("of four flashes a second half are softened, if the first delta is %d", (delta) => {
    expect(peaksOfFlashes(15, delta).filter((peak) => peak === 1).length).toBeLessThanOrEqual(5);
  });
});

test("a curve that is held back on its way to where it began still finishes", async () => {
  const fx = new ScreenFx();
  fx.iris.flashBudget.hasRoom = () => false;
  fx.invert.effect.amount = 1;
  fx.invert.play({ curve: [1, 0], duration });
  await advance(fx, 2 / 30, 30);
  const state = watch(fx.invert.play({ curve: [1], duration: 0.5 }));
  await advance(fx, 0.6, 30);
  expect([state.outcome, amount(fx)]).toEqual(["finished", 1]);
});

test.each([
  [[0.04], false],
  [[0.04, 0.04], true],
  [[0.2], true],
])("beside barriers of radii %j, a strong shake is held down: %s", (radii, isHeldDown) => {
  const fx = new ScreenFx(null, { reducedMotion: false });
  for (const radius of radii) fx.barriers.add({ radius });
  fx.shake.add(1);
  fx.update(1 / 60);
  expect(fx.shake.effect.trauma).toBeCloseTo(isHeldDown ? 0.48 : 0.98, 1);
});
