import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { layout } from "./src/site/layout.ts";

const root = import.meta.dirname;
const pages = readdirSync(root).filter((file) => file.endsWith(".html"));

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: "./",
  appType: "mpa",
  plugins: [layout],
  resolve: { dedupe: ["three", "postprocessing"] },
  build: {
    // three alone is past the default.
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      input: pages.map((page) => join(root, page)),
      // The benchmark bundles the React entry, whose "use client" matters only to a server.
      checks: { moduleLevelDirective: false },
    },
  },
});
