import { defineConfig } from "@playwright/test";
import quick from "../playwright.config.js";

export default defineConfig({
  ...quick,
  timeout: 900_000,
  reporter: "list",
  outputDir: "../test-results",
  webServer: { ...quick.webServer, cwd: ".." },
  projects: [{ name: "soak" }],
});
