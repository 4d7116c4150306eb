import { NoColorSpace, type Texture, type WebGLRenderTarget } from "three";
import { colorFunctions } from "../../core/colorFunctions.js";
import type { ColorSpaces } from "../../core/colorSpaces.js";
import type { Frame } from "../../core/Frame.js";
import { Fullscreen } from "../../core/Fullscreen.js";
import { matchTarget, preciseType } from "../../core/matchTarget.js";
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
  readonly #shaders = new Map<ColorSpaces, Fullscreen>();

  constructor(readonly layerUniforms: StageUniforms) {}

  shaderFor({ spaces }: Frame): Fullscreen {
    const shader =
      this.#shaders.get(spaces) ??
      new Fullscreen("ScreenFx.Snapshot", colorFunctions(spaces) + snapshot, {
        ...this.layerUniforms,
        picture: this.#picture,
      });
    this.#shaders.set(spaces, shader);
    return shader;
  }

  take(frame: Frame, target: WebGLRenderTarget): Texture {
    this.#picture.value = frame.picture;
    this.shaderFor(frame).draw(frame.renderer, matchFrame(target, frame));
    return target.texture;
  }

  dispose(): void {
    for (const shader of this.#shaders.values()) shader.dispose();
    this.#shaders.clear();
  }
}
