import { NoColorSpace, SRGBColorSpace, UnsignedByteType, type WebGLRenderTarget } from "three";
import type { Frame } from "../core/Frame.js";
import { createTarget, matchTarget } from "../core/matchTarget.js";

/** Whether a composer's buffer can hold a picture without costing a resolve, masking it, banding, or spoiling depth. */
function isPlain({ samples, stencilBuffer, texture, depthTexture }: WebGLRenderTarget, frame: Frame): boolean {
  const bands = texture.type === UnsignedByteType && texture.colorSpace !== SRGBColorSpace && !frame.isDisplayed;
  return samples === 0 && !stencilBuffer && !bands && !(depthTexture && depthTexture === frame.depth.texture);
}

/** The render targets that hold the picture between draws. They are borrowed where those on offer will do. */
export class Intermediates {
  /** The targets that this frame's draws may overwrite, once they have read them. */
  readonly spares: (WebGLRenderTarget | null)[] = [null, null];
  readonly #own = [createTarget("Intermediate.0"), createTarget("Intermediate.1")];
  readonly #layer = createTarget("Layer");

  /** A target other than the one that holds the picture so far. */
  next(frame: Frame): WebGLRenderTarget {
    for (let index = 0; index < this.spares.length; index++) {
      const spare = this.spares[index];
      if (spare && spare.texture !== frame.picture && isPlain(spare, frame)) return spare;
    }
    return this.#like(frame, this.#own[Number(this.#own[0].texture === frame.picture)]);
  }

  /** The target for a stage's result before it is blended. */
  layer(frame: Frame): WebGLRenderTarget {
    return this.#like(frame, this.#layer);
  }

  #like({ picture, pictureSize, isDisplayed }: Frame, target: WebGLRenderTarget): WebGLRenderTarget {
    return matchTarget(target, pictureSize.x, pictureSize.y, picture.type, 0, isDisplayed ? NoColorSpace : undefined);
  }

  dispose(): void {
    for (const target of [...this.#own, this.#layer]) target.dispose();
    this.spares.fill(null);
  }
}
