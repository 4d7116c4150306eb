import { type Texture, Vector4, type WebGLRenderer } from "three";
import { samplesAsSrgb } from "../../core/encoding.js";
import { MeasuredSlot } from "../../core/MeasuredSlot.js";
import type { View } from "../../core/View.js";
import chunk from "./cover.glsl?raw";

/** Shows a texture across the view, fitted as CSS `cover`. */
export class CoverSlot {
  /** GLSL that defines `vec4 otherSide(vec2 uv)`. */
  readonly chunk = chunk;
  readonly #slot = new MeasuredSlot();
  readonly uniforms = {
    ...this.#slot.uniforms,
    mapBounds: { value: new Vector4() },
    mapLevel: { value: 0 },
    hasSource: { value: false },
    sourceIsSrgb: { value: false },
    sourceIsStraight: { value: false },
  };

  /** Points the uniforms at a texture. Returns false while it has no picture, and black shows. */
  bind(texture: Texture | null, renderer: WebGLRenderer, view: View): boolean {
    const { uniforms } = this;
    uniforms.hasSource.value = this.#slot.bind(texture, renderer);
    const bound = uniforms.map.value;
    if (!bound) return false;
    const { size, inset } = this.#slot;
    const texelsPerSide = Math.min(size.x / view.size.x, size.y / view.size.y);
    this.#slot.rescale(0.5, (texelsPerSide * view.size.x) / size.x, (texelsPerSide * view.size.y) / size.y);
    const level = Math.log2(texelsPerSide * view.pixel);
    uniforms.mapLevel.value = level;

    // The filter must not reach into a sheet's next frame.
    const { x, y, z, w } = uniforms.mapBox.value;
    const texels = level > 0 && (bound.generateMipmaps || bound.mipmaps.length > 1) ? 2 ** Math.ceil(level) : 1;
    const across = Math.max(z - texels * inset.x, 0);
    const up = Math.max(w - texels * inset.y, 0);
    uniforms.mapBounds.value.set(x - across, y - up, x + across, y + up);
    uniforms.sourceIsSrgb.value = samplesAsSrgb(bound);
    uniforms.sourceIsStraight.value = !bound.premultiplyAlpha && !bound.isRenderTargetTexture;
    return true;
  }

  /** Lets go of the texture. */
  release(): void {
    this.#slot.release();
  }
}
