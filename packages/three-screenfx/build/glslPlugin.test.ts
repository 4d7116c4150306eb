import { expect, test } from "vitest";
import { minify } from "./glslPlugin.ts";

test("minifying keeps directives on their lines, and words and signs apart", () => {
  const source = `uniform vec2 size; // In pixels.
#define HALF (0.5 * size) /* Not a macro with arguments. */
float f(float a) {
  a = a - -1.0 + ++a;
  return .5 * (a + HALF.x);
}`;
  expect(minify(source)).toBe(
    "uniform vec2 size;\n#define HALF (0.5 * size)\nfloat f(float a){a=a- -1.0+ ++a;return .5*(a+HALF.x);}",
  );
});
