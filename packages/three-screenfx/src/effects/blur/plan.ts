import {
  BOX_2,
  enlargingVariance,
  gaussianKernel,
  POINT,
  type Shrink,
  type Tap,
  TENT_2,
  TENT_4,
  TRAPEZOID_4,
} from "./kernel.js";

/** One draw: a filter along x, y or both, into a grid whose texels are `x` by `y` pixels. */
export interface Step {
  along: "x" | "y" | "both";
  x: number;
  y: number;
  taps: Tap[];
  /** Whether it turns displayed values into light, which must come before any filtering. */
  decodes?: boolean;
}

/** The most taps that a step has. */
export const MAX_TAPS = 16;

/** Below this sigma a neighbour's weight is under 1e-8: the picture is unchanged. */
export const LEAST_SIGMA = 0.16;

/** Sigmas from the middle to the kernel's end. The light beyond is 0.1%. */
const REACH = 3.2;

/** Where each way of blurring ends, as a sigma in pixels. Past the last, one comes at each doubling of sigma. */
export const LEVEL_CHANGES = [2.75, 3, 4.4, 5.8, 8.5, 11.5, 15, 20, 26];

/**
 * For a sigma in pixels: how the frame is shrunk, and whether the Gaussian then doubles the grid again. The grid is as
 * coarse as thin lines allow, and the result as coarse as one bilinear tap can enlarge, each within two 8-bit steps.
 */
function levelFor(sigma: number): [shrinks: Shrink[], doubles: boolean] {
  const levels: [Shrink[], boolean][] = [
    [[], false],
    [[TENT_2], true],
    [[TENT_2], false],
    [[TENT_2, TENT_2], true],
    [[TENT_2, TENT_2], false],
    [[TENT_4, TENT_2], true],
    [[TENT_4, TENT_2], false],
    [[TRAPEZOID_4, TENT_2], false],
    [[TRAPEZOID_4, TENT_4], true],
  ];
  const halvings = Math.floor(Math.log2(sigma / 26));
  return (
    levels[LEVEL_CHANGES.findIndex((end) => sigma < end)] ?? [
      [TRAPEZOID_4, TENT_4, ...Array(halvings).fill(TENT_2)],
      false,
    ]
  );
}

/** The draws that make a Gaussian of `sigma` pixels. Enlarging the last one's grid bilinearly completes it. */
export function planBlur(sigma: number, isDisplayed: boolean): Step[] {
  const [shrinks, doubles] = levelFor(sigma);
  // Decoding takes a read for each pixel, and a box can be had from the same reads.
  const decodesInBox = isDisplayed && shrinks[0] === TRAPEZOID_4;
  if (decodesInBox) shrinks.splice(0, 1, BOX_2, TENT_2);
  const steps: Step[] = isDisplayed && !decodesInBox ? [{ along: "both", x: 1, y: 1, taps: POINT, decodes: true }] : [];
  // Resampling blurs too. Leaving that much out of the Gaussian hides the changes of level.
  let [blurred, variance] = [1, sigma ** 2];
  for (const shrink of shrinks) {
    variance -= shrink.variance * blurred ** 2;
    blurred *= shrink.factor;
    steps.push({ along: "both", x: blurred, y: blurred, taps: shrink.taps, decodes: shrink === BOX_2 });
  }
  const stored = doubles ? blurred / 2 : blurred;
  const width = Math.sqrt(variance - enlargingVariance(stored)) / blurred;
  // A doubled grid's texels lie a quarter to either side of their source's, and the kernel is mirrored to suit.
  const taps = gaussianKernel(width, Math.max(Math.round(REACH * width + 0.4), 2), doubles ? 0.25 : 0);
  steps.push({ along: "x", x: stored, y: blurred, taps }, { along: "y", x: stored, y: stored, taps });
  return steps;
}
