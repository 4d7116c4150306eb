import { execSync } from "node:child_process";
import { test } from "@playwright/test";
import { demoFolder } from "./fixtures.js";

test("the demo builds", () => {
  execSync("npm run build", { cwd: demoFolder, encoding: "utf8" });
});
