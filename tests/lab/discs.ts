import * as FX from "three-screenfx";
import { Picture } from "./Picture.js";
import { textureOf } from "./rig.js";

/** An effect that draws one hard white `disc` on black. For the iris the scene must be white, and else black. */
export function discNamed(name: string) {
  const white = textureOf(Picture.paint(1, 1, () => [255, 255, 255]));
  if (name === "barrier") {
    const effect = new FX.BarrierEffect();
    return { effect, disc: effect.add({ ringWidth: 1 }) };
  }
  const effect =
    name === "iris"
      ? new FX.IrisEffect({ progress: 1, softness: 0 })
      : new FX.PortalEffect({ rim: 0, edgeGlow: 0, source: white });
  return { effect, disc: effect };
}

/** Accepts pixels that such a disc covers half or more of. */
export const isDisc = ([red]: number[]) => red >= 188;
