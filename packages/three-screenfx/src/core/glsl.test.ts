import { expect, test } from "vitest";
import { glsl } from "./glsl.js";

const PLAIN = "vec4 stage(vec2 uv) { return previous(uv); }";

test("it renames all that a chunk declares at the top level, and nothing else", () => {
  const { parts, uniforms } = glsl`precision highp float;
#define TWICE(v) (2.0 * (v))
const float PI = 3.14, TAU = TWICE(PI), r = max(PI, pixelSize);
const float[2] steps = float[2](0.0, 1.0);
struct Wave { float height, r; } wave;
struct Sea { Wave[2] waves; };
float sample(float x) { return x; }
uniform highp vec2 buffer, offsets[2]; // buffer
float lift(Wave it);
float lift(Wave it) { float local = it.height; return local * r; }
vec4 stage(vec2 uv) { return previous(uv + buffer).r * vec4(lift(wave)); }`;
  expect(parts.join("_")).toBe(`precision highp float;
#define _TWICE(v) (2.0 * (v))
const float _PI = 3.14, _TAU = _TWICE(_PI), _r = max(_PI, pixelSize);
const float[2] _steps = float[2](0.0, 1.0);
struct _Wave { float height, r; } _wave;
struct _Sea { _Wave[2] waves; };
float _sample(float x) { return x; }
uniform highp vec2 _buffer, _offsets[2]; 
float _lift(_Wave it);
float _lift(_Wave it) { float local = it.height; return local * _r; }
vec4 _stage(vec2 uv) { return _previous(uv + _buffer).r * vec4(_lift(_wave)); }`);
  expect(uniforms).toEqual(["buffer", "offsets"]);
});

test.each([
  ["", 0],
  ["uniform sampler2D a; uniform float b;", 1],
  ["uniform highp usampler2D a, b[3]; vec4 read(sampler2D map) { return vec4(0); }", 4],
  ["const int N = 2; uniform sampler2D a[N];", 15],
  ["uniform sampler2D[4] a;", 15],
  ["// uniform sampler2D a;\n", 0],
])("%j takes %d samplers", (head, count) => {
  expect(glsl(head + PLAIN).samplers).toBe(count);
});

test.each([
  ["none", "vec4 stage(vec2 uv) { return vec4(0); /* previous(uv) */ }", 0],
  ["an early return", "vec4 stage(vec2 uv) { if (uv.x > 0.5) return previous(uv); return previous(-uv); }", 2],
  [
    "a helper",
    "vec4 f(vec2 a) { return previous(a) + previous(-a); } vec4 stage(vec2 uv) { return f(uv) + f(uv); }",
    4,
  ],
  [
    "a helper after its prototype",
    "vec4 f(vec2 a); vec4 stage(vec2 uv) { return f(uv) + f(uv); } vec4 f(vec2 a) { return previous(a); }",
    2,
  ],
  [
    "a macro inside it",
    "vec4 stage(vec2 uv) {\n#define N 16\nvec4 s; for (int i = 0; i < N; i++) s += previous(uv); return s; }",
    15,
  ],
  [
    "a loop's else",
    "vec4 stage(vec2 uv) { vec4 s; for (;;) if (s.a > 1.) break; else s += previous(uv); return s; }",
    15,
  ],
  [
    "a loop in a macro",
    "#define EACH for (int i = 0; i < 9; i++)\nvec4 stage(vec2 uv) { vec4 s; EACH s += previous(uv); return s; }",
    15,
  ],
  ["an unused helper", `vec4 f(vec2 a) { return previous(a); } ${PLAIN}`, 1],
  ["a macro", "#define TAP(x) previous(uv + x)\nvec4 stage(vec2 uv) { return TAP(0.) + TAP(1.) + TAP(2.); }", 3],
  [
    "a loop",
    "vec4 stage(vec2 uv) { vec4 s; for (int i = 0; i < 9; i++) { uv *= 0.9; s += previous(uv); } return s; }",
    15,
  ],
  ["a loop with no braces", "vec4 stage(vec2 uv) { vec4 s; while (s.a < 1.) s += previous(uv); return s; }", 15],
  ["a call after loops", "vec4 stage(vec2 uv) { do { for (;;) break; } while (false); return previous(uv); }", 1],
])("it counts the calls of previous: %s", (_, source, count) => {
  expect(glsl(source).previousCalls).toBe(count);
});

test("a template's values go into the source", () => {
  expect(glsl`const int N = ${3}; ${PLAIN}`.parts.join("")).toBe(`const int N = 3; ${PLAIN}`);
});

test("a chunk with no stage is refused", () => {
  expect(() => glsl`void mainImage() {}`).toThrow("must define vec4 stage(vec2 uv)");
});
