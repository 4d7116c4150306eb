import { getEventListeners } from "node:events";
import fc from "fast-check";
import { PerspectiveCamera, Vector3 } from "three";
import { expect, test, vi } from "vitest";
import { advance, betweenFrames } from "../testing/clock.js";
import { ScreenFx } from "./index.js";

const loadError = new Error("load failed");
const target = new Vector3();

/** A load that ends when the sequence says so. */
const slowLoad = (game) => () => new Promise((resolve, reject) => game.loads.push({ resolve, reject }));

/** A load whose transition was disposed is the only one that may land uncovered. */
function endLoad({ fx, loads }) {
  const load = loads.shift();
  const { progress, radius } = fx.iris.effect;
  if (load && !load.disposed) expect([progress, radius]).toEqual([1, 0]);
  load?.resolve();
}

const ACTIONS = {
  pause: ({ fx }, options) => fx.pause.pause(options),
  resume: ({ fx }, options) => fx.pause.resume(options),
  toggle: ({ fx }, options) => fx.pause.toggle(options),
  hold: ({ fx, releases }) => void releases.push(fx.pause.hold()),
  release: ({ releases }) => releases.shift()?.(),
  closeIris: ({ fx }, options) => fx.iris.close(options),
  openIris: ({ fx }, options) => fx.iris.open(options),
  follow: ({ fx }, options) => fx.iris.follow(target, options),
  transition: ({ fx }, options) => fx.iris.transition(() => {}, { ...options, closeOn: target, hold: 0.1 }),
  slowTransition: (game, options) => game.fx.iris.transition(slowLoad(game), options),
  fade: ({ fx }, options) => fx.fade.transition(() => {}, { ...options, color: "red" }),
  closeWipe: ({ fx }, options) => fx.wipe.close({ ...options, pattern: "clock" }),
  openWipe: ({ fx }, options) => fx.wipe.open({ ...options, reversed: true }),
  letterbox: ({ fx }, options) => fx.letterbox.close({ ...options, aspect: options.signal ? 2 : 3 }),
  crossFade: ({ fx }, options) => fx.crossFade.transition(() => {}, options),
  endLoad,
  failLoad: ({ loads }) => loads.shift()?.reject(loadError),
  openPortal: ({ fx }, options) => fx.portal.open(options),
  closePortal: ({ fx }, options) => fx.portal.close(options),
  expand: ({ fx }, options) => fx.portal.expand(options),
  glitch: ({ fx }, options) => fx.glitch.play({ ...options, scale: 3 }),
  invert: ({ fx }, options) => fx.invert.play(options),
  flash: ({ fx }, options) => fx.flash.play({ ...options, color: options.signal ? "red" : undefined }),
  hurt: ({ fx }, options) => fx.hurt.play({ ...options, from: options.signal ? target : null }),
  shake: ({ fx }, options) => fx.shake.add(0.6, options),
  kick: ({ fx }, options) => fx.shake.kick([0.1, -0.1], options),
  punch: ({ fx }, options) => fx.shake.punch(0.3, options),
  rush: ({ fx }, options) => fx.rush.play(options),
  grade: ({ fx }, options) => fx.grade.to({ saturation: 0, tint: "teal" }, options),
  stop: ({ fx }) => fx.invert.stop(),
  abort: ({ aborts }) => aborts.shift()?.abort(),
  reduceMotion: ({ fx }) => void Object.assign(fx, { reducedMotion: fx.reducedMotion !== true }),
  dispose: ({ fx, releases, loads }) => {
    fx.dispose();
    releases.length = 0;
    for (const load of loads) load.disposed = true;
  },
};

/** What `paused` should be, worked out from the commands alone. */
function modelPause(model, action) {
  if (action === "dispose") Object.assign(model, { requested: false, holds: 0 });
  const paused = model.requested || model.holds > 0;
  model.requested = { pause: true, resume: false, toggle: !paused }[action] ?? model.requested;
  model.holds = Math.max(model.holds + ({ hold: 1, release: -1 }[action] ?? 0), 0);
  return model.requested || model.holds > 0;
}

