import { Effect, Pass } from "postprocessing";
import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { elapse } from "../testing/clock.js";
import { findMisstep, MAKERS, membersOf, NEVER_VALID, stateOf } from "../testing/subjects.js";
import * as library from "./index.js";

const CLASSES = { ...library };
const { Controller, InvertEffect, StageEffect } = CLASSES;

/** Methods whose argument is an object of `CommandOptions`, the arguments before it, and their further options. */
const COMMANDS = {
  CoverTransition: {
    close: [[], "pattern", "angle", "aspect"],
    open: [[], "softness", "count"],
    transition: [[() => {}], "hold", "pattern"],
  },
  CrossFadeTransition: { open: [[]], close: [[]], transition: [[() => {}], "hold"] },
  CurvePlayer: { play: [[], "curve", "scale"] },
  FlashController: { play: [[], "scale"] },
  GradeController: { clear: [[]], to: [[{ saturation: 0 }]] },
  HurtController: { play: [[], "scale"] },
  RushController: { play: [[], "blur", "fringe"], to: [[{ blur: 0.1 }]] },
  ShakeController: { add: [[0.4]], kick: [[[0, 0.1]]], punch: [[0.1]] },
  TimeController: { hitStop: [[0.1]] },
  IrisTransition: {
    close: [[]],
    open: [[]],
    follow: [[new Vector3()], "radius", "worldRadius"],
    transition: [[() => {}], "closeOn", "openOn", "hold"],
  },
  PauseController: { pause: [[]], resume: [[]], toggle: [[]] },
  PortalTracker: { open: [[]], close: [[]], expand: [[]] },
};

/** Methods whose first argument has to be of one kind, and what an error calls it. */
const METHODS = {
  Barrier: { hit: "hit", contains: "contains" },
  BarrierEffect: { remove: "remove" },
  BlastEffect: { remove: "remove" },
  CoverTransition: { transition: "transition" },
  CrossFadeTransition: { transition: "transition" },
  IrisTransition: { follow: "follow", transition: "transition" },
  ShakeController: { add: "add", kick: "kick", punch: "punch" },
  TimeController: { hitStop: "hitStop", slow: "slow" },
  PauseController: { connect: "connect" },
  PortalTracker: { connect: "connect" },
  ScreenFx: { addTo: "addTo" },
  ScreenFxPass: { add: "effects", remove: "remove", addTo: "addTo", link: "link" },
};

/** What a composer or a subclass calls, `update`, which takes any delta, and a barrier's commands, which are tried last. */
const HOOKS = [
  "draw",
  "resolve",
  "adopt",
  "begin",
  "raise",
  "shatter",
  "cover",
  "uncover",
  "checkTransitionOptions",
  "takeOver",
  "restyle",
  "slide",
  "strike",
  "combine",
  "listShaders",
  "strongest",
  "total",
  "meanOf",
  "reset",
  "checkColor",
  "tint",
  "standAt",
  "onPropertyChange",
  "createTable",
  "setMember",
];
const isHook = (method: string) =>
  HOOKS.includes(method) || [Effect, Pass, StageEffect, Controller].some(({ prototype }) => method in prototype);

