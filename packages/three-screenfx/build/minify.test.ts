import { expect, test } from "vitest";
import { minify } from "./minify.ts";

test("minifying keeps directives on their lines, and words and signs apart", () => {
  const source = `uniform vec2 size; // In pixels.
#define HALF (0.5 * size) /* Not a macro with arguments. */
float f(float a) {
  a = a - -1.0 + ++a;
  return .5 * (a + HALF.x);
}`;
  expect(minify(source)).toBe(
    "uniform vec2 size;\n#define HALF (.5 * size)\nfloat f(float a){a=a- -1.+ ++a;return .5*(a+HALF.x);}",
  );
});

test("minifying keeps each number's value and type", () => {
  expect(minify("f(10.0, 0.0, .0, 0.50, 100., 20, 1.5e10, 0.f)")).toBe("f(10.,0.,0.,.5,100.,20,1.5e10,0.f)");
});
