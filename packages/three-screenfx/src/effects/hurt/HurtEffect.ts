import { Color, Vector2, Vector3 } from "three";
import { AS_COVER, defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import { placementProperties, refuseWithoutCamera } from "../../core/Placement.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { offsetFrom, sideOf } from "../../core/sideOf.js";
import chunk from "./hurt.glsl";

const properties = {
  /** How deep the tint is: 0 is idle, 1 is a heavy wound, and 2 is the most. @defaultValue 0 */
  amount: property.number(0, { max: 2 }),
  /** The tint's colour. @defaultValue "#a80000", a blood red */
  color: property.color(0xa80000),
  /** What the harm comes from. That side is tinted most, and behind the player is the bottom. @defaultValue null */
  from: placementProperties.target,
  /** Leans the tint to the right and up, by up to half of `amount`. Hits set it. @defaultValue [0, 0] */
  lean: property.vector([0, 0]),
};

/** The options of {@link HurtEffect}. */
export interface HurtOptions extends StageOptions<typeof properties> {}

const offset = /* @__PURE__ */ new Vector3();
const side = /* @__PURE__ */ new Vector2();

/** Tints the rim of the picture, most on the side that the harm comes from. */
export class HurtEffect extends defineStage({ name: "HurtEffect", chunk, properties, ...AS_COVER }) {
  readonly #uniforms = this.bindUniforms({ displayedColor: { value: new Color() }, weight: { value: new Vector3() } });

  get active(): boolean {
    return this.amount > 0;
  }

  protected override prepare(frame: Frame): void {
    const { amount, from, view } = this;
    if (from) sideOf(offsetFrom(view.camera ?? refuseWithoutCamera(this, "from"), from, offset), view, side);
    side
      .multiplyScalar(from ? amount / 2 : 0)
      .add(this.lean)
      .clampLength(0, amount / 2);
    this.#uniforms.weight.value.set(side.x, side.y, amount - side.length());
    frame.toDisplayed(this.#uniforms.displayedColor.value.copy(this.color));
  }
}
