import { Color } from "three";
import { defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./grade.glsl";

const properties = {
  /** As in CSS `saturate()`: 0 is grey, 1 is unchanged, and 4 is the most. @defaultValue 1 */
  saturation: property.number(1, { max: 4 }),
  /** As in CSS `brightness()`: 0 is black, 1 is unchanged, and 4 is the most. @defaultValue 1 */
  brightness: property.number(1, { max: 4 }),
  /** The colour that white becomes. It applies after `saturation`, so it can tint a grey world. @defaultValue white */
  tint: property.color(0xffffff),
};

/** The options of {@link GradeEffect}. */
export interface GradeOptions extends StageOptions<typeof properties> {}

const WHITE = /* @__PURE__ */ new Color();

/** Drains, dims or tints the displayed picture. */
export class GradeEffect extends defineStage({ name: "GradeEffect", chunk, properties, reads: "pixel", space: "any" }) {
  readonly #uniforms = this.bindUniforms({ gain: { value: new Color() } });

  get active(): boolean {
    return this.saturation !== 1 || this.brightness !== 1 || !this.tint.equals(WHITE);
  }

  protected override prepare(frame: Frame): void {
    frame.toDisplayed(this.#uniforms.gain.value.copy(this.tint)).multiplyScalar(this.brightness);
  }
}
