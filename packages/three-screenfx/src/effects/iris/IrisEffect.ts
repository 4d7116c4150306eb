import { Color, Vector2, Vector3, Vector4 } from "three";
import { AS_COVER, defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import { Placement, placementProperties } from "../../core/Placement.js";
import { extend } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { TextureSlot } from "../../core/TextureSlot.js";
import { farthestCorner } from "../../core/View.js";
import chunk from "./iris.glsl";

const properties = extend(placementProperties, {
  /** From 0 (idle: the whole view shows) to 1 (the opening has shrunk to `radius`). @defaultValue 0 */
  progress: property.share(0),
  /** The edge's width, in shorter sides. 0 is hard and anti-aliased. @defaultValue 0.1 */
  softness: property.length(0.1),
  /** The cover's colour. @defaultValue black */
  color: property.color(0x000000),
  /** A silhouette on a transparent, black or white background, for the opening. Null is a circle. @defaultValue null */
  shape: property.texture(),
});

/** The options of {@link IrisEffect}. */
export interface IrisOptions extends StageOptions<typeof properties> {}

/** At this many times `softness` inside the edge, the cover is 0.03% opaque. So an iris can start there unseen. */
const CLEAR_MARGIN = 4;

/** How much farther out a shape starts, in distances to the farthest corner, so that a star's notches clear the view. */
const SHAPE_LEAD = 1.2;

/** The most that a shape is blurred, as a share of its radius. With more, a logo cannot be read. */
const SHAPE_BLUR = 1 / 32;

/** In linear light: 16 of 255 as displayed. */
const NEARLY_BLACK = 0.0052;

/** Shows the picture inside an opening and covers the rest: a wipe, or a follow spotlight. */
export class IrisEffect extends defineStage({ name: "IrisEffect", chunk, properties, ...AS_COVER }) {
  readonly placement: Placement = new Placement(this, true);
  /** The share of `lagBy` that is added to the placement. A controller runs it down to glide. @internal */
  lag = 0;
  /** The centre's x and y, and the radius. @internal */
  readonly lagBy = new Vector3();
  readonly #shape = this.bindSlot("shape", new TextureSlot());
  readonly #uniforms = this.bindUniforms({
    screenCenter: { value: new Vector2() },
    circle: { value: 0 },
    steepness: { value: 0 },
    light: { value: 1 },
    corners: { value: new Vector4() },
    shapeScale: { value: new Vector2() },
    shapeBlur: { value: 0 },
    isPlain: { value: false },
    displayedColor: { value: new Color() },
  });

  get active(): boolean {
    return this.progress > 0;
  }

  /** A soft edge mixes light. Blending displayed values can imitate that only toward black. */
  override get isCover(): boolean {
    const { r, g, b } = this.color;
    return this.softness === 0 || Math.max(r, g, b) < NEARLY_BLACK;
  }

  override warmUp(frame: Frame): void {
    this.#shape.bind(this.shape, frame.renderer);
    super.warmUp(frame);
  }

  protected override prepare(frame: Frame): void {
    const { view, placement, progress, softness, lag, lagBy } = this;
    const { screenCenter, circle, steepness, light, shapeScale } = this.#uniforms;
    const { pixel } = view;
    this.#uniforms.isPlain.value = this.isCover;
    frame.toDisplayed(this.#uniforms.displayedColor.value.copy(this.color));
    screenCenter.value.copy(placement.resolve(view).screenCenter).addScaledVector(lagBy, lag);
    const end = Math.max(placement.screenRadius + lagBy.z * lag, 0);
    const corner = farthestCorner(view, screenCenter.value);
    const open = corner + CLEAR_MARGIN * softness + pixel;
    const hasShape = this.#shape.bind(this.shape, frame.renderer);
    const start = hasShape ? open + SHAPE_LEAD * corner : open;
    const radius = end + Math.max(start - end, 0) * (1 - progress);
    // The edge tightens with the opening, and the last pixel fades, so a closed iris has no pinhole.
    const edge = Math.min(softness, radius);
    circle.value = radius / pixel;
    steepness.value = edge > pixel / 2 ? (2 * Math.LOG2E * pixel) / edge : 0;
    light.value = Math.min(circle.value, 1);
    shapeScale.value.x = 0;
    if (hasShape && radius > 0) {
      this.#fitShape(2 * circle.value, Math.max(Math.min(edge, radius * SHAPE_BLUR) / pixel, 1 / 3));
      // A shape with holes might never uncover the whole view. So a circle opens too, and closes twice as fast.
      circle.value = (open / pixel) * (1 - 2 * progress);
    }
  }

  /** Makes the shape's longer side `span` pixels, and blurs it by `blur` pixels. */
  #fitShape(span: number, blur: number): void {
    const { size, frame, inset } = this.#shape;
    const texelsPerPixel = Math.max(size.x, size.y) / span;
    const across = frame.z - inset.x;
    const up = frame.w - inset.y;
    this.#uniforms.corners.value.set(frame.x - across, frame.y - up, frame.x + across, frame.y + up);
    this.#uniforms.shapeScale.value.setScalar(texelsPerPixel).divide(size);
    this.#uniforms.shapeBlur.value = blur;
    this.#shape.setLevel(Math.log2(blur * texelsPerPixel));
  }
}
