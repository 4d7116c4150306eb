/** One bilinear sample: where, in source texels from the output texel's centre, and its weight. */
export interface Tap {
  offset: number;
  weight: number;
}

/** Sigmas from the middle to the kernel's end. The light beyond, 0.01%, is a third of an sRGB step at black. */
export const REACH = 3.7;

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

/** The filter for shrinking by `factor`. Unlike a box, a tent keeps a thin line's position, so it cannot shimmer. */
export function tentKernel(factor: number): Tap[] {
  const first = 0.5 - factor;
  return pairUp(
    first,
    Array.from({ length: 2 * factor }, (_, index) => factor - Math.abs(first + index)),
  );
}

/** The variance of that tent, and of bilinear enlarging by `factor`, in the finer grid's texels squared. */
export function tentVariance(factor: number): number {
  return factor > 1 ? factor ** 2 / 6 + 1 / 12 : 0;
}

/** A Gaussian of `sigma` texels, for an output that lies `phase` of a texel past a source texel's centre. */
export function gaussianKernel(sigma: number, phase: number): Tap[] {
  const reach = Math.max(REACH * sigma, 1);
  const first = Math.ceil(phase - reach) - phase;
  const weights: number[] = [];
  for (let offset = first; offset <= reach; offset++) weights.push(Math.exp(-(offset ** 2) / (2 * sigma ** 2)));
  return pairUp(first, weights);
}
