import type { Effect } from "postprocessing";
import { type Texture, Vector2, Vector4, type WebGLRenderer, type WebGLRenderTarget } from "three";

/** Effects of the postprocessing library, in a list for each pass. */
export type EffectsByPass = readonly (readonly Effect[])[];

export const NO_EFFECTS: EffectsByPass = [];

const viewport = /* @__PURE__ */ new Vector4();

/** What a stage is told about the frame that it is about to draw. The object is reused for every frame. */
export class Frame {
  /** The composer's buffer: the frame's type and multisampling, and the size to draw off screen at. */
  buffer!: WebGLRenderTarget;
  /** The picture's size as the player sees it, in device pixels. */
  readonly size = new Vector2();
  /** For a stage that reads `"frame"`: the picture so far, in linear light. */
  picture!: Texture;
  /** The scene's depth, where the composer has it. */
  depth: Texture | null = null;
  /** The effects that the picture has been through, as far as they are known. */
  upstream = NO_EFFECTS;
  #hasFittedCanvas = false;

  constructor(readonly renderer: WebGLRenderer) {}

  /**
   * Takes in a composer's buffer and depth, and returns false if there is nothing to draw on. `endsOnCanvas` says whether
   * that composer's picture goes to the canvas. If that is unknown, a buffer that once had the canvas's aspect counts so.
   * @internal
   */
  begin(buffer: WebGLRenderTarget, depth: Texture | null, endsOnCanvas?: boolean): boolean {
    const { width, height } = buffer;
    this.buffer = buffer;
    this.picture = buffer.texture;
    // postprocessing hands out a depth texture even with `depthBuffer: false`, and never draws into it.
    this.depth = buffer.depthTexture && !buffer.depthBuffer ? null : depth;

    // A composer that was not resized with its canvas has its picture stretched, which would make ovals of circles.
    const shown = this.renderer.getViewport(viewport).multiplyScalar(this.renderer.getPixelRatio()).floor();
    const roundingError = width + height + shown.width + shown.height;
    const fits = Math.abs(width * shown.height - height * shown.width) <= roundingError;
    this.#hasFittedCanvas ||= fits;
    if (!fits && (endsOnCanvas ?? this.#hasFittedCanvas)) this.size.set(shown.width, shown.height);
    else this.size.set(width, height);
    return width >= 1 && height >= 1 && !this.renderer.getContext().isContextLost();
  }
}
