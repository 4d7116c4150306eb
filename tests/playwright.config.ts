import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

const port = Number(process.env.PORT ?? 4510);

export default defineConfig({
  // Tests run the built package. The `paths` in ./tsconfig.json, which lead to its source, are for editors.
  tsconfig: fileURLToPath(new URL("../tsconfig.base.json", import.meta.url)),
  timeout: 90_000,
  // SwiftShader draws on every core, but compiles on one.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: { baseURL: `http://localhost:${port}`, launchOptions },
  // Killed outright, Vite leaves a lock that can refuse the next run.
  webServer: { command: `vite --port ${port}`, port, gracefulShutdown: { signal: "SIGINT", timeout: 3000 } },
  projects: [
    { name: "pixels", testDir: "pixels" },
    { name: "safety", testDir: "safety" },
    { name: "visual", testDir: "visual" },
    { name: "budget", testDir: "budget", workers: 1 },
    { name: "docs", testDir: "docs" },
    { name: "react", testDir: "react" },
    { name: "consumers", testDir: "consumers" },
    { name: "demo-build", testDir: "demo", testMatch: "build.setup.ts" },
    {
      name: "demo",
      testDir: "demo",
      dependencies: ["demo-build"],
      use: { baseURL: `http://localhost:${port + 1}/some/sub-path/` },
    },
  ],
});
