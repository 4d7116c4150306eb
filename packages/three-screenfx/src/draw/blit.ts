import type { Vector4, WebGLRenderer, WebGLRenderTarget } from "three";
import type { Region } from "../core/Region.js";

/** Each copy has a cost of its own, so more boxes than this are copied as one. */
export const MOST_COPIES = 4;

/** Copies a region from what is bound to the same place in a target. The region's picture spans `viewport`. */
export function blit(
  renderer: WebGLRenderer,
  target: WebGLRenderTarget,
  region: Region,
  viewport: Vector4,
  mask: number,
  isReadNext = false,
): void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const source = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
  renderer.setRenderTarget(target);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
  const { x, y, width, height } = viewport;
  const count = region.select(MOST_COPIES);
  const { selected, size } = region;
  for (let at = 0; at < 4 * count; at += 4) {
    const left = x + Math.floor((selected[at] * width) / size.x);
    const bottom = y + Math.floor((selected[at + 1] * height) / size.y);
    const right = x + Math.ceil((selected[at + 2] * width) / size.x);
    const top = y + Math.ceil((selected[at + 3] * height) / size.y);
    // ANGLE puts a whole multisampled copy off until its result is read, and lets a clear overtake it. A copy in two parts is made at once.
    const split = isReadNext || !region.isWhole ? bottom : (bottom + top) >> 1;
    if (split > bottom) gl.blitFramebuffer(left, bottom, right, split, left, bottom, right, split, mask, gl.NEAREST);
    gl.blitFramebuffer(left, split, right, top, left, split, right, top, mask, gl.NEAREST);
  }
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING));
}
