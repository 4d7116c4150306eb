import {
  HalfFloatType,
  NoColorSpace,
  SRGBColorSpace,
  type TextureDataType,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";

/** A render target for `matchTarget` to size. Its name shows in a frame debugger. */
export function createTarget(name: string, depthBuffer = false): WebGLRenderTarget {
  const target = new WebGLRenderTarget(1, 1, { depthBuffer });
  target.texture.name = `ScreenFx.${name}`;
  return target;
}

/** Half float, on a device that can draw to it. */
export function preciseType({ extensions }: WebGLRenderer): TextureDataType {
  const canDraw = extensions.has("EXT_color_buffer_float") || extensions.has("EXT_color_buffer_half_float");
  return canDraw ? HalfFloatType : UnsignedByteType;
}

/** Gives a target a size and a format, by default for linear light. three reallocates it only if something differs. */
export function matchTarget(
  target: WebGLRenderTarget,
  width: number,
  height: number,
  type: TextureDataType,
  samples = 0,
  // Eight linear bits band in the dark, so the GPU stores those as sRGB.
  colorSpace: string = type === UnsignedByteType ? SRGBColorSpace : NoColorSpace,
): WebGLRenderTarget {
  const { texture } = target;
  if (texture.type !== type || texture.colorSpace !== colorSpace || target.samples !== samples) {
    target.dispose();
    texture.type = type;
    texture.colorSpace = colorSpace;
    target.samples = samples;
  }
  target.setSize(Math.floor(width), Math.floor(height));
  return target;
}
