import { NoColorSpace, type Texture, type WebGLRenderTarget } from "three";
import type { Frame } from "../../core/Frame.js";
import { matchTarget, preciseType } from "../../core/matchTarget.js";
import { ShaderVariants } from "../../core/ShaderVariants.js";
import type { StageUniforms } from "../../core/StageEffect.js";
import snapshot from "./snapshot.frag.glsl?raw";

/** Sizes a target to hold a frame's displayed values. Linear light may be brighter than white, so it takes half floats. */
export function matchFrame(target: WebGLRenderTarget, frame: Frame): WebGLRenderTarget {
  const type = frame.isDisplayed ? frame.picture.type : preciseType(frame.renderer);
  return matchTarget(target, frame.pictureSize.x, frame.pictureSize.y, type, 0, NoColorSpace);
}

/** Copies the picture as displayed values, with the cross-fade's layer over it. */
export class Snapshot {
  readonly #picture = { value: null as Texture | null };
  readonly shaders: ShaderVariants;

  constructor(layerUniforms: StageUniforms) {
    this.shaders = new ShaderVariants("ScreenFx.Snapshot", snapshot, { ...layerUniforms, picture: this.#picture });
  }

  take(frame: Frame, target: WebGLRenderTarget): Texture {
    this.#picture.value = frame.picture;
    this.shaders.get(frame.spaces).draw(frame.renderer, matchFrame(target, frame));
    return target.texture;
  }
}
