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
// Keys need the focus too, so the play-through of the site runs last and alone.
const site = {
  ...base.projects.find(({ name }) => name === "demo"),
  name: `${engine}-site`,
  testMatch: "gameEngines.spec.ts",
  dependencies: [pixels.name],
};

export default defineConfig({
  ...base,
  use: { ...base.use, browserName: engine },
  // The WebKit page has too few keys for the input tests.
  projects: engine === "webkit" ? [pixels, site] : [input, { ...pixels, dependencies: [input.name] }, site],
});
