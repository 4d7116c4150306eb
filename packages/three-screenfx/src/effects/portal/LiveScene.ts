import type { Effect } from "postprocessing";
import {
  type Camera,
  type Object3D,
  Scene,
  type Texture,
  UnsignedByteType,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { createDepthTexture } from "../../core/depth/createDepthTexture.js";
import { Depth } from "../../core/depth/Depth.js";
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
  /** Whether the next `draw` must leave its depth for others to read. */
  keepsDepth = false;
  readonly #depth = new Depth();
  readonly #target = createTarget("Portal.Scene", true);
  readonly #grading = new GradingPasses();
  readonly #ownEffects: (readonly Effect[])[] = [];
  readonly #nothing = new Scene();
  readonly #lastBox = new Vector4();

  /** That of the last `draw`, if it was kept. */
  get depth(): Depth {
    return this.#depth.set(this.keepsDepth ? this.#target.depthTexture : null);
  }

  /** `box` is x, y, width and height in device pixels. */
  draw(frame: Frame, source: SceneSource, camera: Camera, box: Vector4): Texture {
    const { renderer, upstream } = frame;
    const isCanvasLike = frame.sceneIsOnCanvas && !source.effects;
    const target = this.#match(frame, isCanvasLike);
    if (isCanvasLike) {
      this.#render(renderer, source.scene, camera, box);
      return target.texture;
    }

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

  /**
   * three draws into a target that is marked for XR as it does on the canvas: each material tone maps and encodes its own
   * colour, and shares its program with the main scene.
   */
  #match({ renderer, buffer }: Frame, isCanvasLike: boolean): WebGLRenderTarget {
    const target = this.#target;
    const { texture } = target;
    const { width, height, samples } = buffer;
    const stencilBuffer = buffer.stencilBuffer && !isMasked(renderer);
    const isResized = target.width !== Math.floor(width) || target.height !== Math.floor(height);
    if (isResized || target.stencilBuffer !== stencilBuffer || texture.userData.isCanvasLike !== isCanvasLike) {
      target.dispose();
      target.depthTexture = createDepthTexture(Math.floor(width), Math.floor(height), stencilBuffer);
    }
    target.stencilBuffer = stencilBuffer;
    target.resolveDepthBuffer = this.keepsDepth;
    (target as { isXRRenderTarget?: boolean }).isXRRenderTarget = texture.userData.isCanvasLike = isCanvasLike;
    // Naming the format keeps the GPU from encoding a second time.
    texture.internalFormat = isCanvasLike ? "RGBA8" : null;
    const type = isCanvasLike ? UnsignedByteType : buffer.texture.type;
    return matchTarget(target, width, height, type, samples, isCanvasLike ? renderer.outputColorSpace : undefined);
  }

  #render(renderer: WebGLRenderer, scene: Object3D, camera: Camera, box: Vector4): void {
    const { autoClear, autoClearColor, autoClearDepth, shadowMap } = renderer;
    const { needsUpdate } = shadowMap;
    this.#target.scissor.copy(box);
    this.#target.scissorTest = true;
    renderer.setRenderTarget(this.#target);
    renderer.autoClear = renderer.autoClearColor = renderer.autoClearDepth = true;
    // The main scene has used up any request for new shadows, or has yet to. A light's own flags still count.
    shadowMap.needsUpdate = true;
    try {
      renderer.render(scene, camera);
    } finally {
      renderer.autoClear = autoClear;
      renderer.autoClearColor = autoClearColor;
      renderer.autoClearDepth = autoClearDepth;
      shadowMap.needsUpdate = needsUpdate;
    }
  }

  dispose(): void {
    for (const owned of [this.#target, this.#grading]) owned.dispose();
  }
}
