import { defineConfig } from "vite";

/** Another version of three, as aliased in package.json, for every importer: the host's cap on it does not apply. */
const three = process.env.THREE_ALIAS;

export default defineConfig({
  server: { hmr: false, watch: null, strictPort: true },
  // Listed pages are scanned up front. A dependency found later would reload the page in mid-test.
  optimizeDeps: { entries: [three ? "lab/index.html" : "*/index.html", "lab/bridge.ts"] },
  ...(three && {
    cacheDir: `node_modules/.vite-${three}`,
    resolve: { alias: { three }, dedupe: [three] },
  }),
});
