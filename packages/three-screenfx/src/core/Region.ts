import { type Box2, Vector2, type Vector4 } from "three";

/** The size of `boxes` in `fullscreen.vert.glsl`. */
export const MOST_BOXES = 128;

/** Pixels added round each box, for an anti-aliased edge and a filtered read. */
const MARGIN = 2;

/** The parts of a picture that need drawing, as boxes of whole pixels. They may overlap. */
export class Region {
  /** The picture's size in pixels. */
  readonly size = new Vector2();
  /** After `select`: the left, bottom, right and top of each box, in pixels. */
  selected: Int32Array;
  /** The one box round all the others. */
  readonly hull = new Int32Array(4);
  #boxes = new Int32Array(4);
  #count = 0;
  #pixels = 0;

  constructor() {
    this.selected = this.hull;
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  /** Whether drawing it fills the whole picture. */
  get isWhole(): boolean {
    return this.#hullPixels === this.size.x * this.size.y && this.select(MOST_BOXES) === 1;
  }

  /** Whether drawing it fills more than this share of the picture. */
  exceeds(share: number): boolean {
    return Math.min(this.#pixels, this.#hullPixels) > this.size.x * this.size.y * share;
  }

  /** Empties it, for a picture of this size. @internal */
  reset(size: Vector2): this {
    this.size.copy(size);
    this.#count = this.#pixels = 0;
    this.hull.fill(0);
    return this;
  }

  addAll(): void {
    this.#addPixels(0, 0, this.size.x, this.size.y);
  }

  /** Adds a box in uv. It may reach past the picture. `across` and `up` widen it on each side. */
  addBox({ min, max }: Box2, across = 0, up = 0): void {
    const { x: width, y: height } = this.size;
    this.#addPixels(
      Math.max(Math.floor((min.x - across) * width) - MARGIN, 0),
      Math.max(Math.floor((min.y - up) * height) - MARGIN, 0),
      Math.min(Math.ceil((max.x + across) * width) + MARGIN, width),
      Math.min(Math.ceil((max.y + up) * height) + MARGIN, height),
    );
  }

  /** @internal */
  include(other: Region): void {
    const count = other.select(MOST_BOXES);
    const boxes = other.selected;
    for (let at = 0; at < 4 * count; at += 4) this.#addPixels(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
  }

  /** Puts the boxes in `selected`, or their hull if they are more than `most` or fill most of it. Gives the count. @internal */
  select(most: number): number {
    const keepsBoxes = this.#count <= most && this.#pixels * 4 < this.#hullPixels * 3;
    this.selected = keepsBoxes ? this.#boxes : this.hull;
    return keepsBoxes ? this.#count : Math.min(this.#count, 1);
  }

  get #hullPixels(): number {
    const { hull } = this;
    return (hull[2] - hull[0]) * (hull[3] - hull[1]);
  }

  #addPixels(left: number, bottom: number, right: number, top: number): void {
    if (!(right > left && top > bottom)) return;
    const { hull } = this;
    const isFirst = this.#count === 0;
    hull[0] = isFirst ? left : Math.min(hull[0], left);
    hull[1] = isFirst ? bottom : Math.min(hull[1], bottom);
    hull[2] = Math.max(hull[2], right);
    hull[3] = Math.max(hull[3], top);
    this.#pixels += (right - left) * (top - bottom);
    const at = 4 * this.#count++;
    if (this.#count > MOST_BOXES) return;
    if (at === this.#boxes.length) this.#boxes = Int32Array.from({ length: 4 * MOST_BOXES }, (_, i) => this.#boxes[i]);
    this.#boxes[at] = left;
    this.#boxes[at + 1] = bottom;
    this.#boxes[at + 2] = right;
    this.#boxes[at + 3] = top;
  }
}

/** Whether two regions' hulls overlap. */
export function meet({ hull: one }: Region, { hull: other }: Region): boolean {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

/** Gives a region's hull as its middle and half its size, in uv. An edge of the picture counts as inside. */
export function getBounds({ hull, size }: Region, into: Vector4): void {
  into.set(hull[0] + hull[2], hull[1] + hull[3], hull[2] - hull[0] + 1, hull[3] - hull[1] + 1);
  into.set(into.x / size.x, into.y / size.y, into.z / size.x, into.w / size.y).multiplyScalar(0.5);
}
