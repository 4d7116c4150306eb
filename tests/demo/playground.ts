import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect } from "./fixtures.js";

/** A still scene on a small canvas is drawn once for each change, which is all that SwiftShader has time for. */
export const STILL_AND_SMALL = { reducedMotion: "reduce", deviceScaleFactor: 0.25 };

/** A colour picker has a canvas too. */
export const CANVAS = "canvas[data-engine]";

export const PHONE = { width: 360, height: 740 };

export const EFFECTS = "blur barrier iris invert glitch portal blast fade wipe cross-fade hurt shake rush grade".split(
  " ",
);

export const allowFlashes = (page) => page.getByRole("button", { name: "Show them" }).click();
export const control = (page, name) => page.getByLabel(name, { exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);

export async function type(page, name, value) {
  await control(page, name).fill(String(value));
  await control(page, name).press("Enter");
}

/** What every control shows, by its name. */
export async function controlValues(page) {
  await control(page, "split").waitFor();
  return page.locator(".settings :is(input, select):not([aria-label^=Pick])").evaluateAll((inputs) => {
    const shown = ({ type, checked, value }) =>
      type === "checkbox" ? checked : type === "text" && !value.startsWith("#") ? Number(value) : value;
    return Object.fromEntries(inputs.map((input) => [input.ariaLabel, shown(input)]));
  });
}

export const file = (name, mimeType, buffer) => ({ name, mimeType, buffer: Buffer.from(buffer) });

export const VIDEO = file("clip.webm", "video/webm", readFileSync(new URL("red-then-blue.webm", import.meta.url)));

/** The canvas as the visitor sees it, without what lies over it, as a PNG. */
export const photograph = (page) =>
  page.locator(CANVAS).screenshot({ style: ".split, .messages, .reveal, .out-of-sight { opacity: 0 }" });

/** That picture as rows of [r, g, b] from the top. */
export async function look(page, columns = 8, rows = 4) {
  const png = await photograph(page);
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const middles = (count, length) =>
    Array.from({ length: count }, (_, at) => Math.floor(((at + 0.5) * length) / count));
  const pixel = (index) => [...data.subarray(index * 3, index * 3 + 3)];
  return middles(rows, info.height).map((y) => middles(columns, info.width).map((x) => pixel(y * info.width + x)));
}

/** Waits until the middles of the picture's quarters have these colours, from top left to bottom right. */
export async function expectQuarters(page, ...colours) {
  const near = (colour) => colour.map((channel) => expect.closeTo(channel, -1));
  await expect.poll(async () => (await look(page, 2, 2)).flat(), { timeout: 20_000 }).toEqual(colours.map(near));
}

/** Drags a file over the page, and drops it on the zone for `slot`. */
export async function drop(page, slot, { name, mimeType, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, type, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], name, { type }));
      return transfer;
    },
    [name, mimeType, new Uint8Array(buffer)],
  );
  await page.locator("main").dispatchEvent("dragover", { dataTransfer });
  const zone = page.getByText(`Drop as the ${slot}`);
  await expect(zone).toBeVisible();
  await zone.dispatchEvent("drop", { dataTransfer });
}
