// Every class of the package, and its members, found by reflection.
import { Effect, Pass } from "postprocessing";
import { EventDispatcher, PerspectiveCamera } from "three";
import * as library from "../src/index.js";

const { BarrierEffect, StageEffect } = library;
const HOST_PROTOTYPES = [Effect.prototype, Pass.prototype, EventDispatcher.prototype, Object.prototype];

const effects = Object.entries(library).filter(([, Class]) => Class.prototype instanceof StageEffect);

const camera = new PerspectiveCamera();

/** Makes one of each class, from its options. */
export const MAKERS = {
  ...Object.fromEntries(effects.map(([name, Class]) => [name, (options) => new Class(options)])),
  Barrier: (options) => new BarrierEffect().add(options),
  Blast: (options) => new library.BlastEffect().add(options),
  CoverTransition: (options) => new library.CoverTransition(new library.WipeEffect(), options),
  CrossFadeTransition: (options) => new library.CrossFadeTransition(new library.CrossFadeEffect(), options),
  CurvePlayer: (options) => new library.CurvePlayer(new library.InvertEffect(), "amount", options),
  FlashController: (options) => new library.FlashController(new library.FadeEffect(), options),
  GradeController: (options) => new library.GradeController(new library.GradeEffect(), options),
  HurtController: (options) => new library.HurtController(new library.HurtEffect(), options),
  RushController: (options) => new library.RushController(new library.RushEffect(), options),
  ShakeController: (options) => new library.ShakeController(new library.ShakeEffect(), options),
  TimeController: (options) => new library.TimeController(options),
  IrisTransition: (options) => new library.IrisTransition(new library.IrisEffect(), options),
  PauseController: (options) => new library.PauseController(new library.GaussianBlurEffect(), options),
  PortalTracker: (options) => new library.PortalTracker(new library.PortalEffect(), options),
  ScreenFx: (options) => new library.ScreenFx(camera, options),
  ScreenFxPass: () => new library.ScreenFxPass(camera, new library.IrisEffect()),
};

/** The names of an object's accessors or methods, less the host's own. `kind` is "get", "set" or "value". */
export function membersOf(object: object, kind: string): string[] {
  const prototype = Object.getPrototypeOf(object);
  if (HOST_PROTOTYPES.includes(prototype)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(([, member]) => member[kind]);
  return [...new Set([...own.map(([name]) => name), ...membersOf(prototype, kind)])];
}

/** All that can be read of an object and of the effect that it drives, as plain values. */
export function stateOf(object): unknown[] {
  const plain = (value) => value?.uuid ?? value?.toArray?.() ?? (Array.isArray(value) ? [...value] : value);
  const names = membersOf(object, "get");
  return [...names.map((name) => [name, plain(object[name])]), object.effect && stateOf(object.effect)];
}

/** Values that nothing takes, each with the text by which an error should show it. */
export const NEVER_VALID: [unknown, string][] = [
  [NaN, "NaN"],
  [Infinity, "Infinity"],
  [-Infinity, "-Infinity"],
  ["0.5", '"0.5"'],
  ["", '""'],
  [{}, "object"],
  [[], "[]"],
  [[NaN, 0], "[NaN, 0]"],
  [{ x: 0, y: Infinity }, "Infinity"],
  [Symbol("sign"), "sign"],
  [7n, "7"],
];

/** Returns null if `attempt` throws a TypeError or RangeError with all of `words`, and else what it did. */
export function findMisstep(attempt: () => unknown, words: string[]): string | null {
  try {
    attempt();
    return `${words.join(" ")}: accepted`;
  } catch (error) {
    const isNamed = words.every((word) => error.message.includes(word));
    return isNamed && (error instanceof TypeError || error instanceof RangeError)
      ? null
      : `${words.join(" ")}: ${error}`;
  }
}
