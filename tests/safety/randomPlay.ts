import { MathUtils, Vector3 } from "three";
import type { createRecorder } from "./record.js";

const EASINGS = [
  ...Array(4).fill(undefined),
  (t) => t ** 4,
  (t) => Math.floor(t * 6) / 6,
  (t) => 1 - Math.cos(t * 9 * Math.PI) * (1 - t),
  (t) => Math.sin(t * 12.5 * Math.PI) ** 2,
  (t) => t + 0.04 * Math.sin(t * 20 * Math.PI),
];
const CURVES = [...Array(5).fill(undefined), [0, 1, 0], [1, 0, 1, 0, 1, 0], [1], [0], (t) => Math.floor(t * 11) % 2];
const PATTERNS = ["linear", "clock", "blinds", "diamonds", "dissolve", "bars"] as const;
const DURATIONS = [undefined, undefined, undefined, 0, 0, 0.03, 0.1, 0.2, 0.5, 1];

/** Plays from this seed up use scene transitions, blasts and shields too. */
export const FIRST_TRANSITION_SEED = 1000;

/** Plays from this seed up use hits too. */
export const FIRST_IMPACT_SEED = 2000;

/** Plays from this seed up raise and shatter barriers too, and crowd the view with small ones. */
export const FIRST_BARRIER_SEED = 10_000;

/** Places in the world that the lab's camera sees. */
const TARGETS = [new Vector3(-0.8, 0, -2), new Vector3(0.8, 0.2, -2), new Vector3(0, -0.4, -2)];

