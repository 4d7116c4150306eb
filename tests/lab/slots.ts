// The four places where an effect takes a texture.
import type { Texture } from "three";
import { BarrierEffect, IrisEffect, PortalEffect, ScreenGlitchEffect } from "three-screenfx";
import { createRig } from "./rig.js";

function barrier() {
  const effect = new BarrierEffect({ flow: [0, 0] });
  effect.add({ radius: 0.5, ringWidth: 0, distortion: 0.6 });
  return effect;
}

const SLOTS = {
  portal: [() => new PortalEffect({ expansion: 1 }), "source"],
  iris: [() => new IrisEffect({ progress: 1, radius: 0.6, softness: 0 }), "shape"],
  barrier: [barrier, "map"],
  glitch: [() => new ScreenGlitchEffect({ weight: 1, flip: 0, glow: 0 }), "map"],
} as const;

/** A rig with one effect turned on, whose picture depends plainly on the texture given to `drawWith`. */
export function slotRig(slot: keyof typeof SLOTS) {
  const [create, property] = SLOTS[slot];
  const rig = createRig({ width: 96, height: 96 });
  const effect = rig.add("ScreenFxPass", create());
  const drawWith = (texture: Texture | null) => Object.assign(effect, { [property]: texture }) && rig.draw();
  return { rig, effect, drawWith };
}

/** A lopsided shape in two colours on a clear ground, which no flip or turn leaves as it was. */
export function paintBadge(context: CanvasRenderingContext2D, width: number, height: number) {
  context.fillStyle = "#e02040";
  context.fillRect(width / 8, height / 8, width / 4, (height * 3) / 4);
  context.fillStyle = "#80e0c0";
  context.fillRect((width * 3) / 8, height / 8, width / 2, height / 4);
}
