import { type Camera, Matrix4, type PerspectiveCamera, type Texture, type WebGLRenderer } from "three";
import type { StageUniforms } from "../StageEffect.js";
import type { Depth } from "./Depth.js";

/** What two bytes count for as one level. */
const [HIGH, LOW] = [255 / 256, 255 / 65536];

/** Where each of the form's columns starts. `depth.glsl` says what they hold. */
const [WINDOW, WEIGHTS, EXPONENT, RATIO] = [0, 4, 8, 12];
const IS_BOUND = EXPONENT + 3;

/** Sets a texture and a form for `depth.glsl` to read. postprocessing's helpers get reversed depth wrong. */
export class DepthSlot {
  readonly uniforms: StageUniforms;
  readonly #texture = { value: null as Texture | null };
  readonly #form = { value: new Matrix4() };

  /** Its uniforms are `name` followed by `Depth` and `Form`. */
  constructor(name = "scene") {
    this.uniforms = { [`${name}Depth`]: this.#texture, [`${name}Form`]: this.#form };
    this.release();
  }

  /** With no camera or no texture, everything reads as far away. With `seesSolids`, a portal is not seen through. */
  bind(
    renderer: WebGLRenderer,
    { texture, window, levels, hasSolids }: Depth,
    camera: Camera | null,
    seesSolids = false,
  ): void {
    const form = this.#form.value.elements;
    if (!texture || !camera) {
      this.release();
      return;
    }
    this.#texture.value = texture;
    window.toArray(form, WINDOW);
    for (let channel = WEIGHTS; channel < EXPONENT; channel++) form[channel] = 0;
    form[IS_BOUND] = 1;
    if (levels.x > 0) {
      const channel = WEIGHTS + (seesSolids && hasSolids ? 2 : 0);
      form[channel] = HIGH;
      form[channel + 1] = LOW;
      levels.toArray(form, EXPONENT);
    } else {
      this.describe(renderer, camera);
      form[WEIGHTS] = 1;
    }
  }

  /** Fills in how this renderer stores a distance in a depth buffer. */
  describe(renderer: WebGLRenderer, camera: Camera): void {
    const form = this.#form.value.elements;
    const inverse = camera.projectionMatrixInverse.elements;
    const { isPerspectiveCamera, far } = camera as PerspectiveCamera;
    form[EXPONENT] = renderer.capabilities.logarithmicDepthBuffer && isPerspectiveCamera ? Math.log2(far + 1) : 0;
    form[EXPONENT + 1] = 0;
    form[EXPONENT + 2] = 1;
    // Stored depth runs from 0 to 1; clip depth does too when reversed, and else from -1.
    // Before 0.179, three reverses the depth and leaves the camera's projection as it is.
    const scale = camera.reversedDepth ? 1 : renderer.state.buffers.depth.getReversed() ? -2 : 2;
    const bias = camera.reversedDepth ? 0 : -scale / 2;
    form[RATIO] = -inverse[10] * scale;
    form[RATIO + 1] = -inverse[10] * bias - inverse[14];
    form[RATIO + 2] = inverse[11] * scale;
    form[RATIO + 3] = inverse[11] * bias + inverse[15];
  }

  /**
   * Lets go of the texture, after which everything reads as far away. Bound while it is not being copied, a resized one
   * would be allocated at its old size.
   */
  release(): void {
    // This ratio is the same great distance for any depth.
    const form = this.#form.value.elements;
    form[IS_BOUND] = form[EXPONENT] = form[RATIO] = form[RATIO + 2] = 0;
    form[RATIO + 1] = 1e30;
    form[RATIO + 3] = 1;
    this.#texture.value = null;
  }
}