const steps = fc.array(
  fc.record({
    action: fc.constantFrom(...Object.keys(ACTIONS)),
    duration: fc.constantFrom(undefined, undefined, 0, -1, 1e-12, 0.05, 2),
    overshoots: fc.boolean(),
    abortable: fc.boolean(),
    deltas: fc.array(fc.constantFrom(1 / 144, 1 / 30, 0.4, 2, 60, 0, -1, NaN, Infinity, undefined), { maxLength: 4 }),
    yields: fc.boolean(),
    longWait: fc.constantFrom(false, false, false, true),
  }),
  { maxLength: 40, size: "max" },
);

function findOutOfRange({ pause, iris, portal, glitch, invert }) {
  const shares = [iris.effect.progress, portal.effect.expansion, glitch.effect.weight, invert.effect.amount];
  const lengths = [iris.effect.radius, portal.effect.radius];
  return [...shares, ...lengths, pause.effect.sigma / 128].filter((value) => !(value >= 0 && value <= 1));
}

async function play(sequence) {
  const fx = new ScreenFx(new PerspectiveCamera());
  const game = { fx, releases: [], loads: [], aborts: [] };
  const model = { requested: false, holds: 0 };
  const [outcomes, signals, changes] = [[], [], [false]];
  fx.pause.addEventListener("change", ({ paused }) => changes.push(paused));

  for (const { action, duration, overshoots, abortable, deltas, yields, longWait } of sequence) {
    const abort = abortable && action !== "abort" ? new AbortController() : undefined;
    const easing = overshoots ? (t) => t + 0.4 * Math.sin(Math.PI * t) : undefined;
    const promise = ACTIONS[action](game, { duration, easing, signal: abort?.signal });
    if (promise) {
      const settlings = [];
      const note = (outcome) => settlings.push(outcome);
      promise.then(note, note);
      outcomes.push(settlings);
      if (abort) game.aborts.push(abort) && signals.push(abort.signal);
    }
    for (const delta of deltas) {
      if (yields) await betweenFrames();
      fx.update(delta);
      expect(findOutOfRange(fx)).toEqual([]);
    }
    if (longWait) await advance(fx, 2, 10);
    const paused = modelPause(model, action);
    expect([fx.pause.paused, fx.timeScale, changes.at(-1)]).toEqual([paused, paused ? 0 : 1, paused]);
  }

  await advance(fx, 10, 10, () => ACTIONS.endLoad(game));
  const settledOnce = ([outcome, ...more]) => ["finished", "interrupted", loadError].includes(outcome) && !more.length;
  expect(outcomes.filter((settlings) => !settledOnce(settlings))).toEqual([]);
  expect(changes).toEqual(changes.map((_, index) => index % 2 === 1));
  expect(signals.flatMap((signal) => getEventListeners(signal, "abort"))).toEqual([]);
  expect(fx.controllers.filter(({ running }) => running)).toEqual([]);
  const resting = [fx.pause.effect.sigma, fx.glitch.effect.weight, fx.invert.effect.amount, fx.update(1)];
  expect([fx.fade.effect.active, fx.fade.effect.color.getHex(), fx.crossFade.effect.active]).toEqual([false, 0, false]);
  expect([fx.flash, fx.hurt, fx.shake, fx.rush].filter(({ effect }) => effect.active)).toEqual([]);
  expect([fx.flash.effect.color.getHex(), ...fx.hurt.effect.lean]).toEqual([0xffffff, 0, 0]);
  expect(resting).toEqual([fx.pause.paused ? 15 : 0, 0, 0, false]);
}

// Vitest fails the run on any unhandled rejection.
test.each([1, 20261])(
  "any sequence stays in range, settles and comes to rest (seed %d)",
  { timeout: 60_000 },
  async (seed) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    await fc.assert(fc.asyncProperty(steps, play), { seed, numRuns: 150 });
    expect(logged.mock.calls.filter(([error]) => error !== loadError)).toEqual([]);
    logged.mockRestore();
  },
);
