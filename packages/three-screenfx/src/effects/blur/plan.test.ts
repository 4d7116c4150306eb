import fc from "fast-check";
import { expect, test } from "vitest";
import { LEAST_SIGMA, MAX_TAPS, planBlur } from "./plan.js";

const SEED = 20270102;
const SETTINGS = { seed: SEED, numRuns: 500 };

/** Up to the largest sigma at a pixel ratio of 4, spread evenly over the octaves. */
const sigmas = (least) => fc.integer({ min: 0, max: 1e6 }).map((step) => least * (512 / least) ** (step / 1e6));

/** Splits a bilinear tap at `position`, in texels, between the two texel centres beside it. */
function split(position, weight, into) {
  const left = Math.floor(position - 0.5);
  const share = position - 0.5 - left;
  into.set(left, (into.get(left) ?? 0) + weight * (1 - share));
  into.set(left + 1, (into.get(left + 1) ?? 0) + weight * share);
}

/** The weight of each input pixel in output pixel `pixel` along one axis, traced back as a GPU would sample. */
function trace(steps, axis, pixel) {
  let weights = new Map();
  split((pixel + 0.5) / steps.at(-1)[axis], 1, weights);
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    if (step.along !== axis && step.along !== "both") continue;
    const ratio = step[axis] / (steps[index - 1]?.[axis] ?? 1);
    const before = new Map();
    for (const [texel, weight] of weights) {
      const side = ratio < 1 && texel % 2 === 0 ? -1 : 1;
      for (const tap of step.taps) split((texel + 0.5) * ratio + side * tap.offset, weight * tap.weight, before);
    }
    weights = before;
  }
  return weights;
}

test(`every kernel sums to 1, and fits the shader (seed ${SEED})`, () => {
  fc.assert(
    fc.property(sigmas(LEAST_SIGMA), (sigma) => {
      for (const { taps, along } of planBlur(sigma)) {
        expect(taps.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 12);
        expect(taps.every(({ offset, weight }) => Number.isFinite(offset) && weight >= 0)).toBe(true);
        expect(taps.length ** (along === "both" ? 2 : 1)).toBeLessThanOrEqual(MAX_TAPS);
      }
    }),
    SETTINGS,
  );
});

// Below 0.8 a Gaussian sampled at whole pixels has less variance than its sigma says, and the plan follows it.
test(`at any pixel of any frame, the plan is centred and has the variance asked for (seed ${SEED})`, () => {
  fc.assert(
    fc.property(sigmas(0.8), fc.constantFrom("x", "y"), fc.nat(8191), (sigma, axis, pixel) => {
      const weights = [...trace(planBlur(sigma), axis, pixel)];
      const moment = (power) => weights.reduce((sum, [at, weight]) => sum + weight * (at - pixel) ** power, 0);
      expect(moment(0)).toBeCloseTo(1, 9);
      expect(Math.abs(moment(1)) / sigma).toBeLessThan(0.005);
      // Bilinear enlarging adds a little less on a texel's centre than between two, and the kernel's tails are cut.
      expect(Math.abs(moment(2) / sigma ** 2 - 1)).toBeLessThan(0.06);
    }),
    SETTINGS,
  );
});
