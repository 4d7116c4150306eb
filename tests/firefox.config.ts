import { defineConfig } from "@playwright/test";
import base from "./playwright.config.js";

// Read by the fixtures, which then open the lab in Firefox.
process.env.LAB_BROWSER = "firefox";

/** The tests of what the shaders compute, which is where engines differ. */
const testMatch =
  "{formulas,blur,single-draw,every-effect,every-effect-mixed,iris,placement,textures,colors,draws,warm-up}.spec.ts";

export default defineConfig({
  ...base,
  projects: [
    { name: "firefox", testDir: "pixels", testMatch, grepInvert: /beside SMAA|bad input/ },
    // They differ too in how they deal out keys and pointers.
    {
      name: "firefox-input",
      testDir: "safety",
      testMatch: "{pauseInput,portalInput,firstPerson}.spec.ts",
      grepInvert: /@chromium/,
    },
  ],
});