describe.each(Object.entries(MAKERS))("%s", (name, make) => {
  const commands = Object.entries(COMMANDS[name] ?? {});
  const methods = Object.entries(METHODS[name] ?? {});

  test("every method that takes an argument is among those tried", () => {
    const subject = make();
    const takers = membersOf(subject, "value").filter(
      (key) => !isHook(key) && !/^[^(]*\(\)/.test(Object.getPrototypeOf(subject)[key]),
    );
    // The options of `add` are a Barrier's or a Blast's, and are tried with its properties.
    const tried = [...commands, ...methods]
      .map(([method]) => method)
      .concat(/^(Barrier|Blast)Effect$/.test(name) ? "add" : []);
    expect(takers.filter((method) => !tried.includes(method))).toEqual([]);
  });

  test.each(commands)(
    "%s refuses wrong options by name, and the running command goes on",
    async (command, [args, ...more]) => {
      const subject = make();
      const [first, [firstArgs]] = commands[0];
      const running = subject[first](...firstArgs, { duration: 1 });
      elapse(subject, 0.5);
      const before = stateOf(subject);
      const attempt = (options, ...words) =>
        findMisstep(() => subject[command](...args, options), [`${name}.`, ...words]);
      const missteps = ["duration", "easing", "signal", ...more].flatMap((option) =>
        [...NEVER_VALID, [null, "null"], [true, "true"]].map(([value, text]) =>
          attempt({ [option]: value }, option, text),
        ),
      );
      missteps.push(
        attempt(null, "options"),
        attempt(2, "options", "2"),
        attempt({ easing: () => NaN }, "easing", "NaN"),
      );
      expect(missteps.filter(Boolean)).toEqual([]);
      expect(stateOf(subject)).toEqual(before);
      elapse(subject, 0.5);
      expect(await running).toBe("finished");
    },
  );

  test.each(methods)("%s refuses a wrong argument by name, and nothing changes", (method, word) => {
    const subject = make();
    const before = stateOf(subject);
    const wrong = [...NEVER_VALID, [null, "null"]];
    if (method !== "kick") wrong.push([{ x: 0, y: 0, z: NaN }, "NaN"]);
    if (subject[method].length > 0) wrong.push([undefined, "undefined"]);
    const missteps = wrong.map(([value, text]) =>
      findMisstep(() => subject[method](value), [name, word, value?.z === undefined || name === "Barrier" ? text : ""]),
    );
    expect(missteps.filter(Boolean)).toEqual([]);
    expect(stateOf(subject)).toEqual(before);
  });
});

test.each(Object.keys(COMMANDS).filter((name) => name !== "TimeController"))(
  "%s refuses an effect that lacks the number that it drives",
  (name) => {
    const missteps = [undefined, null, 3, {}, new library.BarrierEffect()].map((effect) =>
      findMisstep(() => new CLASSES[name](effect, name === "CurvePlayer" ? "amount" : {}), [`${name}.effect`]),
    );
    expect(missteps.filter(Boolean)).toEqual([]);
  },
);

test("to and slow refuse what they cannot tween, by name, and start nothing", () => {
  const fx = new library.ScreenFx();
  const missteps = [
    findMisstep(() => fx.grade.to({ hue: 1 }), ["GradeController", "hue", "saturation"]),
    findMisstep(() => fx.grade.to({ saturation: 0, tint: "nocolour" }), ["GradeController.tint", "nocolour"]),
    findMisstep(() => fx.grade.to(0), ["GradeController.to", "0"]),
    findMisstep(() => fx.rush.to({ blur: NaN }), ["RushController.blur", "NaN"]),
    findMisstep(() => fx.hurt.play({ from: [1, 2, 3] }), ["HurtController.from", "[1, 2, 3]"]),
    findMisstep(() => fx.flash.play({ color: "nocolour" }), ["FlashController.color", "nocolour"]),
    findMisstep(() => fx.time.slow(0.3, { rampIn: "1" }), ["TimeController.rampIn", '"1"']),
    findMisstep(() => fx.time.slow(0.3, { duration: NaN }), ["TimeController.duration", "NaN"]),
    findMisstep(() => Object.assign(fx.strength, { motion: "1" }), ["Strength.motion", '"1"']),
  ];
  expect(() => fx.hurt.play({ from: new Vector3() })).toThrow("needs a camera: set fx.camera");
  expect([missteps.filter(Boolean), fx.controllers.filter(({ running }) => running)]).toEqual([[], []]);
});

// biome-ignore format: one case a line
test.each([
  ["times out of order", [[0.5, 1], [0.2, 0]]],
  ["a time above 1", [[0, 1], [2, 0]]],
  ["a key with no value", [[0, 1], [1]]],
  ["a key of text", [0, "1"]],
  ["a key of null", [0, null]],
  ["a function that returns nothing", () => {}],
])("a curve with %s is refused", (_, curve) => {
  const player = new library.CurvePlayer(new InvertEffect(), "amount");
  expect(findMisstep(() => player.play({ curve }), ["CurvePlayer.curve"])).toBeNull();
});

test.each(["ScreenFx", "ScreenFxPass"])("%s refuses a wrong camera", (name) => {
  const missteps = NEVER_VALID.map(([value, text]) =>
    findMisstep(() => new CLASSES[name](value), [name, "amera", text]),
  );
  expect(missteps.filter(Boolean)).toEqual([]);
});

test.each(["raise", "shatter"])(
  "Barrier.%s refuses wrong options by name, and the running command goes on",
  async (method) => {
    const effect = new library.BarrierEffect();
    const barrier = effect.add();
    const running = barrier[method]({ duration: 0.1 });
    const wrong = { duration: "long", easing: 2, signal: {}, speed: 1 };
    const missteps = Object.entries(wrong).map(([key, value]) =>
      findMisstep(() => barrier[method]({ [key]: value }), ["Barrier", key]),
    );
    effect.advance(0.1);
    expect([...missteps, await running]).toEqual([null, null, null, null, "finished"]);
  },
);
