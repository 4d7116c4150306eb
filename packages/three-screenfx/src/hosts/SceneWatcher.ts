import type { WebGLRenderer, WebGLRenderTarget } from "three";
import type { LinkedPass } from "./Link.js";
import { wrapMethod } from "./wrapMethod.js";

/** Both composers call a pass with two buffers and then the delta. */
interface ScenePass {
  renderToScreen: boolean;
  render(renderer: WebGLRenderer, a: WebGLRenderTarget, b: WebGLRenderTarget, delta: number, masked: boolean): void;
}

/** Has a pass of ours copy the scene's depth as soon as that is drawn, before a later pass can spoil it. */
export class SceneWatcher {
  #watched: ScenePass | undefined;
  #unwrap: (() => void) | null = null;
  #hasAdvanced = false;

  /** `drawsIntoFirst` says which of its two buffers the composer's scene pass draws into. */
  constructor(
    readonly pass: LinkedPass,
    readonly drawsIntoFirst: boolean,
    readonly source: { readonly endsOnCanvas: boolean },
  ) {}

  /** Watches this scene pass in place of the last, or none. */
  watch(scenePass: ScenePass | undefined): void {
    if (scenePass === this.#watched) return;
    this.#unwrap?.();
    this.#watched = scenePass;
    this.#unwrap = null;
    if (!scenePass) return;
    this.#unwrap = wrapMethod(scenePass, "render", (render) => (renderer, a, b, delta, masked) => {
      render(renderer, a, b, delta, masked);
      if (scenePass.renderToScreen || !this.pass.enabled) return;
      // Where an effect reaches depends on its time.
      this.pass.advance(delta);
      this.#hasAdvanced = true;
      this.pass.compositor.takeDepth(this.drawsIntoFirst ? a : b, this.source.endsOnCanvas);
    });
  }

  /** Starts the pass's frame, unless that was done after the scene. */
  advance(delta: number | undefined): void {
    if (!this.#hasAdvanced) this.pass.advance(delta);
    this.#hasAdvanced = false;
  }
}
