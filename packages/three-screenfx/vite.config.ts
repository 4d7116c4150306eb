import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { glslPlugin } from "./build/glslPlugin.ts";

/** shaderkit's lexer is bundled, so that a page needs to name only three and postprocessing in its import map. */
const lexerLicence = `/*! shaderkit\n${readFileSync(new URL("../LICENSE", import.meta.resolve("shaderkit")), "utf8")}*/`;

/** A file for each name that a pattern finds in the modules' paths. */
const fileEach = (pattern: RegExp) => ({ name: (path: string) => path.match(pattern)?.[1], debugName: pattern.source });

/**
 * The built files. Each holds the modules that match, and whatever they import that no earlier file holds. Code of one
 * kind compresses best together, but each effect and controller stands alone, so that a game's bundler can drop it.
 */
const groups = [
  { name: "shaders", test: /\.glsl(\?raw)?$/ },
  { name: "stage", test: /src\/core\/defineStage\.ts$/ },
  { name: "glsl", test: /src\/core\/glsl\.ts$/ },
  { name: "core", test: /src\/core\// },
  fileEach(/src\/(effects\/\w+)\//),
  { name: "pass", test: /src\/hosts\// },
  { ...fileEach(/src\/(controllers\/\w+|ScreenFx)\.ts$/), includeDependenciesRecursively: false },
].map((group, index, all) => ({ ...group, priority: all.length - index }));

export default defineConfig({
  plugins: [glslPlugin],
  build: {
    lib: { entry: { index: "src/index.ts", "react/index": "src/react/index.ts" }, formats: ["es"] },
    target: "es2022",
    minify: false,
    sourcemap: true,
    rolldownOptions: {
      external: /^(three|postprocessing|react|@react-three)(\/|$)/,
      // Parsing the shaders is most of the build, as expected.
      checks: { bundlerTimings: false },
      preserveEntrySignatures: "allow-extension",
      // Inlining would copy a shader into each file that imports it.
      optimization: { inlineConst: false },
      output: {
        codeSplitting: { groups },
        chunkFileNames: "[name].js",
        // With `topLevelVar` off, this spares games' bundles a variable for each named number. Names and lines stay.
        minify: { compress: true, mangle: false, codegen: false },
        topLevelVar: false,
        minifyInternalExports: false,
        banner: ({ name }) => (name === "glsl" ? lexerLicence : name === "react/index" ? '"use client";' : ""),
      },
    },
  },
});
