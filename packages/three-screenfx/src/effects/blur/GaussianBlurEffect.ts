import { SRGBColorSpace, Vector2 } from "three";
import { defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./blur.glsl";
import { createFilterUniforms } from "./Grid.js";
import { Pyramid } from "./Pyramid.js";
import { LEAST_SIGMA, planBlur, type Step } from "./plan.js";

const properties = {
  /** The standard deviation in CSS pixels, as in CSS `blur()`, from 0 (idle) to 128. @defaultValue 0 */
  sigma: property.number(0, { max: 128 }),
};

export interface GaussianBlurOptions extends StageOptions<typeof properties> {}

/** Between them, these sigmas in pixels use every target. */
const WARM_UP_SIGMAS = [1, 4, 8, 16, 32];

/** A true Gaussian blur in linear light, with clamped edges. Large ones run on a shrunken frame. */
export class GaussianBlurEffect extends defineStage({ name: "GaussianBlurEffect", chunk, properties, reads: "frame" }) {
  readonly #uniforms = this.bindUniforms(createFilterUniforms());
  readonly #pyramid = new Pyramid();
  readonly #canvasSize = new Vector2();
  #plannedSigma = 0;
  #steps: Step[] = [];

  get active(): boolean {
    return this.sigma > 0;
  }

  protected override prepare(frame: Frame): void {
    // The pixel ratio would be wrong for a canvas or composer that the game sizes itself. Off the page there is no CSS.
    const { renderer } = frame;
    const cssWidth = renderer.domElement.clientWidth || renderer.getSize(this.#canvasSize).x;
    const sigma = Math.max((this.sigma * frame.buffer.width) / Math.max(cssWidth, 1), LEAST_SIGMA);
    if (sigma !== this.#plannedSigma) this.#steps = planBlur(sigma);
    this.#plannedSigma = sigma;
    // The correction for a transparent canvas comes in gradually, since the unblurred picture does not have it.
    this.#uniforms.alphaCorrection.value = renderer.outputColorSpace === SRGBColorSpace ? Math.min(sigma / 2, 1) : 0;
    this.#pyramid.run(frame, this.#steps, this.#uniforms);
  }

  override warmUp(frame: Frame): void {
    for (const sigma of WARM_UP_SIGMAS) this.#pyramid.run(frame, planBlur(sigma), this.#uniforms);
  }

  override dispose(): void {
    this.#pyramid.dispose();
  }
}
