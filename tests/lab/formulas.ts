// The documented formulas, on the CPU, in linear light. They share no code with the package.
import { Picture, toLinear } from "./Picture.js";

const mix = (from, to, share) => from.map((value, index) => value + (to[index] - value) * share);

/** A picture's width and height, in shorter sides. */
const sidesOf = ({ width, height }) => [width, height].map((side) => side / Math.min(width, height));

/** The distance in shorter sides between two uv positions. */
export function distanceIn(picture, [u, v]: number[], [centerU, centerV]: number[]) {
  const [across, up] = sidesOf(picture);
  return Math.hypot((u - centerU) * across, (v - centerV) * up);
}

/** Accepts the pixels more than a pixel from each of the circles, where anti-aliasing plays no part. */
export function awayFrom(picture, center, ...radii) {
  const { width, height } = picture;
  return (x, y) => {
    const distance = distanceIn(picture, [(x + 0.5) / width, (y + 0.5) / height], center);
    return radii.every((radius) => Math.abs(distance - radius) * Math.min(width, height) > 1);
  };
}

export function invertFormula(input, amount) {
  return Picture.paint(input.width, input.height, (x, y) => {
    const shown = input.at(x, y).slice(0, 3);
    return mix(
      shown,
      shown.map((byte) => 255 - byte),
      amount,
    );
  });
}

/** `opening` is the opening's radius, and `color` is 8-bit sRGB. */
export function irisFormula(input, { center, opening, softness, color }) {
  return Picture.shade(input.width, input.height, (u, v) => {
    const share = 0.5 + 0.5 * Math.tanh((opening - distanceIn(input, [u, v], center)) / softness);
    return mix(color.map(toLinear), input.sample(u, v), share);
  });
}

/** `source(u, v)` gives linear light. */
export function portalFormula(input, { center, radius, rim, source }) {
  return Picture.shade(input.width, input.height, (u, v) => {
    const t = Math.min(Math.max((distanceIn(input, [u, v], center) - (radius - rim)) / rim, 0), 1);
    const k = 1 - t * t * (3 - 2 * t);
    return k === 1 ? source(u, v) : input.sample(...mix([u, v], center, k));
  });
}

/** `map(u, v)` gives red and green from 0 to 1, over the disc's square. */
export function barrierFormula(input, { center, radius, ringWidth, distortion, color, map }) {
  const sides = sidesOf(input);
  return Picture.shade(input.width, input.height, (...uv) => {
    const distance = distanceIn(input, uv, center);
    if (distance > radius) return input.sample(...uv);
    if (distance > radius * (1 - ringWidth)) return color.map(toLinear);
    const bend = map(...uv.map((value, axis) => 0.5 + ((value - center[axis]) * sides[axis]) / (2 * radius)));
    return input.sample(...uv.map((value, axis) => value + ((bend[axis] - 0.5) * distortion * radius) / sides[axis]));
  });
}
