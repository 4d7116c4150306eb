import { LinearFilter } from "three";
import * as FX from "three-screenfx";
import { Picture } from "./Picture.js";
import { textureOf } from "./rig.js";

const source = () =>
  textureOf(
    Picture.paint(16, 16, (x, y) => [220 - 8 * y, 60, 40 + 10 * x]),
    { magFilter: LinearFilter, minFilter: LinearFilter },
  );

/** For each effect: how to make it, the property that turns it on, and a value that shows plainly. */
const KINDS = {
  portal: [() => new FX.PortalEffect({ center: [0.35, 0.5], source: source() }), "radius", 0.3],
  barrier: [() => new FX.BarrierEffect(), "opacity", 1],
  glitch: [() => new FX.ScreenGlitchEffect({ glow: 0.1 }), "weight", 0.8],
  invert: [() => new FX.InvertEffect(), "amount", 0.85],
  blur: [() => new FX.GaussianBlurEffect(), "sigma", 4],
  iris: [() => new FX.IrisEffect({ color: "#204080" }), "progress", 0.55],
};

/** An idle effect by its short name. `turn(true)` and `turn(false)` switch it, and return it. */
export function effectNamed(name) {
  const [create, property, value] = KINDS[name];
  const effect = create();
  const dial = name === "barrier" ? effect.add({ center: [0.6, 0.55], radius: 0.3, color: "#4cf" }) : effect;
  effect.turn = (on) => {
    dial[property] = on ? value : 0;
    return effect;
  };
  return effect.turn(false);
}

/** Effects by their short names, all turned on. */
export const effectsOn = (names) => names.map((name) => effectNamed(name).turn(true));

/** An effect that draws one hard white `disc` on black. For the iris the scene must be white, and else black. */
export function discNamed(name) {
  const white = textureOf(Picture.paint(1, 1, () => [255, 255, 255]));
  const effect = {
    iris: () => new FX.IrisEffect({ progress: 1, softness: 0 }),
    portal: () => new FX.PortalEffect({ rim: 0, source: white }),
    barrier: () => new FX.BarrierEffect(),
  }[name]();
  return { effect, disc: name === "barrier" ? effect.add({ ringWidth: 1 }) : effect };
}

/** Accepts pixels that such a disc covers half or more of. */
export const isDisc = ([red]) => red >= 188;
