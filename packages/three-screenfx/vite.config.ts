import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Users' minifiers cannot see inside strings, so shaders lose their comments and spacing here. */
const compactGlsl: Plugin = {
  name: "compact-glsl",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".glsl?raw")) return null;
    const source = readFileSync(id.replace("?raw", ""), "utf8")
      .replace(/\/\/.*/g, "")
      .split(/^\s*(#.*)$/m)
      .map((part) => (part.startsWith("#") ? `\n${part}\n` : part.replace(/\s+/g, " ").replace(/ ?([^\w .]) ?/g, "$1")))
      .join("");
    return `export default ${JSON.stringify(source)}`;
  },
};

export default defineConfig({
  plugins: [compactGlsl],
  build: {
    lib: { entry: ["src/index.ts", "src/react/index.ts"], formats: ["es"] },
    target: "es2022",
    minify: false,
    sourcemap: true,
    rolldownOptions: {
      external: /^(three|postprocessing|d3-ease|react|@react-three)(\/|$)/,
      // One file a module, so that a user's bundler drops whole effects.
      output: {
        preserveModules: true,
        preserveModulesRoot: "src",
        entryFileNames: "[name].js",
        banner: ({ name }) => (name === "react/index" ? '"use client";' : ""),
      },
    },
  },
});
