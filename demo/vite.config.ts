import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { layout } from "./src/site/layout.ts";

const root = import.meta.dirname;
const pages = readdirSync(root).filter((file) => file.endsWith(".html"));

/** The manual links to its own folder. A web server answers with the index, but Vite's does not for `public`. */
const folderIndexes: Plugin = {
  name: "folder-indexes",
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      request.url = request.url?.replace(/^\/(manual|api)\/(?=$|\?)/, "$&index.html");
      next();
    });
  },
};

export default defineConfig({
  // Relative addresses let the site be served from any folder.
  base: "./",
  appType: "mpa",
  plugins: [layout, folderIndexes],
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
