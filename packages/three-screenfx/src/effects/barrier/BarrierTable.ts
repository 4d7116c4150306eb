import { DataTexture, FloatType, RGBAFormat, RGIntegerFormat, UnsignedIntType, Vector2 } from "three";
import type { Region } from "../../core/Region.js";
import type { View } from "../../core/View.js";
import type { Barrier } from "./Barrier.js";
import { PAGE, RIPPLE_SECONDS, ROW, TILES } from "./layout.js";

/** A ripple crosses the whole disc, of width 2, and leaves it. */
const RIPPLE_TRAVEL = 2.2;

/** In pixels. A radius that decays toward 0 would leave a speck, and then overflow the shader's floats. */
const LEAST_RADIUS = 0.1;

/** The farthest that a ripple bends a ray, in radii. */
const RIPPLE_BEND = 0.12;

const halfSize = /* @__PURE__ */ new Vector2();

const tileAt = (uv: number): number => Math.min(Math.max(Math.floor(uv * TILES), 0), TILES - 1);

/**
 * The barriers as two textures, since 64 of them would overrun WebGL 2's least number of uniforms:
 * a row for each, nearest first, and for each tile of the view the barriers that touch it.
 */
export class BarrierTable {
  readonly rows: DataTexture;
  readonly tiles: DataTexture;
  /** How many barriers are in view. */
  count = 0;
  readonly #values: Float32Array;
  readonly #bits: Uint32Array;
  readonly #nearestFirst: Barrier[] = [];
  #pixel = 0;
  #aspect = 0;
  #changed = false;

  constructor(readonly capacity: number) {
    const tileRows = TILES * Math.ceil(capacity / PAGE);
    this.#values = new Float32Array(capacity * ROW * 4);
    this.#bits = new Uint32Array(TILES * tileRows * 2);
    this.rows = new DataTexture(this.#values, ROW, capacity, RGBAFormat, FloatType);
    // Left to choose, three warns on devices that cannot draw to floats, though these are only read.
    this.rows.internalFormat = "RGBA32F";
    this.tiles = new DataTexture(this.#bits, TILES, tileRows, RGIntegerFormat, UnsignedIntType);
    this.rows.needsUpdate = this.tiles.needsUpdate = true;
  }

  /** Brings both textures up to date, uploading only what changed. */
  fill(barriers: readonly Barrier[], view: View, time: number, occlusion: boolean): void {
    const count = this.#sort(barriers, view);
    const aspect = view.size.x / view.size.y;
    this.#changed = count !== this.count || view.pixel !== this.#pixel || aspect !== this.#aspect;
    this.count = count;
    this.#pixel = view.pixel;
    this.#aspect = aspect;
    for (let row = 0; row < count; row++) this.#writeDisc(row, view);
    if (this.#changed) this.#writeTiles(view);
    for (let row = 0; row < count; row++) this.#writeLook(row, time, occlusion);
    this.rows.needsUpdate = this.#changed;
  }

  /** After `fill`, adds the box that each barrier can read from, and narrows `depthRange` to their spheres. */
  locate(region: Region, { size }: View, depthRange: Vector2): void {
    let [nearest, farthest] = [depthRange.y, depthRange.x];
    for (let row = 0; row < this.count; row++) {
      const { placement, distortion } = this.#nearestFirst[row];
      const ripples = this.#values[(row * ROW + 2) * 4 + 1];
      const reach = placement.screenRadius * (1 + distortion / 2 + ripples * RIPPLE_BEND);
      region.addAround(placement.screenCenter, halfSize.set(reach / size.x, reach / size.y));
      if (!placement.target) continue;
      nearest = Math.min(nearest, placement.distance - placement.screenRadius / placement.scale);
      farthest = Math.max(farthest, placement.distance);
    }
    if (nearest < farthest) depthRange.set(Math.max(nearest, depthRange.x), Math.max(farthest, depthRange.x));
  }

  /** An insertion sort, which makes no garbage. Among equals, the later barrier is in front. */
  #sort(barriers: readonly Barrier[], view: View): number {
    const sorted = this.#nearestFirst;
    let count = 0;
    for (let index = barriers.length - 1; index >= 0; index--) {
      const barrier = barriers[index];
      const { active, placement } = barrier;
      if (!active || !placement.resolve(view).visible || placement.screenRadius < LEAST_RADIUS * view.pixel) continue;
      let slot = count++;
      for (; slot > 0 && sorted[slot - 1].placement.distance > placement.distance; slot--)
        sorted[slot] = sorted[slot - 1];
      sorted[slot] = barrier;
    }
    if (sorted.length > count) sorted.length = count;
    return count;
  }

  #writeDisc(row: number, { pixel }: View): void {
    const { placement, ringWidth } = this.#nearestFirst[row];
    const { x, y } = placement.screenCenter;
    const radius = placement.screenRadius / pixel;
    // A ring of full width has no inner edge to anti-alias.
    this.#write(row, 0, x, y, radius, ringWidth < 1 ? radius * (1 - ringWidth) : -1);
  }

  #writeLook(row: number, time: number, occlusion: boolean): void {
    const { placement, color, opacity, distortion, ripples } = this.#nearestFirst[row];
    let spreading = 0;
    for (let index = 0; index < ripples.length; index++) {
      const { origin, start, strength } = ripples[index];
      const age = (time - start) / RIPPLE_SECONDS;
      if (age >= 0 && age < 1)
        this.#write(row, 3 + spreading++, origin.x, origin.y, age * RIPPLE_TRAVEL, (1 - age) * strength);
    }
    const sphere = occlusion && placement.target ? placement.screenRadius / placement.scale : 0;
    this.#write(row, 1, color.r, color.g, color.b, opacity);
    this.#write(row, 2, distortion, spreading, sphere && placement.distance, sphere);
  }

  #write(row: number, texel: number, x: number, y: number, z: number, w: number): void {
    const values = this.#values;
    const at = (row * ROW + texel) * 4;
    this.#changed ||=
      values[at] !== Math.fround(x) ||
      values[at + 1] !== Math.fround(y) ||
      values[at + 2] !== Math.fround(z) ||
      values[at + 3] !== Math.fround(w);
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = w;
  }

  #writeTiles({ size, pixel }: View): void {
    const bits = this.#bits.fill(0);
    for (let row = 0; row < this.count; row++) {
      const { screenCenter, screenRadius } = this.#nearestFirst[row].placement;
      const up = (screenRadius + pixel) / size.y;
      const word = Math.floor(row / PAGE) * TILES * TILES * 2 + ((row >> 5) & 1);
      const top = tileAt(screenCenter.y + up);
      for (let y = tileAt(screenCenter.y - up); y <= top; y++) {
        // The disc is widest where this row of tiles comes nearest its centre.
        const gap = Math.max(Math.abs((y + 0.5) / TILES - screenCenter.y) - 0.5 / TILES, 0);
        const across = (Math.sqrt(Math.max(up * up - gap * gap, 0)) * size.y) / size.x;
        const right = tileAt(screenCenter.x + across);
        for (let x = tileAt(screenCenter.x - across); x <= right; x++) bits[word + (y * TILES + x) * 2] |= 1 << row;
      }
    }
    this.tiles.needsUpdate = true;
  }

  dispose(): void {
    this.rows.dispose();
    this.tiles.dispose();
  }
}
