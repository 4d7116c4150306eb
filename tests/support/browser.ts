import which from "which";

/** The Chromium named by CHROMIUM_PATH or found on PATH. Undefined leaves the choice to Playwright. */
export const chromiumPath =
  process.env.CHROMIUM_PATH ??
  ["chromium", "chromium-browser", "google-chrome"].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** SwiftShader draws the same pixels on every machine, which the golden images need. */
export const launchOptions = {
  executablePath: chromiumPath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};
