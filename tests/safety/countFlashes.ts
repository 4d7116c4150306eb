// WCAG 2.3.1's general and red flash thresholds, measured on a run of `Picture`s.
import { toLinear } from "../lab/Picture.js";

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => toLinear(byte));

/** For each kind of flash: a pixel's level, the least change that counts, and what one of its two ends must be. */
const KINDS = {
  general: {
    least: 0.1,
    level: (r, g, b) => 0.2126 * r + 0.7152 * g + 0.0722 * b,
    qualifies: (r, g, b) => KINDS.general.level(r, g, b) < 0.8,
  },
  red: {
    least: 20,
    level: (r, g, b) => Math.max(r - g - b, 0) * 320,
    qualifies: (r, g, b) => r > 0 && r / (r + g + b) >= 0.8,
  },
};

/** How many opposing changes one pixel has made by each frame. */
function countChanges(frames, pixel, { least, level, qualifies }) {
  const totals = new Uint16Array(frames.length);
  let [way, total, low, high] = [0, 0];
  frames.forEach(({ data }, frame) => {
    const [r, g, b] = [LINEAR[data[pixel * 4]], LINEAR[data[pixel * 4 + 1]], LINEAR[data[pixel * 4 + 2]]];
    const now = { level: level(r, g, b), qualifies: qualifies(r, g, b) };
    if (!low || now.level < low.level) low = now;
    if (!high || now.level > high.level) high = now;
    const rose = way <= 0 && now.level - low.level >= least && (now.qualifies || low.qualifies);
    const fell = way >= 0 && high.level - now.level >= least && (now.qualifies || high.qualifies);
    if (rose || fell) [way, total, low, high] = [rose ? 1 : -1, total + 1, now, now];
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
export function countFlashes(frames, rate) {
  const fields = listFields(frames[0]);
  const count = (kind) => {
    const totals = Array.from({ length: frames[0].data.length / 4 }, (_, pixel) => countChanges(frames, pixel, kind));
    let most = 0;
    for (let end = rate; end < frames.length; end++) {
      const changes = totals.map((total) => total[end] - total[end - rate]);
      const exceeds = (field) => field.reduce((sum, pixel) => sum + (changes[pixel] > most), 0) > field.length / 4;
      while (fields.some(exceeds)) most++;
    }
    return most / 2;
  };
  return { general: count(KINDS.general), red: count(KINDS.red) };
}
