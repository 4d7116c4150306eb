import fc from "fast-check";
import { expect, test } from "vitest";
import { ScreenFx } from "../index.js";
import { plan } from "./plan.js";

const SEED = 20270102;

const stage = (previousCalls = 1, samplers = 0, more = {}) => ({
  readsFrameNow: false,
  isBlended: false,
  chunk: { previousCalls, samplers },
  ...more,
});
const sizes = (...args) => plan(...args).map((draw) => draw.length);

const anyStages = fc.array(
  fc.record({
    readsFrameNow: fc.nat(4).map((value) => value === 0),
    isBlended: fc.nat(9).map((value) => value === 0),
    variantPatch: fc.nat(9).map((value) => (value === 0 ? {} : null)),
    chunk: fc.record({ previousCalls: fc.constantFrom(0, 1, 1, 1, 2, 2, 3, 15, 225), samplers: fc.nat(6) }),
  }),
  { maxLength: 40, size: "max" },
);

/** The stage runs and texture reads of one pixel, found by making every call. */
function countWork(draw) {
  if (draw.length === 0) return 1;
  let work = 1;
  for (let call = 0; call < draw.at(-1).chunk.previousCalls; call++) work += countWork(draw.slice(0, -1));
  return work;
}

test(`any mix keeps its order, within 16 samplers, at no more than the cost of a draw each (seed ${SEED})`, () => {
  fc.assert(
    fc.property(anyStages, (stages) => {
      const draws = plan(stages);
      expect(draws.flat().map((each) => stages.indexOf(each))).toEqual([...stages.keys()]);
      for (const draw of draws) {
        expect(draw.reduce((sum, { chunk }) => sum + chunk.samplers, 1)).toBeLessThanOrEqual(16);
        const apart = draw.reduce((sum, each) => sum + countWork([each]) + 3, 0);
        if (draw.length > 0) expect(countWork(draw) + 3).toBeLessThanOrEqual(apart);
        // A stage that reads the whole frame needs it drawn.
        expect(draw.slice(1).filter(({ readsFrameNow }) => readsFrameNow)).toEqual([]);
        if (draw.some(({ isBlended, variantPatch }) => isBlended || variantPatch)) expect(draw).toHaveLength(1);
      }
    }),
    { seed: SEED, numRuns: 500 },
  );
});

test("nothing is one copy, and any number of simple stages is one draw", () => {
  expect([sizes([]), sizes(Array(30).fill(stage()))]).toEqual([[0], [30]]);
});

test("a draw is cut at the 17th sampler, and before a stage that would repeat much", () => {
  expect(sizes([stage(1, 5), stage(1, 5), stage(1, 5), stage(1, 1)])).toEqual([3, 1]);
  expect(sizes([stage(), stage(15), stage()])).toEqual([1, 2]);
  expect(sizes(Array(5).fill(stage(2)))).toEqual([2, 2, 1]);
});

test("a hit is one draw, and so are the effects that read one pixel, but for a blur among them", () => {
  const { rush, blasts, shake, hurt, flash, pass } = new ScreenFx();
  rush.effect.fringe = 0.02;
  expect(plan([rush.effect, blasts, shake.effect, hurt.effect, flash.effect])).toHaveLength(1);
  // A cross-fade that has yet to freeze its frame starts a draw of its own.
  const effects = pass.effects.slice(0, -1);
  expect(plan(effects.filter(({ reads }) => reads === "pixel"))).toHaveLength(1);
  expect(plan(effects.filter(({ reads }) => reads !== "anywhere"))).toHaveLength(2);
});
