import { Color, type ColorRepresentation, type Texture, Vector2, Vector3 } from "three";
import { applyOptions, checkNumber, checkTexture } from "../../core/checks.js";
import { copyColor } from "../../core/color.js";
import type { Frame } from "../../core/Frame.js";
import { PlacedEffect } from "../../core/PlacedEffect.js";
import type { PlacementOptions } from "../../core/Placement.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { TextureSlot } from "../../core/TextureSlot.js";
import chunk from "./iris.glsl?raw";
import shapeChunk from "./shape.glsl?raw";

export interface IrisOptions extends StageOptions, PlacementOptions {
  progress?: number;
  softness?: number;
  color?: ColorRepresentation;
  shape?: Texture | null;
}

/** This many softnesses inside the edge, the cover's share is 0.03%: an opening that wide starts with no pop. */
const CLEAR_MARGIN = 4;

/** A shape starts this much farther out, in distances to the corner, so that a star's notches clear the view. */
const SHAPE_LEAD = 1.2;

/** The most that a shape is blurred, as a share of its radius. With more, a logo cannot be read. */
const SHAPE_BLUR = 1 / 32;

const createUniforms = (shape: TextureSlot) => ({
  ...shape.uniforms,
  center: { value: new Vector2() },
  circle: { value: 0 },
  steepness: { value: 0 },
  light: { value: 1 },
  color: { value: new Color(0) },
  shapeSpan: { value: 0 },
  shapeBlur: { value: 0 },
});

/** Shows the picture inside an opening and covers the rest: a wipe, or a follow spotlight. */
export class IrisEffect extends PlacedEffect<ReturnType<typeof createUniforms>> {
  /** The share of `lagBy` that is added to the placement. A controller runs it down to glide. @internal */
  lag = 0;
  /** The centre's x and y, and the radius. @internal */
  readonly lagBy = new Vector3();
  #progress = 0;
  #softness = 0.1;
  #shape: Texture | null = null;
  readonly #slot: TextureSlot;

  constructor(options: IrisOptions = {}) {
    const slot = new TextureSlot();
    super("IrisEffect", { chunk: shapeChunk + chunk, reads: "pixel", uniforms: createUniforms(slot) });
    this.#slot = slot;
    this.vectors.push(this.color);
    applyOptions(this, options);
  }

  /** From 0 (idle, clear of every corner) to 1 (shrunk to `radius`). @defaultValue 0 */
  get progress(): number {
    return this.#progress;
  }
  set progress(value: number) {
    this.#progress = this.changed(checkNumber(this, "progress", value, 0, 1), this.#progress);
  }

  /** The edge's width, in shorter sides. 0 is hard and anti-aliased. @defaultValue 0.1 */
  get softness(): number {
    return this.#softness;
  }
  set softness(value: number) {
    this.#softness = this.changed(checkNumber(this, "softness", value), this.#softness);
  }

  /** The cover's colour. @defaultValue black */
  get color(): Color {
    return this.u.color.value;
  }
  set color(value: ColorRepresentation) {
    copyColor(this, "color", value, this.color);
  }

  /** A silhouette on a clear, black or white ground, for the opening. Null is a circle. @defaultValue null */
  get shape(): Texture | null {
    return this.#shape;
  }
  set shape(value: Texture | null) {
    if (checkTexture(this, "shape", value) !== this.#shape) this.#slot.release();
    this.#shape = this.changed(value, this.#shape);
  }

  get active(): boolean {
    return this.#progress > 0;
  }

  override warmUp(frame: Frame): void {
    this.#slot.bind(this.#shape, frame.renderer);
    super.warmUp(frame);
  }

  protected override prepare({ renderer }: Frame): void {
    const { u, view, placement, lag, lagBy } = this;
    const { pixel } = view;
    const center = u.center.value.copy(placement.resolve(view).screenCenter).addScaledVector(lagBy, lag);
    const end = Math.max(placement.screenRadius + lagBy.z * lag, 0);
    const corner = view.farthestCorner(center);
    const open = corner + CLEAR_MARGIN * this.#softness + pixel;
    const hasShape = this.#slot.bind(this.#shape, renderer);
    const start = hasShape ? open + SHAPE_LEAD * corner : open;
    const radius = end + Math.max(start - end, 0) * (1 - this.#progress);
    // The edge tightens with the opening, and the last pixel fades, so a closed iris has no pinhole.
    const edge = Math.min(this.#softness, radius);
    u.circle.value = radius / pixel;
    u.steepness.value = edge > pixel / 2 ? (2 * Math.LOG2E * pixel) / edge : 0;
    u.light.value = Math.min(u.circle.value, 1);
    u.shapeSpan.value = hasShape ? 2 * u.circle.value : 0;
    if (u.shapeSpan.value > 0) {
      u.shapeBlur.value = Math.max(Math.min(edge, radius * SHAPE_BLUR) / pixel, 1 / 3);
      // A shape may have holes, and never clear the corners: a circle does that, and has gone by halfway.
      u.circle.value = (open / pixel) * (1 - 2 * this.#progress);
    }
  }

  override dispose(): void {
    this.#slot.release();
  }
}
