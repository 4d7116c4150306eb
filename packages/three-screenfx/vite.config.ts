import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { compactGlsl } from "./compactGlsl.js";

/** Users' minifiers cannot see inside strings, so shaders are minified here. */
const glsl: Plugin = {
  name: "compact-glsl",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".glsl?raw")) return null;
    return `export default ${JSON.stringify(compactGlsl(readFileSync(id.replace("?raw", ""), "utf8")))}`;
  },
};

export default defineConfig({
  plugins: [glsl],
  build: {
    lib: { entry: ["src/index.ts", "src/react/index.ts"], formats: ["es"] },
    target: "es2022",
    minify: false,
    sourcemap: true,
    rolldownOptions: {
      external: /^(three|postprocessing|react|@react-three)(\/|$)/,
      // With `topLevelVar` off, this spares users' bundles a variable for each named number.
      optimization: { inlineConst: { mode: "all" } },
      // One file a module, so that a user's bundler drops whole effects.
      output: {
        preserveModules: true,
        topLevelVar: false,
        preserveModulesRoot: "src",
        entryFileNames: "[name].js",
        banner: ({ name }) => (name === "react/index" ? '"use client";' : ""),
      },
    },
  },
});
