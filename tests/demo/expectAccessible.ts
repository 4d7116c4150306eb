import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures.js";

/** At this size, axe has no serious finding and nothing scrolls sideways. */
export async function expectAccessible(page, size) {
  await page.setViewportSize(size);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
}
