import { LinearFilter, LinearMipmapLinearFilter, type Texture } from "three";
import { paintMap } from "../../core/MapSlot.js";

const SIZE = 128;

/** Whole waves across and up the tile, so that it repeats, and each one's weight. Tall ones read as drips. */
const WAVES = [
  [1, 3, 0.3],
  [-2, 4, 0.22],
  [4, 1, 0.22],
  [-5, 2, 0.16],
  [3, -7, 0.1],
  [9, 2, 0.08],
];

/** The slopes of running water, as a normal map's red and green. */
export function createDripMap(): Texture {
  const waves = WAVES.map(([across, up, weight]) => [across, up, weight, Math.hypot(across, up)]);
  const texture = paintMap(SIZE, SIZE, (column, row) => {
    const u = (2 * Math.PI * column) / SIZE;
    const v = (2 * Math.PI * row) / SIZE;
    // Bending the grid turns straight waves into rivulets.
    const x = u + 0.16 * Math.sin(2 * v + 1);
    const y = v + 0.3 * Math.sin(3 * u) + 0.12 * Math.sin(5 * u + 2);
    const slope = [0.5, 0.5];
    for (const [across, up, weight, length] of waves) {
      const height = (0.7 * weight * Math.cos(across * x + up * y + across * up)) / length;
      slope[0] += height * across;
      slope[1] += height * up;
    }
    return slope;
  });
  texture.generateMipmaps = true;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  return texture;
}
