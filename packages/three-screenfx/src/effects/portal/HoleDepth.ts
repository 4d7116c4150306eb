import type { Camera } from "three";
import type { Depth } from "../../core/depth/Depth.js";
import { DepthRewrite } from "../../core/depth/DepthRewrite.js";
import { DepthSlot } from "../../core/depth/DepthSlot.js";
import type { Frame } from "../../core/Frame.js";
import type { StageUniforms } from "../../core/StageEffect.js";
import holeDepth from "./holeDepth.glsl?raw";

/** Gives the effects after a portal the depth of what is seen through it, in place of what it hides. */
export class HoleDepth {
  readonly #seen = new DepthSlot();
  readonly #solid = new DepthSlot("solid");
  readonly #beyond = new DepthSlot("beyond");
  readonly #rewrite: DepthRewrite;

  /** `opening` is the uniforms that say where the hole is. */
  constructor(opening: StageUniforms) {
    const slots = { ...this.#seen.uniforms, ...this.#solid.uniforms, ...this.#beyond.uniforms };
    this.#rewrite = new DepthRewrite("Portal.Depth", holeDepth, { ...opening, ...slots });
  }

  /** `beyond` has no texture for a flat picture, or for a scene with a camera of its own: nothing there hides anything. */
  apply(frame: Frame, camera: Camera, beyond: Depth): void {
    const { renderer, depth } = frame;
    this.#seen.bind(renderer, depth, camera);
    this.#solid.bind(renderer, depth, camera, true);
    this.#beyond.bind(renderer, beyond, camera);
    frame.depth = this.#rewrite.draw(frame, camera);
  }

  warmUp(frame: Frame): void {
    // The last frame's textures may have been disposed since, and three would allocate them again for good.
    for (const slot of [this.#seen, this.#solid, this.#beyond]) slot.release();
    this.#rewrite.warmUp(frame);
  }

  dispose(): void {
    this.#rewrite.dispose();
  }
}