/** A player who gives random commands. Each seed has a few favourites, and a tempo. Call the result in each frame. */
export function randomPlay({ fx, point }: ReturnType<typeof createRecorder>, seed: number, rate: number) {
  MathUtils.seededRandom(seed);
  const random = () => MathUtils.seededRandom();
  const pick = <Choice>(choices: Choice[]) => choices[Math.floor(random() * choices.length)];
  const options = () => ({ duration: pick(DURATIONS), easing: pick(EASINGS) });
  const play = () => ({ ...options(), curve: pick(CURVES), scale: pick([1, 1, 0.5, 0.15]) });
  const wave = { hertz: 0, across: 0, up: 0, isPressed: false };
  let [turn, barrier, shield] = [0, null, null];

  const commands = [
    () => fx.invert.play(),
    () => fx.glitch.play(),
    () => [fx.invert.play(), fx.glitch.play()],
    () => fx.invert.play(play()),
    () => fx.glitch.play(play()),
    () => pick([fx.invert, fx.glitch]).stop(),
    () => fx.pause.toggle(pick([{}, options()])),
    () => fx.iris[turn++ % 2 ? "open" : "close"](options()),
    () => fx.iris.follow(pick(TARGETS), { ...options(), radius: pick([0.25, 0.4]) }),
    () => fx.iris.transition(() => {}, { ...options(), hold: pick([0, 0.1]), closeOn: pick(TARGETS) }),
    () => {
      const abort = new AbortController();
      fx.iris.follow(pick(TARGETS), { signal: abort.signal });
      abort.abort();
    },
    () => fx.portal[pick(["open", "close", "close", "expand"] as const)](options()),
    () => Object.assign(wave, { hertz: 6 * random(), across: random() / 2, up: random() ** 2 / 2, isPressed: true }),
    () => Object.assign(wave, { isPressed: !wave.isPressed }),
    () => barrier.hit([0.2 + 0.6 * random(), 0.5]),
  ];
  const transitions = [
    () => fx.fade[turn++ % 2 ? "open" : "close"]({ ...options(), color: pick([undefined, "white", "red"]) }),
    () => fx.fade.close({ ...options(), color: pick(["black", "white", "red"]) }),
    () => fx.wipe[turn++ % 2 ? "open" : "close"]({ ...options(), pattern: pick(PATTERNS), reversed: random() < 0.5 }),
    () => fx.wipe.transition(() => {}, { ...options(), pattern: pick(PATTERNS) }),
    () => fx.letterbox[pick(["open", "close", "close"] as const)]({ ...options(), aspect: pick([1.5, 2.39, 9]) }),
    () => fx.blasts.add({ center: [random(), random()], radius: pick([0.3, 1]), strength: pick([1, 1, 4]) }),
    () => {
      shield ??= fx.barriers.add({
        target: pick([TARGETS[2], new Vector3()]),
        worldRadius: 0.9,
        cells: 12,
        distortion: 0,
      });
      shield.hit([random(), random()]);
    },
    // Its load swaps the picture for its negative, as a new level might.
    () => fx.crossFade.transition(() => (fx.invert.effect.amount = 1 - fx.invert.effect.amount), options()),
  ];
  const impacts = [
    () => [fx.flash.play(), fx.hurt.play(), fx.shake.add()],
    () => fx.flash.play({ ...options(), color: pick([undefined, "red", "black"]), scale: pick([1, 0.3, 0.05]) }),
    () => fx.hurt.play({ ...options(), from: pick([null, ...TARGETS]), color: pick([undefined, undefined, "white"]) }),
    () => Object.assign(fx.hurt, { level: pick([0, 0, 0.3, 1]) }),
    () => fx.shake.add(pick([0.3, 0.4, 1])),
    () => fx.shake.kick([0.2 * random() - 0.1, 0.2 * random() - 0.1], options()),
    () => fx.shake.punch(pick([0.1, 0.4]), options()),
    () => fx.rush.play(options()),
    () => fx.rush.to({ blur: pick([0, 0.4]) }, options()),
    () => fx.grade.to(pick([{ saturation: 0 }, { brightness: 0.3 }, { tint: "red" }]), options()),
    () => fx.grade.clear(options()),
    () => fx.time.hitStop(),
  ];
  const pool = [];
  /** Each starts out shattered, since the budget does not cover `add`. */
  const pooled = (index: number, look: object) => {
    if (!pool[index]) {
      pool[index] = fx.barriers.add({ distortion: 0, opacity: 0, ...look });
      pool[index].shatter({ duration: 0 });
      pool[index].opacity = 1;
    }
    return pool[index];
  };
  const large = () =>
    pick([() => pooled(0, { radius: 0.5 }), () => pooled(1, { target: TARGETS[2], worldRadius: 0.7, cells: 12 })])();
  const crowd = () =>
    Array.from({ length: 9 }, (_, index) => {
      const target = new Vector3(2 * (index % 3) - 2, 2 * Math.floor(index / 3) - 2, -9);
      return pooled(2 + index, { target, worldRadius: 0.9, cells: 6 });
    }).filter(() => random() < 0.8);
  const barriers = [
    () => large().raise(options()),
    () => large()[pick(["raise", "shatter"])](options()),
    () => crowd().map((each) => each[pick(["raise", "shatter"])]()),
    () => crowd().map((each) => (fx.barriers.barriers.includes(each) ? each.hit([0.5, 0.5]) : each.raise())),
    () => crowd().map(({ target }) => fx.blasts.add({ target, worldRadius: 0.9, duration: 0.2, strength: 2 })),
  ];
  const favourites = Array.from({ length: pick([2, 3, 4, 6, 15]) }, () => pick(commands));
  if (seed >= FIRST_TRANSITION_SEED) favourites.push(...Array.from({ length: pick([2, 4]) }, () => pick(transitions)));
  if (seed >= FIRST_IMPACT_SEED) favourites.push(...Array.from({ length: pick([4, 8]) }, () => pick(impacts)));
  if (seed >= FIRST_BARRIER_SEED) favourites.push(pick(barriers), pick(barriers), pick(barriers));
  const perSecond = pick([3, 6, 12, 30]);

  return (frame: number) => {
    if (frame === 0 && favourites.includes(commands.at(-1)))
      barrier = fx.barriers.add({ radius: pick([0.2, 0.6]), distortion: 0 });
    if (random() < perSecond / rate)
      do pick(favourites)();
      while (random() < 0.25);
    const angle = (2 * Math.PI * wave.hertz * frame) / rate;
    point(0.5 + wave.across * Math.sin(angle), 0.5 + wave.up * Math.cos(angle), wave.isPressed);
  };
}
