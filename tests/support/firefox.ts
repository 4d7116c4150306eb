import puppeteer from "puppeteer-core";
import which from "which";

/** A stock Firefox, named by FIREFOX_PATH or found on PATH. Playwright cannot drive the ESR, so Puppeteer does. */
export function launchFirefox() {
  const executablePath =
    process.env.FIREFOX_PATH ??
    ["firefox-esr", "firefox"].map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath) throw new Error("Install Firefox (Debian's firefox-esr will do), or set FIREFOX_PATH");
  return puppeteer.launch({
    browser: "firefox",
    executablePath,
    // Headless, it has no WebGL on Linux. `npm run test:firefox` supplies a display through Xvfb.
    headless: false,
    // Firefox otherwise refuses WebGL on a software renderer.
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
}
