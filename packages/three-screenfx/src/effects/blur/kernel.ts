/** One bilinear sample: where, in source texels from the output texel's centre, and its weight. */
export interface Tap {
  offset: number;
  weight: number;
}

/** A filter that shrinks a grid, the same way along both axes. */
export interface Shrink {
  factor: number;
  taps: Tap[];
  /** The blur that it adds, in source texels squared. */
  variance: number;
}

/** Joins each two neighbouring texels into one bilinear tap, and makes the weights sum to 1. */
function pairUp(first: number, weights: number[]): Tap[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  const taps: Tap[] = [];
  for (let index = 0; index < weights.length; index += 2) {
    const weight = weights[index] + weights[index + 1];
    taps.push({ offset: first + index + weights[index + 1] / weight, weight: weight / total });
  }
  return taps;
}

function varianceOf(first: number, weights: number[]): number {
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.reduce((sum, weight, index) => sum + weight * (first + index) ** 2, 0) / total;
}

function shrink(factor: number, weights: number[]): Shrink {
  const first = (1 - weights.length) / 2;
  return { factor, taps: pairUp(first, weights), variance: varianceOf(first, weights) };
}

/** A tent keeps a thin line's position, so it cannot shimmer. It takes one read for each source texel. */
export const TENT_2 = /* @__PURE__ */ shrink(2, [1, 3, 3, 1]);
export const TENT_4 = /* @__PURE__ */ shrink(4, [1, 3, 5, 7, 7, 5, 3, 1]);

/** A box moves a line by up to half a texel, which only a wide blur hides. */
export const BOX_2 = /* @__PURE__ */ shrink(2, [1, 1]);

/** One tap, on a texel's centre. */
export const POINT: Tap[] = [{ offset: 0, weight: 1 }];

/** The variance of bilinear enlarging by `factor`, in the finer grid's texels squared. */
export function enlargingVariance(factor: number): number {
  return factor > 1 ? factor ** 2 / 6 + 1 / 12 : 0;
}

/** A Gaussian of `sigma` texels in `count` taps, for an output that lies `phase` of a texel past a source texel's centre. */
export function gaussianKernel(sigma: number, count: number, phase: number): Tap[] {
  const first = 1 - count - phase;
  const bell = (width: number): number[] =>
    Array.from({ length: 2 * count }, (_, index) => Math.exp(-((first + index) ** 2) / (2 * width ** 2)));
  // Cutting off the tails narrows it. Making up half of that errs least.
  const narrowed = Math.sqrt(varianceOf(first, bell(sigma)));
  return pairUp(first, bell(sigma < 1 ? sigma : sigma * Math.sqrt(sigma / narrowed)));
}
