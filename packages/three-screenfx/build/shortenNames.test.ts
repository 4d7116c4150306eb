import { expect, test } from "vitest";
import { glsl } from "../src/core/glsl.ts";
import { shortenFields, shortenLocals, shortenTopLevel } from "./shortenNames.ts";

test.each([
  [
    "parameters and variables, but no swizzle or call",
    "float f(vec2 x, out float list[2]) { float share = share(x.x); return share; }",
    "float f(vec2 o, out float t[2]) { float r = share(o.x); return r; }",
  ],
  [
    "no name that is also used from outside the function",
    "uniform float edge; void f() { { float edge; } vec2 vUv = vUv * t; float own = edge; }",
    "uniform float edge; void f() { { float edge; } vec2 vUv = vUv * t; float r = edge; }",
  ],
  [
    "no name that a macro uses",
    "#define TAP(o) g(at + o)\nvoid f(vec2 at, vec2 way) { TAP(way); }",
    "#define TAP(o) g(at + o)\nvoid f(vec2 at, vec2 a) { TAP(a); }",
  ],
  [
    "the same name alike in every branch",
    "void f() {\n#ifdef LEAN\nint away = 0;\n#else\nint near, away = 1;\n#endif\ng(away); }",
    "void f() {\n#ifdef LEAN\nint e = 0;\n#else\nint t, e = 1;\n#endif\ng(e); }",
  ],
  [
    "no field of a struct inside the function",
    "void f(int size) { struct Box { int size; } box; box.size = size; }",
    "void f(int e) { struct Box { int size; } t; t.size = e; }",
  ],
])("it shortens locals: %s", (_, source, expected) => {
  expect(shortenLocals(source)).toBe(expected);
});

test("more locals than letters get names of their own", () => {
  const names = Array.from({ length: 60 }, (_, index) => `name${index}`);
  const short = shortenLocals(`void f() { int ${names}; }`).slice("void f() { int ".length, -"; }".length);
  expect(new Set(short.split(",")).size).toBe(60);
});

test("it refuses what it cannot parse", () => {
  expect(() => shortenLocals("void f() { int a =\n#ifdef LEAN\n1\n#else\n2\n#endif\n; }")).toThrow("Expected");
});

test("it shortens fields, unless they are like a swizzle or belong to a uniform", () => {
  const source = "struct Ray { vec3 way; float e, rg; }; float f(Ray way) { return way.way.rg.x + way.e; }";
  expect(shortenFields(source)).toBe(
    "struct Ray { vec3 e; float t, rg; }; float f(Ray way) { return way.e.rg.x + way.t; }",
  );
  expect(shortenFields(`${source} uniform Ray ray;`)).toBe(`${source} uniform Ray ray;`);
});

test("it shortens a chunk's own names, but not those that other code uses", () => {
  const chunk = glsl`uniform vec2 v; const float GAIN = 2.; vec4 cover(vec2 t) { return previous(t + v) * GAIN; }
vec4 stage(vec2 t) { return cover(t); }`;
  expect(shortenTopLevel(chunk).parts.join("_")).toBe(
    `uniform vec2 _v; const float _x = 2.; vec4 _cover(vec2 t) { return _previous(t + _v) * _x; }
vec4 _stage(vec2 t) { return _cover(t); }`,
  );
});
