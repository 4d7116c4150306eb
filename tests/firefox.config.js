import { defineConfig } from "@playwright/test";
import base from "./playwright.config.js";

// Read by the fixtures, which then open the lab in Firefox.
process.env.LAB_BROWSER = "firefox";

export default defineConfig({ ...base, projects: [{ name: "firefox", testDir: "pixels" }] });
