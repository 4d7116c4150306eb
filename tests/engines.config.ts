import { defineConfig } from "@playwright/test";
import base from "./playwright.config.js";

/** The fixtures read it too, and open the lab in that browser. */
const engine = process.env.LAB_BROWSER as "firefox" | "webkit";

// Engines differ in what shaders compute, and in how they deal out keys and pointers.
const pixels = { name: engine, testDir: "pixels", grepInvert: /@slow/ };
const input = {
  name: `${engine}-input`,
  testDir: "safety",
  testMatch: "{pauseInput,portalInput,firstPerson}.spec.ts",
  grepInvert: /@chromium/,
  // Locking the pointer needs the display's focus, so these run first and alone.
  workers: 1,
};

export default defineConfig({
  ...base,
  use: { ...base.use, browserName: engine },
  // The WebKit page has no keyboard.
  projects: engine === "webkit" ? [pixels] : [input, { ...pixels, dependencies: [input.name] }],
});
