import { type Camera, NearestFilter, NoColorSpace, UnsignedByteType, Vector2, type WebGLRenderTarget } from "three";
import type { Frame } from "../Frame.js";
import { Fullscreen } from "../Fullscreen.js";
import { createTarget, matchTarget } from "../matchTarget.js";
import type { StageUniforms } from "../StageEffect.js";
import { Depth, getClipRange, spaceLevels } from "./Depth.js";
import rewrite from "./rewrite.frag.glsl?raw";

const range = /* @__PURE__ */ new Vector2();

/** A target for levels, whose bytes must not be filtered. */
export function createLevelsTarget(name: string): WebGLRenderTarget {
  const target = createTarget(name);
  target.texture.minFilter = target.texture.magFilter = NearestFilter;
  return target;
}

/** Works a new depth out from others, where the frame's effects read depth. */
export class DepthRewrite {
  readonly #result = new Depth();
  readonly #target: WebGLRenderTarget;
  readonly #shader: Fullscreen;

  /** `code` defines `vec2 distances(vec2 uv)`. */
  constructor(name: string, code: string, uniforms: StageUniforms) {
    this.#target = createLevelsTarget(name);
    const levels = { value: this.#result.levels };
    this.#shader = new Fullscreen(`ScreenFx.${name}`, `${code}\n${rewrite}`, { ...uniforms, levels });
  }

  warmUp(frame: Frame): void {
    this.#shader.drawNothing(frame.renderer, this.#match(frame));
  }

  draw(frame: Frame, camera: Camera): Depth {
    this.#result.set(this.#target.texture).hasSolids = true;
    spaceLevels(this.#result, camera, getClipRange(camera, range));
    this.#shader.draw(frame.renderer, this.#match(frame), frame.depthRegion);
    return this.#result;
  }

  dispose(): void {
    this.#target.dispose();
    this.#shader.dispose();
  }

  #match({ pictureSize }: Frame): WebGLRenderTarget {
    return matchTarget(this.#target, pictureSize.x, pictureSize.y, UnsignedByteType, 0, NoColorSpace);
  }
}
