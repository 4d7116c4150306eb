// What sampling a texture gives.
import {
  ColorManagement,
  FloatType,
  HalfFloatType,
  NoColorSpace,
  RGBFormat,
  SRGBTransfer,
  type Texture,
  UnsignedByteType,
} from "three";

/** Display P3 has sRGB's curve too. */
const hasSrgbCurve = (texture: Texture): boolean => ColorManagement.getTransfer(texture.colorSpace) === SRGBTransfer;

/** Whether the GPU turns its stored sRGB numbers into linear light. It decodes only bytes, and no video. */
export function isDecodedByGpu(texture: Texture): boolean {
  return hasSrgbCurve(texture) && texture.type === UnsignedByteType && !("isVideoTexture" in texture);
}

/** Whether a picture samples as sRGB numbers. An untagged image is sRGB all the same. */
export function samplesAsSrgb(texture: Texture): boolean {
  if (hasSrgbCurve(texture)) return "isVideoTexture" in texture;
  return texture.colorSpace === NoColorSpace && texture.type === UnsignedByteType && !texture.isRenderTargetTexture;
}

/** Whether it can hold light brighter than white. three's packed float types all have `RGBFormat`. */
export function isHdr({ type, format }: Texture): boolean {
  return type === HalfFloatType || type === FloatType || (format === RGBFormat && type !== UnsignedByteType);
}
