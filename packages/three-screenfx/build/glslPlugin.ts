import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { glsl } from "../src/core/glsl.ts";
import { minify } from "./minify.ts";
import { shortenFields, shortenLocals, shortenTopLevel } from "./shortenNames.ts";

/** A shader's text, with each `#include "./other.glsl"` replaced by that file's. */
function readShader(path: string): string {
  const readLine = (line: string): string =>
    line.startsWith('#include "') ? readShader(join(dirname(path), line.split('"')[1])) : line;
  return readFileSync(path, "utf8").split("\n").map(readLine).join("\n");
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
    const source = shortenLocals(minify(readShader(path)));
    // Raw text is joined to other text as the game runs, so all that it declares outside a function keeps its name.
    const shader = query === "raw" ? source : shortenTopLevel(glsl(shortenFields(source)));
    return `export default ${JSON.stringify(shader)}`;
  },
};
