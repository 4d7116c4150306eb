import { Box2, Color, Matrix3, type Texture, Vector2 } from "three";
import { checkTexture, LARGE, type Named, refuse } from "../../core/checks.js";
import { AS_COVER, defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import * as property from "../../core/property.js";
import type { Region } from "../../core/Region.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { Mask } from "./Mask.js";
import chunk from "./wipe.glsl";

/** The shader knows them by their index. */
const PATTERNS = ["linear", "clock", "blinds", "diamonds", "dissolve", "bars"] as const;

/** A built-in pattern, or a grey texture whose dark parts are covered first. */
export type WipePattern = (typeof PATTERNS)[number] | Texture;

function checkPattern(owner: Named, name: string, input: WipePattern): WipePattern {
  if ((input as Texture)?.isTexture) return checkTexture(owner, name, input as Texture) as Texture;
  const isKnown = PATTERNS.includes(input as never);
  return isKnown ? input : refuse(owner, name, `"${PATTERNS.join('", "')}" or a Texture`, input);
}

const properties = {
  /** From 0 (idle) to 1 (covered). @defaultValue 0 */
  progress: property.share(0),
  /** The cover's colour. @defaultValue black */
  color: property.color(0x000000),
  /** A built-in pattern, or a grey texture whose dark parts are covered first. @defaultValue "linear" */
  pattern: { ...property.custom<WipePattern>("linear", checkPattern), choices: PATTERNS },
  /** Turns the pattern anticlockwise, in radians. At 0, a linear wipe goes from left to right. @defaultValue 0 */
  angle: property.number(0, { min: -LARGE, max: LARGE }),
  /**
   * The edge's width, in shorter sides, or as a share of a mask's range of greys. 0 is hard and anti-aliased.
   * @defaultValue 0.03
   */
  softness: property.length(0.03),
  /** Whether the parts that would be covered last go first. @defaultValue false */
  reversed: property.boolean(false),
  /** How many blinds, diamonds or blots span the shorter side, from 1 to 256. @defaultValue 6 */
  count: property.number(6, { min: 1, max: 256 }),
  /** For `"bars"`: the aspect ratio of the picture that they leave between them. At 0 they meet. @defaultValue 0 */
  aspect: property.length(0),
};

/** The options of {@link WipeEffect}. */
export interface WipeOptions extends StageOptions<typeof properties> {}

const step = /* @__PURE__ */ new Matrix3();
const box = /* @__PURE__ */ new Box2();

/** Covers the picture with a colour, place by place, in the order that a pattern gives. */
export class WipeEffect extends defineStage({ name: "WipeEffect", chunk, properties, ...AS_COVER }) {
  readonly #mask = this.bindSlot("pattern", new Mask());
  readonly #uniforms = this.bindUniforms({
    displayedColor: { value: new Color() },
    kind: { value: 0 },
    amount: { value: 0 },
    edge: { value: 0 },
    toAcross: { value: new Matrix3() },
    ramp: { value: new Vector2() },
    extent: { value: new Vector2() },
  });

  get active(): boolean {
    return this.progress > 0;
  }

  /** The share of the view that it covers at `progress` 1. Only bars stop short. @internal */
  get reach(): number {
    if (this.pattern !== "bars" || this.aspect === 0) return 1;
    const { x: width, y: height } = this.#turnView();
    return Math.max(1 - width / height / this.aspect, 0);
  }

  override warmUp({ renderer }: Frame): void {
    this.#mask.shader.compile(renderer);
    if (typeof this.pattern !== "string") this.#mask.bind(this.pattern, renderer);
  }

  override dispose(): void {
    super.dispose();
    this.#mask.shader.dispose();
  }

  protected override locate(region: Region): void {
    this.#layOut();
    const { amount, edge } = this.#uniforms;
    if (this.pattern === "bars" && this.angle === 0 && !this.reversed) {
      const height = (amount.value * (1 + edge.value)) / 2;
      for (let y = 0; y < 2 && height > 0; y++) {
        box.min.set(0, y - height);
        box.max.set(1, y + height);
        region.addBox(box);
      }
    } else if (this.pattern === "linear" && !this.reversed) region.addBox(this.#boundCovered());
    else region.addAll();
  }

  protected override prepare(frame: Frame): void {
    const { pattern } = this;
    const { displayedColor, kind, extent, toAcross, ramp, amount, edge } = this.#uniforms;
    frame.toDisplayed(displayedColor.value.copy(this.color));
    if (typeof pattern === "string") kind.value = PATTERNS.indexOf(pattern);
    else kind.value = this.#mask.bind(pattern, frame.renderer) ? -1 : 0;
    if (kind.value < 0) {
      // The mask keeps its shape, and is cropped to fill the view.
      const { size } = this.#mask;
      const scale = Math.max(extent.value.x / size.x, extent.value.y / size.y);
      extent.value.copy(size).multiplyScalar(scale);
    }
    const { x: width, y: height } = this.view.size;
    const { x: along, y: over } = extent.value;
    toAcross.value.makeTranslation(-0.5, -0.5).premultiply(step.makeScale(width, height));
    toAcross.value.premultiply(step.makeRotation(-this.angle)).premultiply(step.makeScale(1 / along, 1 / over));
    toAcross.value.premultiply(step.makeTranslation(0.5, 0.5));
    const front = amount.value * (1 + edge.value);
    ramp.value.set(this.reversed ? 1 : -1, this.reversed ? front - 1 : front).divideScalar(edge.value);
  }

  /** The box round what a linear wipe has reached. It grows from the corner that the wipe starts in. */
  #boundCovered(): Box2 {
    const { amount, edge, extent } = this.#uniforms;
    const { x: width, y: height } = this.view.size;
    const travelled = amount.value * (1 + edge.value) * extent.value.x;
    const across = travelled / (width * Math.cos(this.angle));
    const up = travelled / (height * Math.sin(this.angle));
    box.min.set(across < 0 ? 1 + across : 0, up < 0 ? 1 + up : 0);
    box.max.set(across < 0 ? 1 : across, up < 0 ? 1 : up);
    return box;
  }

  /** The size of the view along the pattern's axes. */
  #turnView(): Vector2 {
    const { x, y } = this.view.size;
    const cos = Math.cos(this.angle);
    const sin = Math.sin(this.angle);
    return this.#uniforms.extent.value.set(
      Math.abs(cos * x) + Math.abs(sin * y),
      Math.abs(sin * x) + Math.abs(cos * y),
    );
  }

  #layOut(): void {
    const { progress, reach } = this;
    const { pixel } = this.view;
    const { amount, edge } = this.#uniforms;
    const { x: width, y: height } = this.#turnView();
    edge.value = Math.max(this.softness, pixel) / this.#travel(width, height);
    // Going well past the end leaves no rounding error in a full cover.
    amount.value = progress < 1 ? progress : 2;
    if (reach === 1) return;
    // The middle of each bar's edge comes to rest between two rows of pixels.
    const stop = (2 * pixel * Math.round((reach * height) / 2 / pixel)) / height;
    amount.value = stop > 0 ? (progress * (stop + edge.value / 2)) / (1 + edge.value) : 0;
  }

  /** How far an edge moves in a whole wipe, in shorter sides. */
  #travel(width: number, height: number): number {
    const { pattern, count } = this;
    if (pattern === "linear") return width;
    if (pattern === "bars") return height / 2;
    // Round the largest circle that fits the view.
    if (pattern === "clock") return Math.PI;
    if (pattern === "blinds") return 1 / count;
    return typeof pattern === "string" ? 2 / count : 1;
  }
}
