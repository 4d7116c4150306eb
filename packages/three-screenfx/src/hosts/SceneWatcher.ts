import type { Camera, Object3D, WebGLRenderer, WebGLRenderTarget } from "three";
import type { Layer } from "../draw/SceneDepth.js";
import type { LinkedPass } from "./Link.js";
import { wrapMethod } from "./wrapMethod.js";

/** Both composers call a pass with two buffers and then the delta. */
interface AnyPass {
  renderToScreen: boolean;
  render(renderer: WebGLRenderer, a: WebGLRenderTarget, b: WebGLRenderTarget, delta: number, masked: boolean): void;
}

/** Has a pass of ours copy the depth of each scene before it as soon as that is drawn, before a later pass can spoil it. */
export class SceneWatcher<Pass extends AnyPass> {
  /** The composer's passes before ours, as they last were. */
  #earlier: Pass[] = [];
  #unwraps: (() => void)[] = [];
  #hasAdvanced = false;
  readonly #layer: Layer = { drawCalls: 0 };

  /** `drawsIntoFirst` says which of its two buffers this composer's scene passes draw into. */
  constructor(
    readonly pass: LinkedPass,
    readonly source: { readonly endsOnCanvas: boolean; ownsBuffer(buffer: WebGLRenderTarget): boolean },
    readonly drawsScene: (pass: Pass) => boolean,
    readonly drawsIntoFirst: boolean,
  ) {}

  /** Watches the scene passes among the first `count`, and no others. */
  watch(passes: readonly Pass[], count: number): void {
    let isSame = Math.max(count, 0) === this.#earlier.length;
    for (let index = 0; isSame && index < count; index++) isSame = passes[index] === this.#earlier[index];
    if (isSame) return;
    for (const unwrap of this.#unwraps) unwrap();
    this.#earlier = passes.slice(0, Math.max(count, 0));
    this.#unwraps = this.#earlier.filter(this.drawsScene).map(this.#wrap);
  }

  /** Starts the pass's frame, unless that was done after a scene. */
  advance(delta: number | undefined): void {
    if (!this.#hasAdvanced) this.pass.advance(delta);
    this.#hasAdvanced = false;
  }

  readonly #wrap = (scenePass: AnyPass & { scene?: Object3D; camera?: Camera }): (() => void) =>
    wrapMethod(scenePass, "render", (render) => (renderer, a, b, delta, masked) => {
      render(renderer, a, b, delta, masked);
      // A scene pass may serve another composer too.
      if (scenePass.renderToScreen || !this.pass.enabled || !this.source.ownsBuffer(a)) return;
      // Where an effect reaches depends on its time.
      if (!this.#hasAdvanced) this.pass.advance(delta);
      this.#hasAdvanced = true;
      const layer = this.#layer;
      layer.scene = scenePass.scene;
      layer.camera = scenePass.camera;
      layer.drawCalls = renderer.info.render.calls;
      this.pass.compositor.takeDepth(this.drawsIntoFirst ? a : b, layer, this.source.endsOnCanvas);
    });
}
