import { Color } from "three";
import { AS_COVER, defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./fade.glsl";

const properties = {
  /** From 0 (idle) to 1 (nothing but `color`). @defaultValue 0 */
  progress: property.share(0),
  /** The colour to fade to. @defaultValue black */
  color: property.color(0x000000),
};

/** The options of {@link FadeEffect}. */
export interface FadeOptions extends StageOptions<typeof properties> {}

/** Mixes the displayed picture evenly toward a colour, dithered. */
export class FadeEffect extends defineStage({ name: "FadeEffect", chunk, properties, ...AS_COVER }) {
  readonly #uniforms = this.bindUniforms({ displayedColor: { value: new Color() } });

  get active(): boolean {
    return this.progress > 0;
  }

  protected override prepare(frame: Frame): void {
    frame.toDisplayed(this.#uniforms.displayedColor.value.copy(this.color));
  }
}
