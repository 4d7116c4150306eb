import {
  type Box2,
  type Camera,
  DataTexture,
  FloatType,
  RGBAFormat,
  RGIntegerFormat,
  UnsignedIntType,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import { getClipRange, isOrthographic } from "../depth/Depth.js";
import type { Frame } from "../Frame.js";
import { getBounds, type Region } from "../Region.js";
import type { View } from "../View.js";
import { DepthOrder } from "./DepthOrder.js";
import type { Sphere } from "./Sphere.js";

// `table.glsl` has these numbers too.
/** The view is cut into this many tiles each way, and each tile has a bit for every sphere that touches it. */
const TILES = 32;
/** A tile's texel is two 32-bit words, so one page of tiles serves this many spheres. */
export const PAGE = 64;
/** Up to this many spheres are given as uniforms, which cost a pixel far less to read. */
const FEW = 4;

/** The most spheres in one effect. */
export const MOST_SPHERES = 1024;

/** In pixels. A radius that decays toward 0 would leave a speck, and then overflow the shader's floats. */
const LEAST_RADIUS = 0.1;

/** In radii. Depth beyond a range reads as its end, which must be too far from the shell to pass for contact with it. */
const DEPTH_REACH = 1.35;

/** Something that has a row in the table. */
export interface Row {
  /** @internal */
  readonly sphere: Sphere;
  /** How far outside itself it may read, in its radii on screen. @internal */
  readonly reach: number;
  /** Brings `sphere` up to date. Returns false if there is nothing to draw. @internal */
  resolve(view: View): boolean;
}

/** Writes the effect's own texels of a row, which follow the sphere's. */
export type RowWriter<Item> = (item: Item, row: number, frame: Frame) => void;

const tileAt = (uv: number): number => (uv <= 0 ? 0 : uv >= 1 ? TILES - 1 : (uv * TILES) | 0);

/** Adds all that an item changes and reads to a region, and a margin in shorter sides. @internal */
export function addReach(region: Region, { sphere, reach }: Row, { size }: View, margin = 0): void {
  const length = reach * sphere.screenRadius + margin;
  region.addBox(sphere.box, length / size.x, length / size.y);
}

/**
 * Spheres as a shader reads them: a row for each, nearest first, and for each tile of the view the rows that touch it.
 * They are textures, since 64 rows would overrun WebGL 2's least number of uniforms.
 */
export class SphereTable<Item extends Row> {
  readonly uniforms = {
    fewRows: { value: new Float32Array() },
    largestRow: { value: new Float32Array() },
    count: { value: 0 },
    rows: { value: null as DataTexture | null },
    tiles: { value: null as DataTexture | null },
    bounds: { value: new Vector4() },
    toDirection: { value: new Vector4() },
    toStart: { value: new Vector4() },
    lens: { value: new Vector3() },
    clip: { value: new Vector2() },
    isOrthographic: { value: false },
  };
  /** After `locate`, the items in view. They stay in the order given, in which memory is quickest to read. */
  readonly shown: Item[] = [];
  /** Two of those: the last in depth, and the largest on screen. */
  farthest: Item | null = null;
  largest: Item | null = null;
  /** Where each of `shown` is among all the items. */
  readonly #indices: number[] = [];
  readonly #depthOrder = new DepthOrder();
  #values = new Float32Array();
  #bits = new Uint32Array();

  /** `width` is the texels in a row. The first holds the sphere, and the rest are the effect's. */
  constructor(
    readonly width: number,
    readonly writeRow: RowWriter<Item>,
  ) {
    this.uniforms.largestRow.value = new Float32Array(width * 4);
    this.#allocate(PAGE);
  }

  /** Finds the items in view. Adds what they read to `region`, and narrows `depthRange` to hold them. */
  locate(items: readonly Item[], view: View, region: Region, depthRange: Vector2): void {
    const { shown } = this;
    const depthOrder = this.#depthOrder;
    let { x: farthest, y: nearest } = depthRange;
    let count = 0;
    let largest: Item | null = null;
    depthOrder.resize(items.length);
    view.camera?.updateWorldMatrix(true, false);
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const { sphere } = item;
      const isShown = item.resolve(view) && sphere.screenRadius >= LEAST_RADIUS * view.pixel;
      const { distance, radius, isInWorld } = sphere;
      depthOrder.distances[index] = isShown ? distance : Infinity;
      if (!isShown) continue;
      this.#indices[count] = index;
      shown[count++] = item;
      if (!largest || sphere.screenRadius > largest.sphere.screenRadius) largest = item;
      addReach(region, item, view);
      if (distance === -Infinity) continue;
      nearest = Math.min(nearest, isInWorld ? distance - DEPTH_REACH * radius : depthRange.x);
      farthest = Math.max(farthest, distance + (isInWorld ? DEPTH_REACH * radius : 0));
    }
    if (shown.length > count) shown.length = count;
    depthOrder.sort();
    this.largest = largest;
    this.farthest = count > 0 ? items[depthOrder.order[count - 1]] : null;
    if (nearest < farthest) depthRange.set(Math.max(nearest, depthRange.x), Math.min(farthest, depthRange.y));
  }

  /** Lets go of the items, and so of their targets. */
  clear(): void {
    this.shown.length = 0;
    this.farthest = this.largest = null;
  }

  /** Makes room for this many rows. */
  reserve(count: number): void {
    if (count > this.#capacity) this.#allocate(2 ** Math.ceil(Math.log2(count)));
  }

  /** Writes the rows and tiles of the items in view. */
  fill(frame: Frame, view: View, region: Region): void {
    const { shown, uniforms } = this;
    const isFew = shown.length <= FEW;
    this.reserve(shown.length);
    if (!isFew) this.#bits.fill(0);
    for (let index = 0; index < shown.length; index++) {
      const row = this.#depthOrder.ranks[this.#indices[index]];
      const { center, radius, isInWorld, box } = shown[index].sphere;
      if (isInWorld) this.write(row, 0, center.x / radius, center.y / radius, center.z / radius, 1 / radius);
      // A disc's radius is in pixels, and negative.
      else this.write(row, 0, center.x, center.y, Math.max(center.z, -1e30), -radius / view.pixel);
      this.writeRow(shown[index], row, frame);
      if (shown[index] === this.largest) this.#copyLargest(row);
      if (!isFew) this.#markTiles(row, box, view.texelSize);
    }
    (uniforms.rows.value as DataTexture).needsUpdate = (uniforms.tiles.value as DataTexture).needsUpdate = !isFew;
    uniforms.count.value = shown.length;
    getBounds(region, uniforms.bounds.value);
    if (view.camera) this.#describe(view.camera, view);
  }

  write(row: number, texel: number, x: number, y: number, z: number, w: number): void {
    const values = this.#values;
    const at = (row * this.width + texel) * 4;
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = w;
  }

  dispose(): void {
    this.uniforms.rows.value?.dispose();
    this.uniforms.tiles.value?.dispose();
  }

  get #capacity(): number {
    return this.#values.length / this.width / 4;
  }

  #allocate(capacity: number): void {
    const tileRows = (TILES * capacity) / PAGE;
    this.dispose();
    this.#values = new Float32Array(capacity * this.width * 4);
    this.#bits = new Uint32Array(TILES * tileRows * 2);
    const rows = new DataTexture(this.#values, this.width, capacity, RGBAFormat, FloatType);
    const tiles = new DataTexture(this.#bits, TILES, tileRows, RGIntegerFormat, UnsignedIntType);
    // Left to choose, three warns on devices that cannot draw to floats, though these are only read.
    rows.internalFormat = "RGBA32F";
    rows.needsUpdate = tiles.needsUpdate = true;
    this.uniforms.fewRows.value = this.#values.subarray(0, FEW * this.width * 4);
    this.uniforms.rows.value = rows;
    this.uniforms.tiles.value = tiles;
  }

  #copyLargest(row: number): void {
    const { value } = this.uniforms.largestRow;
    for (let at = 0; at < value.length; at++) value[at] = this.#values[row * value.length + at];
  }

  /** Tells the shader how to turn a uv into a ray. */
  #describe(camera: Camera, { texelSize }: View): void {
    const { toDirection, toStart, lens, clip } = this.uniforms;
    const projection = camera.projectionMatrix.elements;
    const isParallel = isOrthographic(camera);
    const shiftX = isParallel ? -projection[12] : projection[8];
    const shiftY = isParallel ? -projection[13] : projection[9];
    const { 0: scaleX, 5: scaleY } = projection;
    (isParallel ? toDirection : toStart).value.setScalar(0);
    (isParallel ? toStart : toDirection).value.set(
      2 / scaleX,
      2 / scaleY,
      (shiftX - 1) / scaleX,
      (shiftY - 1) / scaleY,
    );
    lens.value.set(scaleX / 2, scaleY / 2, (2 * texelSize.y) / Math.abs(scaleY));
    getClipRange(camera, clip.value);
    this.uniforms.isOrthographic.value = isParallel;
  }

  #markTiles(row: number, { min, max }: Box2, margin: Vector2): void {
    const bits = this.#bits;
    const word = Math.floor(row / PAGE) * TILES * TILES * 2 + ((row >> 5) & 1);
    const left = tileAt(min.x - margin.x);
    const right = tileAt(max.x + margin.x);
    const top = tileAt(max.y + margin.y);
    for (let y = tileAt(min.y - margin.y); y <= top; y++) {
      for (let x = left; x <= right; x++) bits[word + (y * TILES + x) * 2] |= 1 << row;
    }
  }
}
