import { SRGBColorSpace, UnsignedByteType, type WebGLRenderTarget } from "three";
import type { Frame } from "../core/Frame.js";
import { createTarget, matchTarget } from "../core/matchTarget.js";

/** Whether a composer's buffer can hold a linear picture without costing a resolve, masking it, or banding. */
function isPlain({ samples, stencilBuffer, texture }: WebGLRenderTarget): boolean {
  const bands = texture.type === UnsignedByteType && texture.colorSpace !== SRGBColorSpace;
  return samples === 0 && !stencilBuffer && !bands;
}

/** The render targets that hold the picture between draws. They are the composer's own where those will do. */
export class Intermediates {
  readonly #own = [createTarget("Intermediate.0"), createTarget("Intermediate.1"), createTarget("Layer")];

  /** The target for any but the last of `count` draws. The first must not write the input, nor the last read the output. */
  get(frame: Frame, output: WebGLRenderTarget, toScreen: boolean, draw: number, count: number): WebGLRenderTarget {
    const { buffer, depth } = frame;
    const slot = (toScreen ? draw : count - draw - 1) % 2;
    const offered = slot === 0 ? output : toScreen ? buffer : null;
    if (offered && isPlain(offered) && !(depth && offered.depthTexture === depth)) return offered;
    return this.#sized(slot, frame);
  }

  /** The target for a stage's result before it is blended. */
  layer(frame: Frame): WebGLRenderTarget {
    return this.#sized(2, frame);
  }

  #sized(slot: number, { buffer }: Frame): WebGLRenderTarget {
    return matchTarget(this.#own[slot], buffer.width, buffer.height, buffer.texture.type);
  }

  dispose(): void {
    for (const target of this.#own) target.dispose();
  }
}
