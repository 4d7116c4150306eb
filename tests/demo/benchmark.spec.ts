import { judge } from "../../demo/src/benchmark/judge.js";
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

test("a difference within the noise is not called a win", () => {
  const verdict = (ours, ms, frame) => judge({ ours, frame, copy: 0.1, peer: ms && { ms } }).text;
  expect(verdict(1, 1.07)).toBe("too close to call");
  expect(verdict(0.01, 0.03)).toBe("too close to call");
  // Added to a long frame, these are differences between two noisy times.
  expect(verdict(0.4, 0.9, 16)).toBe("too close to call");
  expect(verdict(-0.02, undefined, 1)).toBe("too small to measure");
  expect(verdict(0.01, 0.6, 1)).toBe("faster");
  expect(verdict(0.4, 0.9, 0.5)).toBe("2.3× faster");
  expect(verdict(1.5, 1)).toBe("1.5× slower");
});
