import { expect, test } from "vitest";
import { compactGlsl } from "./compactGlsl.js";

test("it shortens locals, and spares uniforms, functions, swizzles and the value of each number", () => {
  const source = `uniform vec2 a; // A letter that is taken.
uniform vec2 size;
uniform vec3 taps[2];
float tint(vec4 colour, float r) {
  float gain = r * 10.0 + 0.05 - 1e-6;
  if (r > 0.0) {
    gain += a.x * 100.01;
  }
  return colour.r * gain;
}`;
  expect(compactGlsl(source)).toBe(
    "uniform vec2 a,size;uniform vec3 taps[2];float tint(vec4 b,float c){float d=c*10.+.05-1e-6;if(c>0.){d+=a.x*100.01;}return b.r*d;}",
  );
});
