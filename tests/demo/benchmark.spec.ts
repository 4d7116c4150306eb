import { expectAccessible } from "./expectAccessible.js";
import { expect, test } from "./fixtures.js";
import { press } from "./playground.js";

test("the benchmark waits for its button, then charts each case with its figures", async ({ page }) => {
  await page.goto("benchmark.html?suite=smoke");
  await expect(page.getByRole("table")).toHaveCount(0);
  await press(page, "Run the benchmark");
  await expect(page.getByRole("status")).toContainText(/Measured \d+ cases on .*SwiftShader.*software/, {
    timeout: 60_000,
  });
  const blur = page.getByRole("table", { name: /sigma 4/ });
  await expect(blur.getByRole("row")).toHaveText([/three-screenfx.*dB.* ms/, /dB.* ms/, /a plain copy.* ms/]);

  const times = (await blur.getByRole("cell").allTextContents()).map(Number.parseFloat);
  const widths = await blur.locator(".bar div").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  for (const [index, ms] of times.entries()) {
    expect(widths[index] / Math.max(...widths)).toBeCloseTo(ms / Math.max(...times), 1);
  }
  await expectAccessible(page, { width: 360, height: 740 });
});

test("the benchmark can be stopped, and names a failure", async ({ page }) => {
  await page.goto("benchmark.html?suite=smoke");
  // In one task, so that even the fastest machine cannot finish first.
  await page.evaluate(() => {
    for (const button of document.querySelectorAll("button")) button.click();
  });
  await expect(page.getByRole("status")).toHaveText("Stopped.", { timeout: 30_000 });
  await expect(page.getByRole("button", { name: "Run the benchmark" })).toBeFocused();

  await page.goto("benchmark.html?suite=missing");
  await press(page, "Run the benchmark");
  await expect(page.getByRole("status")).toContainText('The benchmark failed: No suite "missing"');
});
