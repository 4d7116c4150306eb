import { Color, Vector2, Vector3 } from "three";
import { defineStage } from "../../core/defineStage.js";
import { isOrthographic } from "../../core/depth/Depth.js";
import type { Frame } from "../../core/Frame.js";
import { placementProperties, refuseWithoutCamera, type Target } from "../../core/Placement.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./hurt.glsl";

const properties = {
  /** How deep the tint is: 0 is idle, 1 is a heavy wound, and 2 is the most. @defaultValue 0 */
  amount: property.number(0, { max: 2 }),
  /** The tint's colour. @defaultValue "#c00000", a blood red */
  color: property.color(0xc00000),
  /** What the harm comes from. That side is tinted most, and behind the player is the bottom. @defaultValue null */
  from: placementProperties.target,
  /** The part of `amount` that stays even all round, whatever `from` is. @defaultValue 0 */
  even: property.number(0, { max: 2 }),
};

/** The options of {@link HurtEffect}. */
export interface HurtOptions extends StageOptions<typeof properties> {}

/** A source leans fully to its side once it is this far off the line of sight: as a sine, or in shorter sides. */
const FULL_LEAN = 0.3;

const place = /* @__PURE__ */ new Vector3();

/** Tints the rim of the picture, most on the side that the harm comes from. */
export class HurtEffect extends defineStage({
  name: "HurtEffect",
  chunk,
  properties,
  reads: "pixel",
  space: "any",
  hasCover: true,
}) {
  readonly #uniforms = this.bindUniforms({ displayedColor: { value: new Color() }, weight: { value: new Vector3() } });
  readonly #side = new Vector2();

  get active(): boolean {
    return this.amount > 0;
  }

  /** The way from the middle of the view to a target. It shrinks to nothing as that comes straight ahead. @internal */
  sideOf(target: Target | null, into: Vector2): Vector2 {
    if (!target) return into.set(0, 0);
    const camera = this.view.camera ?? refuseWithoutCamera(this, "from");
    camera.updateWorldMatrix(true, false);
    ("isVector3" in target ? place.copy(target) : target.getWorldPosition(place)).applyMatrix4(
      camera.matrixWorldInverse,
    );
    if (isOrthographic(camera)) {
      place.applyMatrix4(camera.projectionMatrix);
      into.set(place.x / 2, place.y / 2).multiply(this.view.size);
    } else {
      place.normalize();
      into.set(place.x, place.y - Math.max(place.z, 0));
    }
    // A NaN written straight into a vector gets past the setters.
    return Number.isFinite(into.x + into.y) ? into.divideScalar(FULL_LEAN).clampLength(0, 1) : into.set(0, 0);
  }

  protected override prepare(frame: Frame): void {
    const { amount } = this;
    const side = this.sideOf(this.from, this.#side).multiplyScalar(Math.max(amount - this.even, 0) / 2);
    this.#uniforms.weight.value.set(side.x, side.y, amount - side.length());
    frame.toDisplayed(this.#uniforms.displayedColor.value.copy(this.color));
  }
}
