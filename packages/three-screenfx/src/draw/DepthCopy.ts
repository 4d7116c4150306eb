import {
  RedFormat,
  type TextureDataType,
  UnsignedInt248Type,
  UnsignedIntType,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { createDepthTexture } from "../core/depth/createDepthTexture.js";
import { Depth } from "../core/depth/Depth.js";
import type { Frame } from "../core/Frame.js";
import { createTarget } from "../core/matchTarget.js";
import type { Region } from "../core/Region.js";
import { blit } from "./blit.js";
import type { Canvas } from "./Canvas.js";

/**
 * Whether a canvas's depth has a stencil beside it, or null if no format will match. A blit needs the very format, and
 * WebGL hides it. Each wrong guess would put a warning in the console, so this goes by the engine.
 */
function guessCanvasStencil({ renderer, attributes }: Canvas): boolean | null {
  const gl = renderer.getContext();
  if (attributes.stencil || gl.getParameter(gl.VERSION).includes("Chromium")) return true;
  return gl.getParameter(gl.VENDOR) === "Mozilla" ? null : false;
}

/** Copies the scene's depth into a texture, only where an effect will read it. */
export class DepthCopy {
  readonly #result = new Depth();
  readonly #target = createTarget("Depth", true);
  readonly #viewport = new Vector4();
  /** Undefined until the guess has been tried. */
  #canvasStencil: boolean | null | undefined;

  constructor() {
    // A target must have a colour too. This is the smallest.
    this.#target.texture.format = RedFormat;
  }

  fromBuffer({ renderer }: Frame, buffer: WebGLRenderTarget, region: Region): Depth {
    const { stencilBuffer, depthTexture, width, height } = buffer;
    this.#match(renderer, this.#viewport.set(0, 0, width, height).floor(), stencilBuffer, depthTexture?.type);
    renderer.setRenderTarget(buffer);
    this.#blit(renderer, region);
    return this.#result;
  }

  /** Returns null in a browser that cannot do it. */
  fromCanvas(canvas: Canvas, region: Region): Depth | null {
    const { renderer } = canvas;
    const gl = renderer.getContext();
    const isTrial = this.#canvasStencil === undefined;
    const stencil = isTrial ? guessCanvasStencil(canvas) : this.#canvasStencil;
    this.#canvasStencil = stencil;
    if (typeof stencil !== "boolean") return null;
    this.#match(renderer, this.#viewport.copy(canvas.viewport), stencil);
    canvas.bind();
    // An error of the game's own must not pass for ours.
    if (isTrial) gl.getError();
    this.#blit(renderer, region);
    if (!isTrial || gl.getError() === gl.NO_ERROR) return this.#result;
    this.dispose();
    this.#canvasStencil = null;
    return null;
  }

  dispose(): void {
    this.#target.dispose();
    this.#canvasStencil = undefined;
  }

  /** A multisampled source can be copied only to the same place, so the target reaches from the origin. */
  #match(renderer: WebGLRenderer, viewport: Vector4, stencil: boolean, sourceType?: TextureDataType): void {
    const target = this.#target;
    const type = sourceType ?? (stencil ? UnsignedInt248Type : UnsignedIntType);
    const width = Math.max(viewport.x + viewport.width, 1);
    const height = Math.max(viewport.y + viewport.height, 1);
    const isSameSize = target.width === width && target.height === height;
    if (!isSameSize || target.depthTexture?.type !== type || target.stencilBuffer !== stencil) {
      target.dispose();
      target.setSize(width, height);
      target.stencilBuffer = stencil;
      target.depthTexture = createDepthTexture(width, height, stencil, type);
    }
    renderer.initRenderTarget(target);
    this.#result
      .set(target.depthTexture)
      .window.set(viewport.width / width, viewport.height / height, viewport.x / width, viewport.y / height);
  }

  #blit(renderer: WebGLRenderer, region: Region): void {
    blit(renderer, this.#target, region, this.#viewport, renderer.getContext().DEPTH_BUFFER_BIT);
  }
}
