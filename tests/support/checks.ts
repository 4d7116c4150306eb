import { expect } from "./fixtures.js";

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
