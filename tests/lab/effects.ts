// The one list of effects. Being in it puts an effect through every `every-effect*.spec.ts`.
import { LinearFilter, type Scene, type Texture, type Vector3 } from "three";
import * as FX from "three-screenfx";
import type * as Components from "three-screenfx/react";
import { Picture } from "./Picture.js";
import { textureOf } from "./rig.js";

/** Things of a game's that an effect can be given. `point` is in the world, half hidden by a wall. */
export interface Belongings {
  texture: Texture;
  scene: Scene;
  point: Vector3;
}

interface Settings<Options> {
  component: keyof typeof Components;
  /** Options that it always has in these tests. */
  look?: () => Options;
  /** Properties that make it show plainly. */
  on?: Options;
  /** Properties that make it idle again. */
  off?: Options;
  /** Properties that stop it moving with time. */
  still?: Options;
  /** Properties that make it hold the most on the GPU. */
  demanding?: (belongings: Belongings) => Options;
  /** Whether it holds nothing on the GPU while idle, and so has to allocate as it comes on. */
  allocatesOnUse?: boolean;
}

/** `item` is for an effect that draws only what its `add` is given. */
const listing = <Effect extends FX.StageEffect, Options>(
  Class: new (options?: Options) => Effect,
  settings: Settings<NoInfer<Options>>,
  item?: Effect extends { add(options?: infer ItemOptions): unknown } ? Settings<ItemOptions> : never,
) => ({ Class, ...settings, item });

const paintSource = () =>
  textureOf(
    Picture.paint(16, 16, (x, y) => [220 - 8 * y, 60, 40 + 10 * x]),
    { magFilter: LinearFilter, minFilter: LinearFilter },
  );

/** A plain dissolve would not show over a picture that stands still. */
const SWAP_CHANNELS = {
  glsl: "vec4 transition(vec2 uv) { return mix(getFromColor(uv).gbra, getToColor(uv), progress); }",
};

/** In the order that `ScreenFx` applies them. */
export const EFFECTS = {
  portal: listing(FX.PortalEffect, {
    component: "Portal",
    look: () => ({ center: { x: 0.35, y: 0.5 }, source: paintSource() }),
    on: { radius: 0.3 },
    off: { radius: 0 },
    demanding: ({ scene }) => ({ source: { scene } }),
  }),
  barrier: listing(
    FX.BarrierEffect,
    { component: "Barriers", still: { flow: [0, 0] } },
    {
      component: "Barrier",
      look: () => ({ center: [0.6, 0.55], radius: 0.3, color: "#4cf" }),
      on: { opacity: 1 },
      off: { opacity: 0 },
      demanding: ({ point }) => ({ target: point, worldRadius: 2 }),
    },
  ),
  rush: listing(FX.RushEffect, {
    component: "Rush",
    look: () => ({ center: [0.45, 0.55], clearRadius: 0.1 }),
    on: { blur: 0.3, fringe: 0.03 },
    off: { blur: 0, fringe: 0 },
  }),
  blast: listing(
    FX.BlastEffect,
    { component: "Blasts" },
    {
      component: "Blast",
      // So long that it stands still.
      look: () => ({ center: [0.4, 0.45], radius: 0.7, duration: 1e9, elapsed: 3e8 }),
      on: { strength: 1 },
      off: { strength: 0 },
      demanding: ({ point }) => ({ target: point, worldRadius: 4 }),
    },
  ),
  shake: listing(FX.ShakeEffect, {
    component: "Shake",
    on: { trauma: 1, zoom: 0.15 },
    off: { trauma: 0, zoom: 0 },
    still: { frequency: 0 },
  }),
  glitch: listing(FX.ScreenGlitchEffect, {
    component: "ScreenGlitch",
    look: () => ({ glow: 0.1 }),
    on: { weight: 0.8 },
    off: { weight: 0 },
    still: { rate: 0 },
    demanding: ({ texture }) => ({ map: texture }),
  }),
  invert: listing(FX.InvertEffect, { component: "Invert", on: { amount: 0.85 }, off: { amount: 0 } }),
  grade: listing(FX.GradeEffect, {
    component: "Grade",
    on: { saturation: 0.5, brightness: 0.9 },
    off: { saturation: 1, brightness: 1 },
  }),
  hurt: listing(FX.HurtEffect, {
    component: "Hurt",
    on: { amount: 0.6 },
    off: { amount: 0 },
    demanding: ({ point }) => ({ from: point }),
  }),
  blur: listing(FX.GaussianBlurEffect, { component: "GaussianBlur", on: { sigma: 4 }, off: { sigma: 0 } }),
  iris: listing(FX.IrisEffect, {
    component: "Iris",
    look: () => ({ color: "#204080" }),
    on: { progress: 0.55 },
    off: { progress: 0 },
    demanding: ({ texture }) => ({ shape: texture }),
  }),
  wipe: listing(FX.WipeEffect, {
    component: "Wipe",
    look: () => ({ color: "#802040", angle: 0.4, softness: 0.2 }),
    on: { progress: 0.3 },
    off: { progress: 0 },
    demanding: ({ texture }) => ({ pattern: texture, softness: 2 }),
  }),
  fade: listing(FX.FadeEffect, {
    component: "Fade",
    look: () => ({ color: "#c08020" }),
    on: { progress: 0.3 },
    off: { progress: 0 },
  }),
  crossFade: listing(FX.CrossFadeEffect, {
    component: "CrossFade",
    look: () => ({ style: SWAP_CHANNELS }),
    on: { progress: 0.6 },
    off: { progress: 1 },
    allocatesOnUse: true,
  }),
};

export type Name = keyof typeof EFFECTS;
export const NAMES = Object.keys(EFFECTS) as Name[];

/** An effect, and its item if it has one, each with its settings from the list. */
export function createParts(name: Name): [subject: object, settings: Settings<object>][] {
  const { Class, item, ...settings } = EFFECTS[name];
  const effect = Reflect.construct(Class, [settings.look?.()]);
  return [[effect, settings], ...(item ? [[effect.add(item.look?.()), item] as [object, Settings<object>]] : [])];
}

export type Listed<Key extends Name = Name> = InstanceType<(typeof EFFECTS)[Key]["Class"]> & {
  turn(on: unknown): Listed<Key>;
};

/** An idle effect, with the properties that `more` picks from its settings. `turn` switches it, and returns it. */
export function createListed<Key extends Name>(name: Key, more: (settings: Settings<object>) => object) {
  const parts = createParts(name);
  const set = (pick: typeof more) => {
    for (const [subject, settings] of parts) Object.assign(subject, pick(settings));
    return parts[0][0] as Listed<Key>;
  };
  return Object.assign(set(more), { turn: (isOn: unknown) => set(({ on, off }) => (isOn ? on : off)) }).turn(false);
}

/** An idle effect by its short name. */
export const effectNamed = <Key extends Name>(name: Key) => createListed(name, () => ({}));

/** Effects by their short names, all turned on. */
export const effectsOn = <const Keys extends Name[]>(names: Keys) =>
  names.map((name) => effectNamed(name).turn(true)) as { [Index in keyof Keys]: Listed<Keys[Index]> };
