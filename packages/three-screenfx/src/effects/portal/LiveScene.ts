import type { Effect } from "postprocessing";
import { type Camera, type Object3D, Scene, type Texture, Vector4, type WebGLRenderer, WebGLRenderTarget } from "three";
import type { Frame } from "../../core/Frame.js";
import { matchTarget } from "../../core/matchTarget.js";
import { Finish, isPartOfLook } from "./Finish.js";
import type { SceneSource } from "./source.js";

const always = (): boolean => true;

/** A mask pass locks the stencil test on, which would hide all that is drawn into another stencil buffer. */
function isMasked(renderer: WebGLRenderer): boolean {
  const gl = renderer.getContext();
  renderer.state.buffers.stencil.setTest(false);
  return gl.isEnabled(gl.STENCIL_TEST);
}

/** Draws a second scene as the main one is drawn, but only inside a box. */
export class LiveScene {
  readonly #target = new WebGLRenderTarget();
  readonly #spares = [0, 1].map(() => new WebGLRenderTarget(1, 1, { depthBuffer: false }));
  readonly #finish = new Finish();
  readonly #ownEffects: (readonly Effect[])[] = [];
  readonly #nothing = new Scene();
  readonly #lastBox = new Vector4();

  /** `box` is x, y, width and height in device pixels. */
  draw({ renderer, buffer, upstream }: Frame, source: SceneSource, camera: Camera, box: Vector4): Texture {
    const { width, height, samples, texture } = buffer;
    const target = matchTarget(this.#target, width, height, texture.type, samples);
    const stencilBuffer = buffer.stencilBuffer && !isMasked(renderer);
    if (target.stencilBuffer !== stencilBuffer) target.dispose();
    target.stencilBuffer = stencilBuffer;
    target.resolveDepthBuffer = false;

    if (source.effects) this.#ownEffects[0] = source.effects;
    const groups = source.effects ? this.#ownEffects : upstream;
    this.#finish.match(groups, source.effects ? always : isPartOfLook, renderer, camera, texture.type);

    // Bloom reads outside the box, where an earlier frame must not linger.
    if (!this.#finish.isEmpty && !box.equals(this.#lastBox)) {
      this.#render(renderer, this.#nothing, camera, this.#lastBox);
    }
    this.#lastBox.copy(box);
    this.#render(renderer, source.scene, camera, box);

    for (const spare of this.#spares) matchTarget(spare, width, height, texture.type).scissor.copy(box);
    return this.#finish.apply(renderer, target, this.#spares).texture;
  }

  #render(renderer: WebGLRenderer, scene: Object3D, camera: Camera, box: Vector4): void {
    const { autoClear } = renderer;
    this.#target.scissor.copy(box);
    this.#target.scissorTest = true;
    renderer.setRenderTarget(this.#target);
    renderer.autoClear = true;
    try {
      renderer.render(scene, camera);
    } finally {
      renderer.autoClear = autoClear;
    }
  }

  dispose(): void {
    for (const owned of [this.#target, ...this.#spares, this.#finish]) owned.dispose();
  }
}
