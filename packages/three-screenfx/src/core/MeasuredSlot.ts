import { type Texture, Vector2, type WebGLRenderer } from "three";
import { imageSize } from "./imageSize.js";
import { TextureSlot } from "./TextureSlot.js";

/** A slot that knows its texture's size, so that a shader with few samples need not work it out for each pixel. */
export class MeasuredSlot extends TextureSlot {
  /** The region's width and height in texels. */
  readonly size = new Vector2();
  /** Half a texel, in uv. */
  readonly inset = new Vector2();

  override bind(texture: Texture | null, renderer: WebGLRenderer): boolean {
    if (!super.bind(texture, renderer)) return false;
    const { x: width, y: height } = imageSize(this.uniforms.map.value as Texture, renderer);
    const m = this.uniforms.mapMatrix.value.elements;
    this.inset.set(0.5 / width, 0.5 / height);
    this.size.set(
      Math.sqrt((m[0] * width) ** 2 + (m[1] * height) ** 2) || 1,
      Math.sqrt((m[3] * width) ** 2 + (m[4] * height) ** 2) || 1,
    );
    return true;
  }

  /** After `bind`, changes the matrix to take `at` where it took `(at - origin) * (x, y)`. */
  rescale(origin: number, x: number, y: number): void {
    const m = this.uniforms.mapMatrix.value.elements;
    m[0] *= x;
    m[1] *= x;
    m[3] *= y;
    m[4] *= y;
    m[6] -= (m[0] + m[3]) * origin;
    m[7] -= (m[1] + m[4]) * origin;
  }
}
