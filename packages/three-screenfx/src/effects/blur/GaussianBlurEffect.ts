import { SRGBColorSpace, Vector2 } from "three";
import { applyOptions, checkNumber } from "../../core/checks.js";
import type { Frame } from "../../core/Frame.js";
import { StageEffect, type StageOptions } from "../../core/StageEffect.js";
import chunk from "./blur.glsl?raw";
import filterChunk from "./filter.glsl?raw";
import { createFilterUniforms, type FilterUniforms } from "./Grid.js";
import { Pyramid } from "./Pyramid.js";
import { LEAST_SIGMA, planBlur, type Step } from "./plan.js";

export interface GaussianBlurOptions extends StageOptions {
  sigma?: number;
}

/** Between them, these sigmas in pixels use every target. */
const WARM_UP_SIGMAS = [1, 4, 8, 16, 32];

/** A true Gaussian blur in linear light, with clamped edges. Large ones run on a shrunken frame. */
export class GaussianBlurEffect extends StageEffect<FilterUniforms> {
  readonly #pyramid = new Pyramid();
  readonly #canvasSize = new Vector2();
  #sigma = 0;
  #plannedSigma = 0;
  #steps: Step[] = [];

  constructor(options: GaussianBlurOptions = {}) {
    super("GaussianBlurEffect", { chunk: filterChunk + chunk, reads: "frame", uniforms: createFilterUniforms() });
    applyOptions(this, options);
  }

  /** The standard deviation in CSS pixels, as in CSS `blur()`, from 0 (idle) to 128. @defaultValue 0 */
  get sigma(): number {
    return this.#sigma;
  }
  set sigma(value: number) {
    this.#sigma = this.changed(checkNumber(this, "sigma", value, 0, 128), this.#sigma);
  }

  get active(): boolean {
    return this.#sigma > 0;
  }

  protected override prepare(frame: Frame): void {
    // The pixel ratio would be wrong for a canvas or composer that the game sizes itself. Off the page there is no CSS.
    const { renderer } = frame;
    const cssWidth = renderer.domElement.clientWidth || renderer.getSize(this.#canvasSize).x;
    const sigma = Math.max((this.#sigma * frame.buffer.width) / Math.max(cssWidth, 1), LEAST_SIGMA);
    if (sigma !== this.#plannedSigma) this.#steps = planBlur(sigma);
    this.#plannedSigma = sigma;
    // Eased in, since the idle picture has the composer's lighter alpha.
    this.u.canvasShare.value = renderer.outputColorSpace === SRGBColorSpace ? Math.min(sigma / 2, 1) : 0;
    this.#pyramid.run(frame, this.#steps, this.u);
  }

  override warmUp(frame: Frame): void {
    for (const sigma of WARM_UP_SIGMAS) this.#pyramid.run(frame, planBlur(sigma), this.u);
  }

  override dispose(): void {
    this.#pyramid.dispose();
  }
}
