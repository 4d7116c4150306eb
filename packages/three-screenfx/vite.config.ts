import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { glslPlugin } from "./build/glslPlugin.ts";

/** shaderkit's lexer is bundled, so that a page needs to name only three and postprocessing in its import map. */
const lexerLicence = `/*! shaderkit\n${readFileSync(new URL("../LICENSE", import.meta.resolve("shaderkit")), "utf8")}*/`;

export default defineConfig({
  plugins: [glslPlugin],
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
        // npm would leave a node_modules folder out of the package.
        entryFileNames: ({ name }) => (name.includes("node_modules") ? "vendor/shaderkit.js" : "[name].js"),
        banner: ({ name }) =>
          name.includes("node_modules") ? lexerLicence : name === "react/index" ? '"use client";' : "",
      },
    },
  },
});
