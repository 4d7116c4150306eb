import {
  DepthFormat,
  DepthStencilFormat,
  DepthTexture,
  type TextureDataType,
  UnsignedInt248Type,
  UnsignedIntType,
} from "three";

/** By default it has the format that three gives a target's own depth buffer. */
export function createDepthTexture(
  width: number,
  height: number,
  stencil: boolean,
  type?: TextureDataType,
): DepthTexture {
  const texture = new DepthTexture(width, height, type ?? (stencil ? UnsignedInt248Type : UnsignedIntType));
  texture.format = stencil ? DepthStencilFormat : DepthFormat;
  return texture;
}
