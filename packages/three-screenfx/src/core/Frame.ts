import type { Effect } from "postprocessing";
import type { Texture, WebGLRenderer, WebGLRenderTarget } from "three";

/** What a stage is told about the frame that it is about to draw. The object is reused: do not keep it. */
export interface Frame {
  renderer: WebGLRenderer;
  /** The composer's buffer: the frame's size, type and multisampling. */
  buffer: WebGLRenderTarget;
  /** For a stage that reads `"frame"`: the picture so far, in linear light. */
  picture: Texture;
  /** The scene's depth, where the composer has it. */
  depth: Texture | null;
  /** The host's effects that the picture has been through, pass by pass, as far as they are known. */
  upstream: readonly (readonly Effect[])[];
}

/** The host hands out a depth texture even with `depthBuffer: false`. Nothing is ever drawn into that one. */
export function usableDepth(depth: Texture | null, buffer: WebGLRenderTarget): Texture | null {
  return buffer.depthTexture && !buffer.depthBuffer ? null : depth;
}
