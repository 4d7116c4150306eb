import { CopyPass, Pass } from "postprocessing";
import { Vector2, type WebGLRenderer, type WebGLRenderTarget } from "three";

/** Notes the picture that goes into the effects, so that it can be drawn over a part of their result. */
export class BeforePass extends Pass {
  readonly #copy = new CopyPass();
  readonly #size = new Vector2();
  #picture: WebGLRenderTarget | null = null;

  constructor() {
    super("BeforePass");
    this.needsSwap = false;
    this.#copy.renderToScreen = true;
  }

  override render(_renderer: WebGLRenderer, input: WebGLRenderTarget): void {
    this.#picture = input;
  }

  /** Draws it over a share of the canvas, from the left. Call it after the composer has drawn. */
  cover(renderer: WebGLRenderer, share: number): void {
    if (share === 0) return;
    const { x: width, y: height } = renderer.getSize(this.#size);
    renderer.setScissor(0, 0, share === 1 ? width + 1 : width * share, height + 1);
    renderer.setScissorTest(true);
    this.#copy.render(renderer, this.#picture, null);
    renderer.setScissorTest(false);
  }
}
