import type { Texture } from "three";
import { isCanvasLike, samplesAsSrgb } from "../../core/encoding.js";
import type { Frame } from "../../core/Frame.js";
import { TextureSlot } from "../../core/TextureSlot.js";
import type { View } from "../../core/View.js";

/** Sets `cover.glsl` to show a texture across the view, fitted as CSS `cover`. */
export class CoverSlot {
  readonly #slot = new TextureSlot();
  readonly uniforms = {
    ...this.#slot.uniforms,
    leastAlpha: { value: 0 },
    hasSource: { value: false },
    sourceIsSrgb: { value: false },
    sourceIsDisplayed: { value: false },
    sourceIsStraight: { value: false },
  };

  /** Points the uniforms at a texture. Returns false while it has no picture, and black shows. */
  bind(texture: Texture | null, { renderer, spaces }: Frame, view: View): boolean {
    const { uniforms } = this;
    uniforms.hasSource.value = this.#slot.bind(texture, renderer);
    const bound = uniforms.map.value;
    if (!bound) return false;
    const { size } = this.#slot;
    const texelsPerSide = Math.min(size.x / view.size.x, size.y / view.size.y);
    this.#slot.rescale(0.5, (texelsPerSide * view.size.x) / size.x, (texelsPerSide * view.size.y) / size.y);
    this.#slot.setLevel(Math.log2(texelsPerSide * view.pixel));
    uniforms.sourceIsSrgb.value = samplesAsSrgb(bound, spaces.display);
    // Else the web page would show through the clear parts of a source, in a game whose canvas is opaque.
    uniforms.leastAlpha.value = renderer.getClearAlpha() < 1 ? 0 : 1;
    uniforms.sourceIsDisplayed.value = isCanvasLike(bound);
    uniforms.sourceIsStraight.value = !bound.premultiplyAlpha && !bound.isRenderTargetTexture;
    return true;
  }

  /** Lets go of the texture. */
  release(): void {
    this.#slot.release();
  }
}
