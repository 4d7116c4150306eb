import type { Effect } from "postprocessing";
import { type Camera, type Object3D, Scene, type Texture, Vector4, type WebGLRenderer } from "three";
import type { Frame } from "../../core/Frame.js";
import { createTarget, matchTarget } from "../../core/matchTarget.js";
import { GradingPasses, isGrading } from "./GradingPasses.js";
import type { SceneSource } from "./source.js";

/** A mask pass locks the stencil test on, which would hide all that is drawn into another stencil buffer. */
function isMasked(renderer: WebGLRenderer): boolean {
  const gl = renderer.getContext();
  renderer.state.buffers.stencil.setTest(false);
  return gl.isEnabled(gl.STENCIL_TEST);
}

/** Draws a second scene as the main one is drawn, but only inside a box. */
export class LiveScene {
  readonly #target = createTarget("Portal.Scene", true);
  readonly #grading = new GradingPasses();
  readonly #ownEffects: (readonly Effect[])[] = [];
  readonly #nothing = new Scene();
  readonly #lastBox = new Vector4();

  /** `box` is x, y, width and height in device pixels. */
  draw(frame: Frame, source: SceneSource, camera: Camera, box: Vector4): Texture {
    const { renderer, buffer, upstream } = frame;
    const { width, height, samples, texture } = buffer;
    const target = matchTarget(this.#target, width, height, texture.type, samples);
    const stencilBuffer = buffer.stencilBuffer && !isMasked(renderer);
    if (target.stencilBuffer !== stencilBuffer) target.dispose();
    target.stencilBuffer = stencilBuffer;
    target.resolveDepthBuffer = false;

    if (source.effects) this.#ownEffects[0] = source.effects;
    const groups = source.effects ? this.#ownEffects : upstream;
    this.#grading.match(groups, frame, camera, source.effects ? undefined : isGrading);

    // Bloom reads outside the box, where an earlier frame must not linger.
    if (!this.#grading.isEmpty && !box.equals(this.#lastBox)) {
      this.#render(renderer, this.#nothing, camera, this.#lastBox);
    }
    this.#lastBox.copy(box);
    this.#render(renderer, source.scene, camera, box);
    return this.#grading.apply(renderer, target, box).texture;
  }

  #render(renderer: WebGLRenderer, scene: Object3D, camera: Camera, box: Vector4): void {
    const { autoClear, shadowMap } = renderer;
    const { needsUpdate } = shadowMap;
    this.#target.scissor.copy(box);
    this.#target.scissorTest = true;
    renderer.setRenderTarget(this.#target);
    renderer.autoClear = true;
    // The main scene has used up any request for new shadows, or has yet to. A light's own flags still count.
    shadowMap.needsUpdate = true;
    try {
      renderer.render(scene, camera);
    } finally {
      renderer.autoClear = autoClear;
      shadowMap.needsUpdate = needsUpdate;
    }
  }

  dispose(): void {
    for (const owned of [this.#target, this.#grading]) owned.dispose();
  }
}
