// Each look sets up a `ScreenFx`, with the props of `stage.ts`.
import { Vector3 } from "three";
import type { BarrierOptions, GlitchOptions, IrisOptions, PortalOptions } from "three-screenfx";
import type { Look } from "./stage.js";

const set = <Subject extends object>(subject: Subject, values: { [Key in keyof Subject]?: unknown }) =>
  Object.assign(subject, values);
const blur =
  (sigma: number): Look =>
  (fx) =>
    set(fx.pause.effect, { sigma });
const invert =
  (amount: number): Look =>
  (fx) =>
    set(fx.invert.effect, { amount });
const glitch =
  (options: GlitchOptions): Look =>
  (fx) =>
    set(fx.glitch.effect, options);
const iris =
  (options: IrisOptions): Look =>
  (fx) =>
    set(fx.iris.effect, options);
const portal =
  (options: PortalOptions): Look =>
  (fx, { checks }) =>
    set(fx.portal.effect, { source: checks, ...options });
const barrier =
  (options: BarrierOptions): Look =>
  (fx) =>
    fx.barriers.add(options);
const shield: Look = (fx, { hero }) => fx.barriers.add({ target: hero, worldRadius: 1, color: "#4cf" });
const all =
  (...looks: Look[]): Look =>
  (fx, props) =>
    looks.map((look) => look(fx, props));

const cornerPortal = portal({ center: [0.25, 0.7], radius: 0.3 });
const allButBlur = all(cornerPortal, shield, glitch({ weight: 0.6 }), invert(0.85), iris({ progress: 0.5 }));

export const LOOKS: Record<string, Record<string, Look>> = {
  blur: { faint: blur(0.8), medium: blur(3), strong: blur(8), pause: blur(15) },
  barrier: {
    plain: barrier({ radius: 0.4 }),
    overlapping: all(
      barrier({ center: [0.4, 0.35], radius: 0.35, color: "#f4c", distortion: 0.6, ringWidth: 0.04 }),
      barrier({ center: [0.65, 0.5], radius: 0.3, color: "#fe0", opacity: 0.5, ringWidth: 0.3 }),
    ),
    "behind a post": shield,
    hit: (fx) => fx.barriers.add({ radius: 0.48, distortion: 0 }).hit([0.4, 0.35]),
    "own map": all((fx, { waves }) => set(fx.barriers, { map: waves, flow: [0.2, 0] }), barrier({ radius: 0.45 })),
  },
  iris: {
    early: iris({ progress: 0.4 }),
    late: iris({ progress: 0.8, center: [0.35, 0.4] }),
    "hard spotlight": (fx, { hero }) =>
      set(fx.iris.effect, { progress: 1, target: hero, radius: 0.3, softness: 0, color: "#214" }),
    star: (fx, { star }) => set(fx.iris.effect, { progress: 1, radius: 0.48, softness: 0.02, shape: star }),
  },
  invert: { quarter: invert(0.25), "three quarters": invert(0.75), full: invert(1) },
  glitch: {
    faint: glitch({ weight: 0.3 }),
    full: glitch({ weight: 1 }),
    static: glitch({ weight: 1, noise: 0.3, seed: 7 }),
  },
  portal: {
    opening: portal({ radius: 0.15 }),
    open: portal({ radius: 0.4, center: [0.45, 0.4] }),
    expanding: portal({ radius: 0.267, expansion: 0.4 }),
    "live scene": (fx, { nether }) => set(fx.portal.effect, { radius: 0.45, source: { scene: nether } }),
  },
  impact: {
    hurt: (fx) => set(fx.hurt.effect, { amount: 0.9, from: new Vector3(-9, 0, 0) }),
    shake: (fx) => set(fx.shake.effect, { trauma: 1, frequency: 0 }),
    rush: (fx) => set(fx.rush.effect, { blur: 0.25, fringe: 0.025 }),
    grade: (fx) => set(fx.grade.effect, { saturation: 0, tint: "#fdb" }),
  },
  mix: {
    "portal and barrier": all(cornerPortal, shield),
    "glitch and invert": all(glitch({ weight: 1 }), invert(1)),
    "blur and iris": all(blur(3), iris({ progress: 0.7, softness: 0 })),
    five: allButBlur,
    six: all(allButBlur, blur(1.5)),
  },
};
