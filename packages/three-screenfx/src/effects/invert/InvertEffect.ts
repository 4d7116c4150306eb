import { defineStage } from "../../core/defineStage.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./invert.glsl";

const properties = {
  /** From 0 (idle) to 1 (the negative). @defaultValue 0 */
  amount: property.share(0),
};

/** The options of {@link InvertEffect}. */
export interface InvertOptions extends StageOptions<typeof properties> {}

/** Mixes the picture toward the negative of its displayed colour. */
export class InvertEffect extends defineStage({
  name: "InvertEffect",
  chunk,
  properties,
  reads: "pixel",
  space: "any",
}) {
  get active(): boolean {
    return this.amount > 0;
  }
}
