import { Vector3 } from "three";
import type { ColorSpaces } from "../../core/colorSpaces.js";
import { defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import type { Fullscreen } from "../../core/Fullscreen.js";
import { Placement, placementProperties } from "../../core/Placement.js";
import { extend } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { farthestCorner } from "../../core/View.js";
import chunk from "./rush.glsl";
import { Streaks } from "./Streaks.js";

const properties = extend(placementProperties, {
  /** The streaks' length, as a share of the way to the clear centre, from 0 to 0.75. @defaultValue 0 */
  blur: property.number(0, { max: 0.75 }),
  /** The width of the colour fringes, as a share of the way to the clear centre, from 0 to 0.1. @defaultValue 0 */
  fringe: property.number(0, { max: 0.1 }),
  /** How far the picture stays sharp, in shorter sides. `radius` or `worldRadius` adds to it. @defaultValue 0.3 */
  clearRadius: property.length(0.3),
});

/** The options of {@link RushEffect}. */
export interface RushOptions extends StageOptions<typeof properties> {}

/** Zoom blur and colour fringes round a clear centre. It is idle while `blur` and `fringe` are 0. */
export class RushEffect extends defineStage({ name: "RushEffect", chunk, properties, space: "any" }) {
  /** Where the clear centre is on screen. */
  readonly placement: Placement = new Placement(this);
  readonly #clear = new Vector3();
  readonly #streaks = new Streaks({ clear: { value: this.#clear }, ...this.view.uniforms });

  constructor(options?: RushOptions) {
    super(options);
    this.bindUniforms({ clear: { value: this.#clear }, streaks: this.#streaks.result });
  }

  get active(): boolean {
    return this.blur > 0 || this.fringe > 0;
  }

  override get readsFrameNow(): boolean {
    return this.blur > 0;
  }

  /** @internal */
  override readonly chunkVariants = ["", "LEAN"];

  /** @internal */
  override chooseVariant(): string {
    return this.blur === 0 ? "LEAN" : "";
  }

  /** @internal */
  override listShaders(spaces: ColorSpaces): Fullscreen[] {
    return [this.#streaks.shaders.get(spaces)];
  }

  override warmUp(frame: Frame): void {
    this.#streaks.draw(frame, 0, 0);
  }

  protected override prepare(frame: Frame): void {
    const { view, blur } = this;
    const { screenCenter, screenRadius, visible } = this.placement.resolve(view);
    // Streaks toward a point far out of view would smear the whole picture sideways.
    const center = visible ? screenCenter.clampScalar(0, 1) : screenCenter.set(0.5, 0.5);
    const radius = this.clearRadius + screenRadius;
    this.#clear.set(center.x, center.y, radius);
    if (blur > 0) this.#streaks.draw(frame, blur, Math.max(farthestCorner(view, center) - radius, 0) / view.pixel);
  }

  override dispose(): void {
    this.#streaks.dispose();
  }
}
