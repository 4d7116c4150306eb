import { expect, test } from "./fixtures.js";

/** Asserts that every number in a record, however nested, is at most `limit`, and names those that are not. */
export function expectAtMost(values, limit, path = "") {
  if (typeof values !== "object") return expect.soft(values, path).toBeLessThanOrEqual(limit);
  expect(Object.keys(values), path).not.toHaveLength(0);
  for (const [key, value] of Object.entries(values)) expectAtMost(value, limit, `${path}/${key}`);
}

/** Asserts that each number, such as a pixel's channels, is within `tolerance` of the one expected. */
export function expectNear(actual, expected, tolerance = 1) {
  const errors = expected.map((value, index) => Math.abs(actual[index] - value));
  expect.soft(Math.max(...errors), `[${actual}] against [${expected}]`).toBeLessThanOrEqual(tolerance);
}

/** The first revision of three in which each feature works as these tests use it. */
const SINCE = { setEffects: 182, reversedDepth: 183, "setEffects depth": 187 };

/** Skips the test on a three that is too old for any of `features`. */
export async function skipWithout(run, ...features) {
  const since = Math.max(...features.map((feature) => SINCE[feature] ?? 0));
  test.skip(since > 0 && (await run(({ THREE }) => Number.parseInt(THREE.REVISION, 10))) < since);
}
