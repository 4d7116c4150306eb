/** One bilinear sample: where, in source texels from the output texel's centre, and its weight. */
export interface Tap {
  offset: number;
  weight: number;
}

/** Sigmas from the middle to the kernel's end. The light beyond, 0.005%, is a sixth of an sRGB step at black. */
const REACH = 3.9;

/** Joins each two neighbouring texels into one bilinear tap, and makes the weights sum to 1. */
function pairUp(first: number, weights: number[]): Tap[] {
  const total = weights.reduce((sum, weight) => sum + weight);
  const taps: Tap[] = [];
  for (let index = 0; index < weights.length; index += 2) {
    const next = weights[index + 1] ?? 0;
    const weight = weights[index] + next;
    taps.push({ offset: first + index + next / weight, weight: weight / total });
  }
  return taps;
}

/** The filter for halving a grid. Unlike a box, a tent keeps a thin line's position, so it cannot shimmer. */
export const TENT = /* @__PURE__ */ pairUp(-1.5, [1, 3, 3, 1]);

/** One tap, on the corner that four texels share, or on one texel's centre. */
export const BOX = /* @__PURE__ */ pairUp(-0.5, [1, 1]);

/** The variance of bilinear enlarging by `factor`, in the finer grid's texels squared. At 2, `TENT`'s too. */
export function tentVariance(factor: number): number {
  return factor > 1 ? factor ** 2 / 6 + 1 / 12 : 0;
}

/** A Gaussian of `sigma` texels, for an output that lies `phase` of a texel past a source texel's centre. */
export function gaussianKernel(sigma: number, phase: number): Tap[] {
  // An even count, since a tap takes two texels at the cost of one.
  const half = Math.max(Math.round(REACH * sigma + 0.25), 2);
  const first = 1 - half - phase;
  const weights = Array.from({ length: 2 * half }, (_, index) => Math.exp(-((first + index) ** 2) / (2 * sigma ** 2)));
  return pairUp(first, weights);
}
