import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { glsl } from "../src/core/glsl.ts";
import { lexGlsl } from "../src/core/lexGlsl.ts";

/** A shader's text, with each `#include "./other.glsl"` replaced by that file's. */
function readShader(path: string): string {
  const readLine = (line: string): string =>
    line.startsWith('#include "') ? readShader(join(dirname(path), line.split('"')[1])) : line;
  return readFileSync(path, "utf8").split("\n").map(readLine).join("\n");
}

/** Drops comments, and all white space that the compiler does not need. */
export function minify(source: string): string {
  const tokens = lexGlsl(source);
  const spaced = tokens.map(({ value, type, space, directive }, index) => {
    const last = tokens[index - 1];
    if (!last || !space) return value;
    if (directive || last.directive) return (space.includes("\n") ? "\n" : " ") + value;
    // Two words would run into one, and so would the signs in `a - -b`.
    const wouldJoin = type === "symbol" ? "+-".includes(value[0]) && last.value === value[0] : last.type !== "symbol";
    return wouldJoin ? ` ${value}` : value;
  });
  return spaced.join("");
}

/**
 * Makes `import chunk from "./x.glsl"` give a `Chunk`, and `"./x.glsl?raw"` minified text. Reading shaders here keeps
 * the lexer out of users' bundles, and their minifiers cannot see inside strings.
 */
export const glslPlugin: Plugin = {
  name: "glsl",
  enforce: "pre",
  load(id) {
    const [path, query] = id.split("?");
    if (!path.endsWith(".glsl")) return null;
    const source = minify(readShader(path));
    return `export default ${JSON.stringify(query === "raw" ? source : glsl(source))}`;
  },
};
