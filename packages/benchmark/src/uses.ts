import {
  BrightnessContrastEffect,
  ChromaticAberrationEffect,
  type Effect,
  EffectPass,
  GlitchEffect,
  GlitchMode,
  HueSaturationEffect,
  KawaseBlurPass,
  KernelSize,
  LensDistortionEffect,
  ShockWaveEffect,
  TextureEffect,
  VignetteEffect,
} from "postprocessing";
import { Vector2, Vector3 } from "three";
import type { ScreenFx, WipePattern } from "three-screenfx";
import type { Bench } from "./Bench.js";
import type { HostEffects } from "./games.js";

/** Something that a game shows: how the pack is set for it, and postprocessing's nearest effects. */
export interface Use {
  turnOn(fx: ScreenFx, bench: Bench): void;
  nearest(bench: Bench): HostEffects;
}

/** The radius, in shorter sides, of a disc whose box is 6% of a 16:9 view. */
const SMALL = 0.163;

const HERO = new Vector3(0, 0, -4);

/** A lens that stands still. */
function shockWave({ camera }: Bench): Effect {
  const wave = new ShockWaveEffect(camera, HERO, { speed: 1e-6 });
  wave.explode();
  return wave;
}

const shield: Use = {
  turnOn: (fx) => fx.barriers.add({ target: HERO, worldRadius: SMALL * 8 * Math.tan(Math.PI / 6) }),
  nearest: (bench) => ({ effects: [shockWave(bench)] }),
};
const shieldAround: Use = { ...shield, turnOn: (fx) => fx.barriers.add({ target: HERO, worldRadius: 6 }) };
const shieldInFront: Use = { ...shield, turnOn: (fx) => fx.barriers.add({ target: HERO, worldRadius: 3.1 }) };

/** A shield with a ripple that stands still. */
const rippling = (use: Use): Use => ({
  ...use,
  turnOn(fx, bench) {
    use.turnOn(fx, bench);
    fx.barriers.barriers[0].hit([0.4, 0.4]);
    Object.assign(fx.barriers, { time: 0.3, advance() {} });
  },
});
const blast: Use = {
  ...shield,
  // It lasts so long that it stands still, at three quarters of its radius.
  turnOn: (fx) => fx.blasts.add({ target: HERO, worldRadius: 1, duration: 1e9, elapsed: 5e8 }),
};
const portal: Use = {
  turnOn: (fx, { texture }) =>
    Object.assign(fx.portal.effect, { center: [0.25, 0.5], radius: SMALL, rim: 0.06, source: texture }),
  nearest: (bench) => ({ effects: [shockWave(bench), new TextureEffect({ texture: bench.texture })] }),
};
const iris: Use = {
  turnOn: (fx) => Object.assign(fx.iris.effect, { progress: 0.5 }),
  nearest: () => ({ effects: [new VignetteEffect()] }),
};
const glitch: Use = {
  turnOn: (fx) => Object.assign(fx.glitch.effect, { weight: 1 }),
  nearest: () => ({ effects: [Object.assign(new GlitchEffect(), { mode: GlitchMode.CONSTANT_WILD })] }),
};
const invert: Use = {
  turnOn: (fx) => Object.assign(fx.invert.effect, { amount: 0.9 }),
  nearest: () => ({ effects: [new BrightnessContrastEffect()] }),
};

const fade: Use = {
  turnOn: (fx) => Object.assign(fx.fade.effect, { progress: 0.5 }),
  nearest: () => ({ effects: [new BrightnessContrastEffect({ brightness: -0.25 })] }),
};

/** postprocessing has no transitions. Laying a texture over the picture is the least that one would do. */
const overlay = ({ texture }: Bench): HostEffects => ({ effects: [new TextureEffect({ texture })] });

export const wipeWith = (pattern: (bench: Bench) => WipePattern): Use => ({
  turnOn: (fx, bench) => Object.assign(fx.wipe.effect, { progress: 0.5, pattern: pattern(bench) }),
  nearest: overlay,
});
const letterbox: Use = { turnOn: (fx) => Object.assign(fx.letterbox.effect, { progress: 1 }), nearest: overlay };
const crossFade: Use = { turnOn: (fx) => Object.assign(fx.crossFade.effect, { progress: 0.5 }), nearest: overlay };

const flash: Use = { ...fade, turnOn: (fx) => Object.assign(fx.flash.effect, { progress: 0.5 }) };
const hurt: Use = {
  ...iris,
  turnOn: (fx) => Object.assign(fx.hurt.effect, { amount: 0.7, from: HERO.clone().setX(-3) }),
};
const grade: Use = {
  turnOn: (fx) => Object.assign(fx.grade.effect, { saturation: 0.2 }),
  nearest: () => ({ effects: [new HueSaturationEffect({ saturation: -0.8 })] }),
};

/** postprocessing has no shake. A lens with no distortion is its cheapest way to move the picture. */
const shake: Use = {
  turnOn: (fx) => Object.assign(fx.shake.effect, { trauma: 0.6 }),
  nearest: () => ({
    effects: [new LensDistortionEffect({ principalPoint: new Vector2(0.01, 0.01) } as never)],
  }),
};

/** Its fringes read the input at several places, so they cannot share a pass with an effect that moves the picture. */
const fringes: Use = {
  turnOn: (fx) => Object.assign(fx.rush.effect, { fringe: 0.025 }),
  nearest: ({ camera }) => ({
    passes: [new EffectPass(camera, new ChromaticAberrationEffect({ radialModulation: true, modulationOffset: 0.2 }))],
  }),
};
const rush: Use = { ...fringes, turnOn: (fx) => Object.assign(fx.rush.effect, { blur: 0.25, fringe: 0.025 }) };

function together(...uses: Use[]): Use {
  return {
    turnOn: (fx, bench) => {
      for (const use of uses) use.turnOn(fx, bench);
    },
    nearest: (bench) => {
      const all = uses.map((use) => use.nearest(bench));
      return { effects: all.flatMap(({ effects = [] }) => effects), passes: all.flatMap(({ passes = [] }) => passes) };
    },
  };
}

export const USES = {
  idle: together(),
  shield,
  "shield, from inside": shieldAround,
  "shield, from inside, hit": rippling(shieldAround),
  "shield, from inside, and a small one hit": together(rippling(shield), shieldAround),
  "shield, filling the view": shieldInFront,
  "shield, filling the view, hit": rippling(shieldInFront),
  blast,
  portal,
  iris,
  glitch,
  invert,
  fade,
  wipe: wipeWith(() => "linear"),
  letterbox,
  "cross-fade": crossFade,
  flash,
  hurt,
  shake,
  grade,
  fringes,
  rush,
  hit: together(shake, flash, hurt, blast, fringes),
  "five effects": together(portal, shield, glitch, invert, iris),
  "pause blur": {
    turnOn: (fx) => Object.assign(fx.pause.effect, { sigma: 15 }),
    // The fastest setting that comes within 47 dB of that sigma.
    nearest: () => ({ passes: [new KawaseBlurPass({ kernelSize: KernelSize.VERY_LARGE, resolutionScale: 0.5 })] }),
  },
} satisfies Record<string, Use>;
