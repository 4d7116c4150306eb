import { Matrix3, RedFormat, type Texture, type WebGLRenderer } from "three";
import { isDecodedByGpu } from "../../core/encoding.js";
import { Fullscreen } from "../../core/Fullscreen.js";
import { createTarget, preciseType } from "../../core/matchTarget.js";
import { TextureSlot } from "../../core/TextureSlot.js";
import smoothMask from "./smoothMask.frag.glsl?raw";

/** Bounds on the copy's longer side. A small mask is enlarged, so that its texture's own filter is what shows. */
const LEAST_SIDE = 256;
const MOST_SIDE = 2048;

/** Keeps a half-float copy of a grey image, with the steps between its 8-bit levels smoothed out. */
export class Mask {
  readonly #slot = new TextureSlot();
  readonly #isSrgb = { value: false };
  readonly shader = new Fullscreen("ScreenFx.Mask", smoothMask, { ...this.#slot.uniforms, isSrgb: this.#isSrgb });
  readonly #target = createTarget("Mask");
  readonly uniforms = { mask: { value: null as Texture | null } };
  /** The image's width and height, in texels. */
  readonly size = this.#slot.size;
  /** What the copy was made from. */
  readonly #copied = { version: 0, matrix: new Matrix3() };

  /** Brings the copy up to date. Returns false while the texture has no picture. */
  bind(texture: Texture, renderer: WebGLRenderer): boolean {
    if (!this.#slot.bind(texture, renderer)) return false;
    const { mask } = this.uniforms;
    const copied = this.#copied;
    const isSame = mask.value && copied.version === texture.version && copied.matrix.equals(texture.matrix);
    // A render target changes without a new version, and a restored context has forgotten the copy.
    if (isSame && !texture.isRenderTargetTexture && renderer.properties.has(mask.value)) return true;
    copied.version = texture.version;
    copied.matrix.copy(texture.matrix);
    const { x, y } = this.size;
    const side = Math.max(x, y);
    const scale = Math.min(Math.max(side, LEAST_SIDE), MOST_SIDE) / side;
    this.#slot.setLevel(Math.max(-Math.log2(scale), 0));
    this.#isSrgb.value = isDecodedByGpu(texture);
    mask.value = Object.assign(this.#target.texture, { format: RedFormat, type: preciseType(renderer) });
    this.#target.setSize(Math.ceil(x * scale), Math.ceil(y * scale));
    this.shader.draw(renderer, this.#target);
    return true;
  }

  release(): void {
    this.#slot.release();
    this.#target.dispose();
    this.uniforms.mask.value = null;
  }
}
