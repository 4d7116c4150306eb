// WCAG 2.2's general and red flash thresholds, measured on a run of `Picture`s.
// https://www.w3.org/TR/WCAG22/#dfn-general-flash-and-red-flash-thresholds
import { type Picture, toLinear } from "../lab/Picture.js";

const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => toLinear(byte));

/** Black has no chromaticity, so the red rule is applied to a display whose black is a thousandth of its white. */
const BLACK_LEVEL = 0.001;

/** u' and v' in the CIE 1976 UCS diagram, of linear sRGB. */
function chromaticity(r: number, g: number, b: number) {
  const x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
  const y = 0.2126 * r + 0.7152 * g + 0.0722 * b;
  const z = 0.0193 * r + 0.1192 * g + 0.9505 * b;
  return { u: (4 * x) / (x + 15 * y + 3 * z), v: (9 * y) / (x + 15 * y + 3 * z) };
}

const distance = (one, other) => Math.hypot(one.u - other.u, one.v - other.v);
const RED = chromaticity(1, 0, 0);

/** For each kind of flash: a pixel's state, whose `level` has the peaks and valleys, and which changes count. */
const KINDS = {
  general: {
    stateOf: (r, g, b) => ({ level: 0.2126 * r + 0.7152 * g + 0.0722 * b }),
    counts: (low, high) => high.level - low.level >= 0.1 && low.level < 0.8,
  },
  red: {
    stateOf(...light: number[]) {
      const [r, g, b] = light.map((channel) => channel + BLACK_LEVEL);
      const { u, v } = chromaticity(r, g, b);
      return { u, v, level: -distance({ u, v }, RED), isSaturated: r / (r + g + b) >= 0.8 };
    },
    counts: (low, high) => (low.isSaturated || high.isSaturated) && distance(low, high) > 0.2,
  },
};

/** How many opposing changes one pixel has made by each frame. */
function countChanges(frames: Uint32Array[], pixel: number, { stateOf, counts }) {
  const totals = new Uint16Array(frames.length);
  let [way, total, low, high] = [0, 0, null, null];
  frames.forEach((colors, frame) => {
    const color = colors[pixel];
    if (color !== frames[frame - 1]?.[pixel]) {
      const now = stateOf(LINEAR[color & 255], LINEAR[(color >> 8) & 255], LINEAR[(color >> 16) & 255]);
      if (!low || now.level < low.level) low = now;
      if (!high || now.level > high.level) high = now;
      const rose = way <= 0 && counts(low, now);
      if (rose || (way >= 0 && counts(now, high))) [way, total, low, high] = [rose ? 1 : -1, total + 1, now, now];
    }
    totals[frame] = total;
  });
  return totals;
}

/** Ten degrees of view are a third of the screen each way. Lists the pixels of such fields, overlapping by 3/4. */
function listFields({ width, height }) {
  const [across, up] = [width / 3, height / 3];
  return Array.from({ length: 81 }, (_, field) => {
    const corner = Math.floor(((field % 9) * across) / 4) + Math.floor((Math.floor(field / 9) * up) / 4) * width;
    return Array.from(
      { length: across * up },
      (_, index) => corner + (index % across) + Math.floor(index / across) * width,
    );
  });
}

/**
 * The most `general` and `red` flashes in any second, over more than a quarter of any ten-degree field. A flash is
 * two opposing changes, so a last change counts a half. Pixels need not flash in step, which is stricter than WCAG.
 */
export function countFlashes(pictures: Picture[], rate: number) {
  const fields = listFields(pictures[0]);
  const frames = pictures.map(({ data }) => new Uint32Array(data.buffer));
  const count = (kind) => {
    const totals = Array.from(frames[0], (_, pixel) => countChanges(frames, pixel, kind));
    let most = 0;
    for (let end = rate; end < frames.length; end++) {
      const isOver = (pixel) => totals[pixel][end] - totals[pixel][end - rate] > most;
      if (!totals.some((_, pixel) => isOver(pixel))) continue;
      while (fields.some((field) => field.filter(isOver).length > field.length / 4)) most++;
    }
    return most / 2;
  };
  return { general: count(KINDS.general), red: count(KINDS.red) };
}
