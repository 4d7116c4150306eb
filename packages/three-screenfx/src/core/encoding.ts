// What sampling a texture gives.
import { FloatType, HalfFloatType, NoColorSpace, RGBFormat, type Texture, UnsignedByteType } from "three";
import { hasCurve } from "./colorSpaces.js";

/** Display P3 has sRGB's curve too. */
const hasSrgbCurve = (texture: Texture): boolean => hasCurve(texture.colorSpace);

/** Whether the GPU turns its stored sRGB numbers into linear light. It decodes only bytes, and no video. */
export function isDecodedByGpu(texture: Texture): boolean {
  return hasSrgbCurve(texture) && texture.type === UnsignedByteType && !("isVideoTexture" in texture);
}

/** Whether it is a render target that holds what a canvas would. */
export const isCanvasLike = (texture: Texture): boolean => texture.userData.isCanvasLike === true;

/** Whether a picture samples as sRGB numbers. An untagged image holds displayed values, whatever those are. */
export function samplesAsSrgb(texture: Texture, display: string): boolean {
  if (hasSrgbCurve(texture)) return "isVideoTexture" in texture;
  const isImage = texture.type === UnsignedByteType && !texture.isRenderTargetTexture;
  return texture.colorSpace === NoColorSpace && isImage && hasCurve(display);
}

/** Whether it can hold light brighter than white. three's packed float types all have `RGBFormat`. */
export function isHdr({ type, format }: Texture): boolean {
  return type === HalfFloatType || type === FloatType || (format === RGBFormat && type !== UnsignedByteType);
}
