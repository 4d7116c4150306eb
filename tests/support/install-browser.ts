import { execSync } from "node:child_process";
import { chromiumPath } from "./browser.js";

// Debian's package serves machines that cannot reach Playwright's download.
const fromDebian = "apt-get update && apt-get install -y chromium";
if (!chromiumPath) execSync(`playwright install --with-deps chromium || (${fromDebian})`, { stdio: "inherit" });
