import { Matrix3, type Texture, Vector2, Vector4, type WebGLRenderer } from "three";
import { type AnyImage, imageSize } from "./imageSize.js";
import { rasterizeSvg } from "./rasterizeSvg.js";

const HAVE_CURRENT_DATA = 2;

/** False while a texture is loading, when binding it would make three warn. */
function hasPicture(texture: Texture, renderer: WebGLRenderer): boolean {
  const image = texture.image as AnyImage | null;
  if (image?.complete === false) return false;
  // An image may be closed or dropped once three has uploaded it.
  if (!image || !(image.videoWidth ?? image.displayWidth ?? image.width * image.height)) {
    return renderer.properties.has(texture.source);
  }
  if (texture.isRenderTargetTexture) return true;
  // three uploads nothing until it is told to, and hears of a video only when a new frame is shown.
  texture.needsUpdate = !texture.version && (image.readyState ?? HAVE_CURRENT_DATA) >= HAVE_CURRENT_DATA;
  return texture.version > 0;
}

/**
 * Binds a user's texture for a chunk, as three would draw it on a quad. The part of the image that the texture's
 * matrix puts on that quad is its region: all of it, one frame of a sheet, or several repeats.
 */
export class TextureSlot {
  readonly uniforms = {
    map: { value: null as Texture | null },
    /** From a place on the quad, -0.5 to 0.5, to the image's uv. */
    mapMatrix: { value: new Matrix3() },
    /** The mip level, and the least and greatest uv to sample there. `setLevel` sets them. */
    mapLevel: { value: 0 },
    mapBounds: { value: new Vector4() },
  };
  /** The region's width and height in texels. */
  readonly size = new Vector2();
  /** The middle and the half size, in uv, of a sheet's frame, or else of the whole image. */
  readonly frame = new Vector4();
  /** Half a texel, in uv. */
  readonly inset = new Vector2();
  /** The middle and the half size, in uv, of the box around the region. */
  readonly #box = new Vector4();
  #texture: Texture | null = null;
  #version = 0;
  #raster: Texture | null = null;

  /** Points the uniforms at a texture. Returns false while it has no picture. */
  bind(texture: Texture | null, renderer: WebGLRenderer): boolean {
    const { map, mapMatrix } = this.uniforms;
    if (!texture || !hasPicture(texture, renderer)) {
      this.release();
      return false;
    }
    if (texture !== this.#texture || texture.version !== this.#version) {
      this.release();
      this.#texture = texture;
      this.#version = texture.version;
      this.#raster = rasterizeSvg(texture);
    }
    map.value = this.#raster ?? texture;

    if (texture.matrixAutoUpdate) texture.updateMatrix();
    const m = mapMatrix.value.copy(texture.matrix).elements;
    m[6] += (m[0] + m[3]) / 2;
    m[7] += (m[1] + m[4]) / 2;
    const across = (Math.abs(m[0]) + Math.abs(m[3])) / 2;
    const up = (Math.abs(m[1]) + Math.abs(m[4])) / 2;
    this.#box.set(m[6], m[7], across, up);
    this.frame.set(across < 0.5 ? m[6] : 0.5, up < 0.5 ? m[7] : 0.5, Math.min(across, 0.5), Math.min(up, 0.5));
    const { x: width, y: height } = imageSize(map.value, renderer);
    this.inset.set(0.5 / width, 0.5 / height);
    this.size.set(
      Math.sqrt((m[0] * width) ** 2 + (m[1] * height) ** 2) || 1,
      Math.sqrt((m[3] * width) ** 2 + (m[4] * height) ** 2) || 1,
    );
    return true;
  }

  /** After `bind`, makes the matrix subtract `origin` from its argument, and scale that by `x` and `y`, first. */
  rescale(origin: number, x: number, y: number): void {
    const m = this.uniforms.mapMatrix.value.elements;
    m[0] *= x;
    m[1] *= x;
    m[3] *= y;
    m[4] *= y;
    m[6] -= (m[0] + m[3]) * origin;
    m[7] -= (m[1] + m[4]) * origin;
  }

  /** After `bind`, sets the mip level, and keeps its filter from reaching into a sheet's next frame. */
  setLevel(level: number): void {
    const { map, mapLevel, mapBounds } = this.uniforms;
    const { generateMipmaps, mipmaps } = map.value as Texture;
    const { x, y, z, w } = this.#box;
    const texels = level > 0 && (generateMipmaps || mipmaps.length > 1) ? 2 ** Math.ceil(level) : 1;
    const across = Math.max(z - texels * this.inset.x, 0);
    const up = Math.max(w - texels * this.inset.y, 0);
    mapLevel.value = level;
    mapBounds.value.set(x - across, y - up, x + across, y + up);
  }

  /** Lets go of the texture, which an idle effect would otherwise upload again after the user has disposed it. */
  release(): void {
    this.#raster?.dispose();
    this.uniforms.map.value = this.#texture = this.#raster = null;
  }
}
