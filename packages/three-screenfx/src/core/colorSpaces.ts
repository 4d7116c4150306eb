import { ColorManagement, Matrix3, SRGBColorSpace, SRGBTransfer, type WebGLRenderer } from "three";

/** What the numbers in a frame's pictures mean. Equal ones are the same object. */
export interface ColorSpaces {
  /** The colour space of the frame, and of the pictures between draws. */
  readonly input: string;
  /** That which the last draw writes. */
  readonly output: string;
  /** That of displayed values. It is `input` too where the frame is a finished picture. */
  readonly display: string;
  /** Whether displayed values are a colour times its alpha, as a canvas wants. Composers encode the product instead. */
  readonly isPremultiplied: boolean;
}

const known: ColorSpaces[] = [];

function intern(input: string, output: string, display: string, isPremultiplied: boolean): ColorSpaces {
  for (let index = 0; index < known.length; index++) {
    const each = known[index];
    const isSame = each.input === input && each.output === output && each.display === display;
    if (isSame && each.isPremultiplied === isPremultiplied) return each;
  }
  return known[known.push({ input, output, display, isPremultiplied }) - 1];
}

export const hasCurve = (space: string): boolean => ColorManagement.getTransfer(space) === SRGBTransfer;

/** For drawing over a canvas. */
export const canvasSpaces = ({ outputColorSpace }: WebGLRenderer, isPremultiplied: boolean): ColorSpaces =>
  intern(outputColorSpace, outputColorSpace, outputColorSpace, isPremultiplied);

/** For a buffer that holds sRGB numbers. */
export const encodedSpaces = (): ColorSpaces => intern(SRGBColorSpace, SRGBColorSpace, SRGBColorSpace, false);

/** For a buffer that holds linear light, drawn into another or onto the screen. */
export function linearSpaces(
  { outputColorSpace }: WebGLRenderer,
  toScreen = false,
  isPremultiplied = false,
): ColorSpaces {
  const linear = ColorManagement.workingColorSpace;
  const display = hasCurve(outputColorSpace) ? SRGBColorSpace : linear;
  return intern(linear, toScreen ? outputColorSpace : linear, display, isPremultiplied);
}

/** The GLSL matrix from one colour space's primaries to another's, by three's own definitions. Empty if they are equal. */
export function primariesMatrix(from: string, to: string): string {
  const [source, target] = [ColorManagement.spaces[from], ColorManagement.spaces[to]];
  if (`${source.primaries}` === `${target.primaries}`) return "";
  return `mat3(${new Matrix3().multiplyMatrices(target.fromXYZ, source.toXYZ).elements})`;
}
