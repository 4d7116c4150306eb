import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

// Runs most pixel tests on each `three-<version>` alias in package.json. Arguments go on to Playwright.
const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
for (const alias of Object.keys(devDependencies).filter((name) => /^three-\d/.test(name))) {
  console.log(alias);
  const { status } = spawnSync(
    "playwright",
    ["test", ...process.argv.slice(2), "--project=pixels", "--grep-invert=@slow|every-effect-mixed|undrawn"],
    {
      env: { ...process.env, THREE_ALIAS: alias },
      stdio: "inherit",
    },
  );
  if (status !== 0) process.exitCode = 1;
}
