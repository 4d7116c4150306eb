import { RGBAFormat, RGBFormat, type Texture, Vector4, type WebGLRenderer, WebGLRenderTarget } from "three";
import { type ColorSpaces, canvasSpaces } from "../core/colorSpaces.js";
import type { Frame } from "../core/Frame.js";
import type { Surface } from "../core/Fullscreen.js";
import { createTarget, preciseType } from "../core/matchTarget.js";
import type { Region } from "../core/Region.js";
import { blit, MOST_COPIES } from "./blit.js";
import { findOutputBuffer } from "./findOutputBuffer.js";

const scratch = /* @__PURE__ */ new Vector4();

/** A renderer's finished picture, within its current viewport: something to copy from and to draw over. */
export class Canvas implements Surface {
  /** In device pixels, as of `enter`. */
  readonly viewport = new Vector4();
  readonly attributes: WebGLContextAttributes;
  /** Holds the picture for effects to read. */
  readonly copyTarget = createTarget("Canvas");
  /** Never allocated: it describes the canvas to an effect that draws a second scene. */
  readonly #likeness: WebGLRenderTarget;
  #outputBuffer: WebGLRenderTarget | null | undefined;
  /** The renderer's state, as `enter` found it. */
  readonly #found = { target: null as WebGLRenderTarget | null, face: 0, level: 0, autoReset: true, isRounded: false };

  constructor(readonly renderer: WebGLRenderer) {
    this.attributes = renderer.getContext().getContextAttributes() ?? {};
    const { antialias, stencil } = this.attributes;
    const type = preciseType(renderer);
    this.#likeness = new WebGLRenderTarget(1, 1, { type, samples: antialias ? 4 : 0, stencilBuffer: stencil });
  }

  /** Allowing for alpha doubles the cost of a conversion, so an opaque canvas does without. */
  get spaces(): ColorSpaces {
    const { renderer, attributes } = this;
    return canvasSpaces(renderer, attributes.premultipliedAlpha !== false && renderer.getClearAlpha() < 1);
  }

  /** The renderer's own buffer for scenes, if it has one. Known once `enter` has been called. */
  get outputBuffer(): WebGLRenderTarget | null {
    return this.#outputBuffer ?? null;
  }

  /** Starting in that buffer keeps our draws out of the renderer's effects and tone mapping. */
  get entry(): WebGLRenderTarget | null {
    return this.outputBuffer;
  }

  /** Notes the renderer's state and viewport. `leave` must follow. */
  enter(): void {
    const { renderer, viewport } = this;
    const found = this.#found;
    found.target = renderer.getRenderTarget();
    found.face = renderer.getActiveCubeFace();
    found.level = renderer.getActiveMipmapLevel();
    found.autoReset = renderer.info.autoReset;
    // Our draws add to the game's counts, and must not start them afresh.
    renderer.info.autoReset = false;

    if (found.target) renderer.setRenderTarget(null);
    if (this.#outputBuffer === undefined) this.#outputBuffer = findOutputBuffer(renderer);
    // At a fractional pixel ratio, `setViewport` rounds where `setRenderTarget` rounds down.
    renderer.getViewport(scratch).multiplyScalar(renderer.getPixelRatio()).floor();
    found.isRounded = !renderer.getCurrentViewport(viewport).equals(scratch);
    const { drawingBufferWidth, drawingBufferHeight } = renderer.getContext();
    if (viewport.x + viewport.width === drawingBufferWidth + 1) viewport.width--;
    if (viewport.y + viewport.height === drawingBufferHeight + 1) viewport.height--;
  }

  /** Puts the renderer's state back. */
  leave(): void {
    const { target, face, level, autoReset } = this.#found;
    this.renderer.info.autoReset = autoReset;
    if (target) this.renderer.setRenderTarget(target, face, level);
    else this.#bindAsFound();
  }

  /** Makes a frame that of the canvas. `sceneBuffer` is where the scene was drawn, if not there. */
  describe(frame: Frame, sceneBuffer: WebGLRenderTarget | null): void {
    const { width, height } = this.viewport;
    frame.size.copy(frame.pictureSize.set(width, height));
    frame.pixelsAcrossCanvas = this.renderer.getContext().drawingBufferWidth;
    frame.spaces = this.spaces;
    frame.sceneIsOnCanvas = !sceneBuffer;
    frame.buffer = sceneBuffer ?? this.#likeness;
    this.#likeness.setSize(width, height);
  }

  bind(): void {
    this.#bindAsFound();
    this.renderer.state.viewport(this.viewport);
  }

  /** Gives a target the size and format that `copyTo` needs. */
  match(target: WebGLRenderTarget): WebGLRenderTarget {
    // three asks for alpha whatever it is told, but a context of the game's own may have none.
    target.texture.internalFormat = this.attributes.alpha ? "RGBA8" : "RGB8";
    target.texture.format = this.attributes.alpha ? RGBAFormat : RGBFormat;
    target.setSize(this.viewport.width, this.viewport.height);
    return target;
  }

  /** A one-pixel target of the canvas's format. Drawing on the canvas itself would make a browser show it, cleared. */
  createLike(): WebGLRenderTarget {
    const like = this.match(createTarget("WarmUp", true));
    like.setSize(1, 1);
    return Object.assign(like, { samples: this.#likeness.samples, stencilBuffer: this.#likeness.stencilBuffer });
  }

  /** Copies a region into `copyTarget`, and returns its texture. */
  copy(region: Region): Texture {
    this.copyTo(this.match(this.copyTarget), region);
    return this.copyTarget.texture;
  }

  /** Copies a region into the same place in a target that `match` has sized. */
  copyTo(target: WebGLRenderTarget, region: Region): void {
    const { renderer, viewport } = this;
    renderer.initRenderTarget(target);
    this.bind();
    // From a multisampled canvas, a blit resolves only the region. It cannot move it, though.
    if (viewport.x === 0 && viewport.y === 0)
      blit(renderer, target, region, viewport, renderer.getContext().COLOR_BUFFER_BIT, target === this.copyTarget);
    else this.#copyMoved(target.texture, region);
  }

  /** three's own call copies only to a texture's corner. */
  #copyMoved(texture: Texture, region: Region): void {
    const { renderer, viewport } = this;
    const gl = renderer.getContext();
    const { __webglTexture } = renderer.properties.get(texture) as { __webglTexture: WebGLTexture };
    renderer.state.bindTexture(gl.TEXTURE_2D, __webglTexture);
    const count = region.select(MOST_COPIES);
    for (let at = 0; at < 4 * count; at += 4) {
      const { [at]: x, [at + 1]: y, [at + 2]: right, [at + 3]: top } = region.selected;
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, viewport.x + x, viewport.y + y, right - x, top - y);
    }
    renderer.state.unbindTexture();
  }

  #bindAsFound(): void {
    const { renderer } = this;
    renderer.setRenderTarget(null);
    if (!this.#found.isRounded) return;
    renderer.setViewport(renderer.getViewport(scratch));
    renderer.setScissor(renderer.getScissor(scratch));
  }
}
