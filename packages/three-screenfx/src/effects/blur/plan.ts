import { BOX_2, enlargingVariance, gaussianKernel, POINT, type Shrink, type Tap, TENT_2, TENT_4 } from "./kernel.js";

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

/** Sigmas from the middle to the kernel's end. The light beyond is 0.05%. */
const REACH = 3.5;

/** From this sigma in pixels, the first shrink may be a box. */
const BOX_HIDDEN = 15;

/**
 * The ways of blurring, each up to a sigma in pixels: how the frame is shrunk, and whether the Gaussian then doubles the
 * grid again. The grid is as coarse as thin lines allow, and the result as coarse as one bilinear tap can enlarge, each
 * within two 8-bit steps. The first shrink only halves, since reading a whole frame in larger strides is slower.
 */
const LEVELS: [end: number, shrinks: Shrink[], doubles: boolean][] = [
  [2.75, [], false],
  [3.7, [TENT_2], true],
  [4.6, [TENT_2], false],
  [6.6, [TENT_2, TENT_2], true],
  [9, [TENT_2, TENT_2], false],
  [15, [TENT_2, TENT_4], true],
  [22, [TENT_2, TENT_4], false],
  [44, [TENT_2, TENT_4, TENT_2], true],
  [88, [TENT_2, TENT_4, TENT_4], true],
];

/** Past the list, each doubling of sigma halves the grid once more. */
function levelFor(sigma: number): [shrinks: Shrink[], doubles: boolean] {
  const [end, shrinks, doubles] = LEVELS.find(([end]) => sigma < end) ?? LEVELS[LEVELS.length - 1];
  const halvings = sigma < end ? 0 : Math.floor(Math.log2(sigma / end)) + 1;
  return [[...shrinks, ...Array(halvings).fill(TENT_2)], doubles];
}

/** The draws that make a Gaussian of `sigma` pixels. Enlarging the last one's grid bilinearly completes it. */
export function planBlur(sigma: number, isDisplayed: boolean): Step[] {
  const [shrinks, doubles] = levelFor(sigma);
  // Decoding takes a read for each pixel, and a box can be had from the same reads.
  const decodesInBox = isDisplayed && sigma >= BOX_HIDDEN;
  if (decodesInBox) shrinks.splice(0, 2, BOX_2, TENT_2, TENT_2);
  const steps: Step[] = isDisplayed && !decodesInBox ? [{ along: "both", x: 1, y: 1, taps: POINT, decodes: true }] : [];
  // Resampling blurs too. Leaving that much out of the Gaussian hides the changes of level.
  let [blurred, variance] = [1, sigma ** 2];
  for (const shrink of shrinks) {
    variance -= shrink.variance * blurred ** 2;
    blurred *= shrink.factor;
    steps.push({ along: "both", x: blurred, y: blurred, taps: shrink.taps, decodes: shrink === BOX_2 });
  }
  // A box uses up some of the allowance for shimmer.
  const stored = doubles || decodesInBox ? blurred / 2 : blurred;
  const width = Math.sqrt(variance - enlargingVariance(stored)) / blurred;
  // A doubled grid's texels lie a quarter to either side of their source's, and the kernel is mirrored to suit.
  const taps = gaussianKernel(
    width,
    Math.max(Math.round(REACH * width + 0.3), width > 0.75 ? 4 : 3),
    stored < blurred ? 0.25 : 0,
  );
  steps.push({ along: "x", x: stored, y: blurred, taps }, { along: "y", x: stored, y: stored, taps });
  return steps;
}
