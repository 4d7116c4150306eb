import { BOX, gaussianKernel, type Tap, TENT, tentVariance } from "./kernel.js";

/** One draw: a filter along x, y or both, into a grid whose texels are `x` by `y` pixels. */
export interface Step {
  along: "x" | "y" | "both";
  x: number;
  y: number;
  taps: Tap[];
}

/** The most taps that a step has. */
export const MAX_TAPS = 16;

/** Below this sigma a neighbour's weight is under 1e-8: the picture is unchanged. */
export const LEAST_SIGMA = 0.16;

/**
 * For a sigma in pixels: the grid that is blurred, and the one that the result is stored on, as pixels a texel.
 * The blurred grid is as coarse as thin lines allow, and the stored one as coarse as one bilinear tap can enlarge,
 * each within an 8-bit step. Where they differ, the Gaussian itself doubles the grid.
 */
function levelFor(sigma: number): [blurred: number, stored: number] {
  if (sigma < 3.1) return [1, 1];
  if (sigma < 3.7) return [2, 1];
  if (sigma < 5.5) return [2, 2];
  if (sigma < 10) return [4, 2];
  if (sigma < 14) return [4, 4];
  const blurred = 2 ** Math.floor(Math.log2(sigma / 1.75));
  return [blurred, blurred / 2];
}

/** The draws that make a Gaussian of `sigma` pixels. Enlarging the last one's grid bilinearly completes it. */
export function planBlur(sigma: number): Step[] {
  const [blurred, stored] = levelFor(sigma);
  const steps: Step[] = [];
  // Resampling blurs too. Leaving that much out of the Gaussian hides the changes of level.
  let variance = sigma ** 2 - tentVariance(stored);
  for (let size = 1; size < blurred; size *= 2) {
    // A box moves a line by up to half a pixel, which the widest blurs hide, and takes a quarter of the taps.
    const box = size === 1 && blurred >= 16;
    variance -= box ? 1 / 4 : tentVariance(2) * size ** 2;
    steps.push({ along: "both", x: 2 * size, y: 2 * size, taps: box ? BOX : TENT });
  }
  // A doubled grid's texels lie a quarter to either side of their source's, and the kernel is mirrored to suit.
  const taps = gaussianKernel(Math.sqrt(variance) / blurred, stored < blurred ? 0.25 : 0);
  steps.push({ along: "x", x: stored, y: blurred, taps }, { along: "y", x: stored, y: stored, taps });
  return steps;
}
