// Painters for `Picture.paint` and for a rig's `picture`.

import { scatter } from "three-screenfx-benchmark/picture";

export const flat =
  (...rgba) =>
  () =>
    rgba;

/** Smooth in every channel, and different at every place. */
export const gradient = (x, y, width, height) => [
  30 + (200 * x) / width,
  30 + (200 * y) / height,
  128 + 90 * Math.sin((6 * x) / width + (4 * y) / height),
];

/** Hard on a blur: coloured blocks, 1 px lines (along two edges too) and bright specks on the dark. */
export const harsh = (x, y) => {
  if (x % 61 === 0 || y % 47 === 0 || scatter(x, y) > 0.997) return [255, 255, 255];
  const [column, row] = [Math.floor(x / 37), Math.floor(y / 29)];
  return [0, 1, 2].map((channel) => 230 * scatter(column + channel * 50, row) ** 2);
};

/** Black on the left, white on the right. */
export const edge = (x, _y, width) => (x < width / 2 ? [0, 0, 0] : [255, 255, 255]);
