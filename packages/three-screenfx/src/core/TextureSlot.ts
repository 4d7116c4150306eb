import { Matrix3, type Texture, Vector4, type WebGLRenderer } from "three";
import { rasterizeSvg } from "./rasterizeSvg.js";

export type AnyImage = HTMLImageElement & Partial<HTMLVideoElement & VideoFrame>;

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
    /** The middle and the half size, in uv, of the box around the region. */
    mapBox: { value: new Vector4() },
    /** That box, along an axis where it is shorter than the image, as a sheet's frame is. Else the image's. */
    mapFrame: { value: new Vector4() },
  };
  #texture: Texture | null = null;
  #version = 0;
  #raster: Texture | null = null;

  /** Points the uniforms at a texture. Returns false while it has no picture. */
  bind(texture: Texture | null, renderer: WebGLRenderer): boolean {
    const { map, mapMatrix, mapBox, mapFrame } = this.uniforms;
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
    mapBox.value.set(m[6], m[7], across, up);
    mapFrame.value.set(across < 0.5 ? m[6] : 0.5, up < 0.5 ? m[7] : 0.5, Math.min(across, 0.5), Math.min(up, 0.5));
    return true;
  }

  /** Lets go of the texture, which an idle effect would otherwise upload again after the user has disposed it. */
  release(): void {
    this.#raster?.dispose();
    this.uniforms.map.value = this.#texture = this.#raster = null;
  }
}
