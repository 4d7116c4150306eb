import type { Texture } from "three";
import { paintMap } from "../../core/MapSlot.js";
import { random } from "../../core/random.js";

const WIDTH = 32;
const HEIGHT = 256;

/** Bands of three thicknesses, some broken into blocks. Red is the slide, 0.5 for none; green is the bleed. */
export function createBandMap(): Texture {
  return paintMap(WIDTH, HEIGHT, (x, y) => {
    let slide = 0;
    let bleed = 0;
    for (const rows of [23, 7, 2]) {
      const band = Math.floor(y / rows);
      const start = Math.floor(random(band, rows, 1) * WIDTH);
      const length = WIDTH * (0.2 + 1.6 * random(band, rows, 2));
      if ((x + start) % WIDTH > length) continue;
      if (random(band, rows, 3) < 0.16 + rows / 70) slide += random(band, rows, 4) - 0.5;
      if (random(band, rows, 5) < 0.04 + rows / 70) bleed = 0.5 + random(band, rows, 6) / 2;
    }
    return [0.5 + slide * 0.8, bleed];
  });
}
