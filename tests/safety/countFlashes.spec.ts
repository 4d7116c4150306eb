import { expect, test } from "@playwright/test";
import { Picture } from "../lab/Picture.js";
import { countFlashes } from "./countFlashes.js";

const grey = (byte) => [byte, byte, byte];

/** Two seconds of a square, `side` pixels wide in a view of 24, that swaps two colours `hertz` times a second. */
function strobe({ hertz, colors = [grey(0), grey(255)], side = 24 }) {
  const pictures = colors.map((color) => Picture.paint(24, 24, (x, y) => (x < side && y < side ? color : grey(0))));
  return Array.from({ length: 120 }, (_, frame) => pictures[Math.floor((frame * hertz) / 30) % 2]);
}

// sRGB 85 and 95 are luminances of 0.091 and 0.114, and 235 is 0.83. Red is 0.21, as sRGB 127 is.
// biome-ignore format: one case a line
const CASES = [
  ["a strobe of 3 Hz is at the limit", { hertz: 3 }, 3, 0],
  ["a strobe of 10 Hz is over it", { hertz: 10 }, 10, 0],
  ["a change under a tenth is no flash", { hertz: 10, colors: [grey(0), grey(85)] }, 0, 0],
  ["a change over a tenth is one", { hertz: 10, colors: [grey(0), grey(95)] }, 10, 0],
  ["a change between two bright greys is none", { hertz: 10, colors: [grey(235), grey(255)] }, 0, 0],
  ["red against a grey as bright is a red flash alone", { hertz: 5, colors: [[255, 0, 0], grey(127)] }, 0, 5],
  ["so is a dim red against black", { hertz: 5, colors: [[60, 0, 0], grey(0)] }, 0, 5],
  ["two saturated reds have one chromaticity", { hertz: 5, colors: [[255, 0, 0], [200, 0, 0]] }, 0, 0],
  ["red is 0.13 from this orange, which is too near", { hertz: 5, colors: [[255, 0, 0], [200, 110, 0]] }, 0, 0],
  ["a pink that is 72% red is not saturated", { hertz: 5, colors: [[200, 96, 96], [0, 150, 0]] }, 0, 0],
  ["a quarter of a field is too small to count", { hertz: 10, side: 4 }, 0, 0],
  ["more than a quarter counts", { hertz: 10, side: 5 }, 10, 0],
];

for (const [name, options, general, red] of CASES) {
  test(`the counter: ${name}`, () => {
    expect(countFlashes(strobe(options), 60)).toEqual({ general, red });
  });
}

test("the counter: a slow fade adds up to one change", () => {
  const frames = Array.from({ length: 61 }, (_, frame) => Picture.paint(12, 12, () => grey(frame * 4)));
  expect(countFlashes(frames, 60)).toEqual({ general: 0.5, red: 0 });
});
