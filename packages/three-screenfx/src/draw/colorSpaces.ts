import { ColorManagement, Matrix3, SRGBTransfer } from "three";

/** The colour spaces of the numbers that the first draw of a frame reads, and that the last one writes. */
export interface ColorSpaces {
  input: string;
  output: string;
}

/** three's own function blends the curve's two parts. Choosing one is a few instructions quicker. */
const ENCODE_SRGB = `color.rgb = mix(
  pow(color.rgb, vec3(0.41666)) * 1.055 - 0.055, color.rgb * 12.92, lessThanEqual(color.rgb, vec3(0.0031308)));`;

/** GLSL that takes `color` from one colour space to another, by three's own definitions. Empty if they are the same. */
export function convertColor(from: string, to: string): string {
  if (from === to) return "";
  const [source, target] = [ColorManagement.spaces[from], ColorManagement.spaces[to]];
  const { elements } = new Matrix3().multiplyMatrices(target.fromXYZ, source.toXYZ);
  return [
    source.transfer === SRGBTransfer ? "color = sRGBTransferEOTF(color);" : "",
    `${source.primaries}` !== `${target.primaries}` ? `color.rgb = mat3(${elements}) * color.rgb;` : "",
    target.transfer === SRGBTransfer ? ENCODE_SRGB : "",
  ].join("");
}
