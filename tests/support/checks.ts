import { expect } from "@playwright/test";

/** Each number in a record, however nested, with its path. */
function numbersIn(values, path = ""): [number, string][] {
  if (typeof values !== "object") return [[values, path]];
  expect(Object.keys(values), path).not.toHaveLength(0);
  return Object.entries(values).flatMap(([key, value]) => numbersIn(value, `${path}/${key}`));
}

/** Asserts that every number in a record, however nested, is at most `limit`, and names those that are not. */
export function expectAtMost(values, limit: number) {
  for (const [value, path] of numbersIn(values)) expect.soft(value, path).toBeLessThanOrEqual(limit);
}

/**
 * The control for a test that compares two pictures of an effect, which would also agree if it drew nothing.
 * Each number is the largest difference that an effect made to the plain picture.
 */
export function expectVisible(changes) {
  for (const [change, path] of numbersIn(changes))
    expect.soft(change, `the change made by ${path}`).toBeGreaterThan(10);
}

/** Asserts that each number, such as a pixel's channels, is within `tolerance` of the one expected. */
export function expectNear(actual, expected, tolerance = 1) {
  const errors = expected.map((value, index) => Math.abs(actual[index] - value));
  expect.soft(Math.max(...errors), `[${actual}] against [${expected}]`).toBeLessThanOrEqual(tolerance);
}
