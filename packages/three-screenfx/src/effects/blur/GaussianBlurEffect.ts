import { SRGBColorSpace, Vector2 } from "three";
import type { ColorSpaces } from "../../core/colorSpaces.js";
import { defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import type { Fullscreen } from "../../core/Fullscreen.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./blur.glsl";
import { createFilterUniforms } from "./Grid.js";
import { decodes, Pyramid } from "./Pyramid.js";
import { LEAST_SIGMA, planBlur, type Step } from "./plan.js";

const properties = {
  /** The standard deviation in CSS pixels, as in CSS `blur()`, from 0 (idle) to 128. @defaultValue 0 */
  sigma: property.number(0, { max: 128 }),
};

/** The options of {@link GaussianBlurEffect}. */
export interface GaussianBlurOptions extends StageOptions<typeof properties> {}

/** Between them, these sigmas in pixels use every target. */
const WARM_UP_SIGMAS = [1, 3, 4, 5, 8, 10, 16, 32];

/** A true Gaussian blur in linear light, with clamped edges. Large ones run on a shrunken frame. */
export class GaussianBlurEffect extends defineStage({
  name: "GaussianBlurEffect",
  chunk,
  properties,
  reads: "frame",
  space: "any",
}) {
  readonly #uniforms = this.bindUniforms({ ...createFilterUniforms(), alphaCorrection: { value: 0 } });
  readonly #pyramid = new Pyramid();
  readonly #canvasSize = new Vector2();
  #plannedSigma = 0;
  #plannedSpaces: ColorSpaces | null = null;
  #steps: Step[] = [];

  get active(): boolean {
    return this.sigma > 0;
  }

  protected override prepare(frame: Frame): void {
    // The pixel ratio would be wrong for a canvas or composer that the game sizes itself. Off the page there is no CSS.
    const { renderer } = frame;
    const cssWidth = renderer.domElement.clientWidth || renderer.getSize(this.#canvasSize).x;
    const sigma = Math.max((this.sigma * frame.pixelsAcrossCanvas) / Math.max(cssWidth, 1), LEAST_SIGMA);
    if (sigma !== this.#plannedSigma || frame.spaces !== this.#plannedSpaces)
      this.#steps = planBlur(sigma, decodes(frame.spaces));
    this.#plannedSigma = sigma;
    this.#plannedSpaces = frame.spaces;
    // The correction for a transparent canvas comes in gradually, since the unblurred picture does not have it.
    this.#uniforms.alphaCorrection.value = renderer.outputColorSpace === SRGBColorSpace ? Math.min(sigma / 2, 1) : 0;
    this.#pyramid.run(frame, this.#steps, this.#uniforms);
  }

  /** @internal */
  override listShaders(spaces: ColorSpaces): Fullscreen[] {
    return this.#pyramid.listShaders(spaces);
  }

  override warmUp(frame: Frame): void {
    for (const sigma of WARM_UP_SIGMAS)
      this.#pyramid.run(frame, planBlur(sigma, decodes(frame.spaces)), this.#uniforms);
  }

  override dispose(): void {
    this.#pyramid.dispose();
  }
}
