import { defineConfig } from "vite";

export default defineConfig({
  server: { hmr: false, watch: null, strictPort: true },
  // Listed pages are scanned up front. A dependency found later would reload the page in mid-test.
  optimizeDeps: { entries: ["*/index.html"] },
});
