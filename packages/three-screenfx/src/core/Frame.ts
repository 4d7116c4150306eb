import type { Effect } from "postprocessing";
import {
  type Color,
  ColorManagement,
  type Texture,
  Vector2,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { type ColorSpaces, linearSpaces } from "./colorSpaces.js";
import { Depth, NO_DEPTH } from "./depth/Depth.js";
import { Region } from "./Region.js";

/** Effects of the postprocessing library, in a list for each pass. */
export type EffectsByPass = readonly (readonly Effect[])[];

export const NO_EFFECTS: EffectsByPass = [];

const viewport = /* @__PURE__ */ new Vector4();

/** What a stage is told about the frame that it is about to draw. The object is reused for every frame. */
export class Frame {
  /** A target like the one that the scene was drawn in: its size, type and multisampling. */
  buffer!: WebGLRenderTarget;
  /** Whether the scene was drawn straight on the canvas, where each material tone maps and encodes its own colour. */
  sceneIsOnCanvas = false;
  /** The picture's size as the player sees it, in device pixels. */
  readonly size = new Vector2();
  /** The size of `picture`. It differs from `size` in a composer whose buffers are stretched over the canvas. */
  readonly pictureSize = new Vector2();
  /** How many of its pixels would span the canvas. That is more than its width in one part of a split screen. @internal */
  pixelsAcrossCanvas = 0;
  /** For a stage that reads `"frame"`: the picture so far. It holds displayed values if `isDisplayed`, else linear light. */
  picture!: Texture;
  /** @internal */
  spaces: ColorSpaces;
  /** The scene's depth. A portal replaces it for the effects after it. @internal */
  depth = NO_DEPTH;
  /** Where the frame's effects read depth, and the last of them that does. @internal */
  readonly depthRegion = new Region();
  /** @internal */
  lastDepthReader: object | null = null;
  /** The effects that the picture has been through, as far as they are known. */
  upstream = NO_EFFECTS;
  readonly #givenDepth = new Depth();
  #hasFittedCanvas = false;

  constructor(readonly renderer: WebGLRenderer) {
    this.spaces = linearSpaces(renderer);
  }

  /** Whether the frame is a finished picture, as on a canvas. */
  get isDisplayed(): boolean {
    return this.spaces.input === this.spaces.display;
  }

  /** Turns a colour into the values that are displayed for it, in place. */
  toDisplayed(color: Color): Color {
    return ColorManagement.convert(color, ColorManagement.workingColorSpace, this.spaces.display);
  }

  /** Whether there is anything to draw on. @internal */
  get isDrawable(): boolean {
    return this.pictureSize.x >= 1 && this.pictureSize.y >= 1 && !this.renderer.getContext().isContextLost();
  }

  /**
   * Takes in a composer's buffer. `endsOnCanvas` says whether that composer's picture goes to the canvas. If that is
   * unknown, a buffer that once had the canvas's aspect counts so.
   * @internal
   */
  setBuffer(buffer: WebGLRenderTarget, endsOnCanvas?: boolean): void {
    const { width, height } = buffer;
    this.buffer = buffer;
    this.sceneIsOnCanvas = false;
    this.picture = buffer.texture;
    this.pixelsAcrossCanvas = this.pictureSize.set(width, height).floor().x;

    // A composer that was not resized with its canvas has its picture stretched, which would make ovals of circles.
    const shown = this.renderer.getViewport(viewport).multiplyScalar(this.renderer.getPixelRatio()).floor();
    const roundingError = width + height + shown.width + shown.height;
    const fits = Math.abs(width * shown.height - height * shown.width) <= roundingError;
    this.#hasFittedCanvas ||= fits;
    if (!fits && (endsOnCanvas ?? this.#hasFittedCanvas)) this.size.set(shown.width, shown.height);
    else this.size.copy(this.pictureSize);
  }

  /** Takes in a depth texture that spans the view. @internal */
  setDepth(texture: Texture | null): void {
    // postprocessing hands out a depth texture even with `depthBuffer: false`, and never draws into it.
    this.depth = this.#givenDepth.set(this.buffer.depthTexture && !this.buffer.depthBuffer ? null : texture);
  }
}
