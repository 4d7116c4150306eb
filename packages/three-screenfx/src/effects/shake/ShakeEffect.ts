import { Matrix3, Vector2, Vector3 } from "three";
import { defineStage, timeProperties } from "../../core/defineStage.js";
import { extend } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./shake.glsl";
import { wobble } from "./wobble.js";

const properties = extend(timeProperties, {
  /** How hard it shakes, from 0 (still) to 1. The picture moves by the square of this. @defaultValue 0 */
  trauma: property.share(0),
  /** The farthest that the picture moves at full trauma, in shorter sides, up to 0.25. @defaultValue 0.07 */
  displacement: property.number(0.07, { max: 0.25 }),
  /** The farthest that it rolls at full trauma, in radians, up to 0.5. @defaultValue 0.035 */
  roll: property.number(0.035, { max: 0.5 }),
  /** How often a second it swings to and fro, up to 60. @defaultValue 15 */
  frequency: property.number(15, { max: 60 }),
  /** Picks the path of the shake. Any number, fractions too. @defaultValue 0 */
  seed: property.number(0, { min: -Infinity }),
  /** A further move of the picture, right and up, in shorter sides. Kicks set it. @defaultValue [0, 0] */
  offset: property.vector([0, 0]),
  /** How much larger the picture is drawn, from -0.25 to 1: 0.1 is a tenth. Punches set it. @defaultValue 0 */
  zoom: property.number(0, { min: -0.25, max: 1 }),
});

/** The options of {@link ShakeEffect}. */
export interface ShakeOptions extends StageOptions<typeof properties> {}

/** As in `shake.glsl`: near an edge, a shift eases off over this many times its length. */
const EASE_OFF = 5;

const swing = /* @__PURE__ */ new Vector3();

/** Moves, rolls and zooms the picture. Its edges stay pinned to the view's, so it shows no border and needs no zoom. */
export class ShakeEffect extends defineStage({ name: "ShakeEffect", chunk, properties, space: "any" }) {
  /** Set while a controller moves `time` on in real seconds, so that a shake runs on through a hit-stop. @internal */
  isTimedByController = false;
  readonly #uniforms = this.bindUniforms({ toShift: { value: new Matrix3() }, middle: { value: new Vector2() } });

  get active(): boolean {
    return this.trauma > 0 || this.zoom !== 0 || this.offset.x !== 0 || this.offset.y !== 0;
  }

  override get moving(): boolean {
    return this.trauma > 0;
  }

  override advance(delta: number): void {
    if (!this.isTimedByController) super.advance(delta);
  }

  protected override prepare(): void {
    const { x: width, y: height } = this.view.size;
    wobble(this.seed, this.time * this.frequency, swing).multiplyScalar(this.trauma ** 2);
    const right = swing.x * this.displacement + this.offset.x;
    const up = swing.y * this.displacement + this.offset.y;
    const cos = Math.cos(swing.z * this.roll) / (1 + this.zoom);
    const sin = Math.sin(swing.z * this.roll) / (1 + this.zoom);
    // The move, roll and zoom undone, less the identity, and scaled from shorter sides to uv.
    // biome-ignore format: a row on each line
    const m = this.#uniforms.toShift.value.set(
      cos - 1, (sin * height) / width, -(cos * right + sin * up) / width,
      (-sin * width) / height, cos - 1, -(cos * up - sin * right) / height,
      0, 0, 0,
    ).elements;
    // The shift is longest in a corner.
    const across = (Math.abs(m[0]) + Math.abs(m[3])) / 2 + Math.abs(m[6]);
    const along = (Math.abs(m[1]) + Math.abs(m[4])) / 2 + Math.abs(m[7]);
    this.#uniforms.middle.value.set(0.5 - EASE_OFF * across, 0.5 - EASE_OFF * along);
  }
}
