import { NoColorSpace, SRGBColorSpace, type TextureDataType, UnsignedByteType, type WebGLRenderTarget } from "three";

/** Gives a target a size and a format for linear light. three reallocates it only if something differs. */
export function matchTarget(
  target: WebGLRenderTarget,
  width: number,
  height: number,
  type: TextureDataType,
  samples = 0,
): WebGLRenderTarget {
  const { texture } = target;
  // Eight linear bits band in the dark, so the GPU stores those as sRGB.
  const colorSpace = type === UnsignedByteType ? SRGBColorSpace : NoColorSpace;
  if (texture.type !== type || texture.colorSpace !== colorSpace || target.samples !== samples) {
    target.dispose();
    texture.type = type;
    texture.colorSpace = colorSpace;
    target.samples = samples;
  }
  target.setSize(Math.floor(width), Math.floor(height));
  return target;
}
