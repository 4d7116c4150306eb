import type { Texture } from "three";
import type { Frame } from "../../core/Frame.js";
import { createTarget, matchTarget, preciseType } from "../../core/matchTarget.js";
import { ShaderVariants } from "../../core/ShaderVariants.js";
import type { StageUniforms } from "../../core/StageEffect.js";
import streak from "./streak.frag.glsl?raw";

/** Each pass spaces its taps by the whole length of the pass before, so three passes of n taps sum n³ even samples. */
const PASSES = 3;

/** The widest gap between those samples, in pixels. It is a texel at half size, so no copy stands apart. */
const WIDEST_GAP = 2;

/** Draws a zoom blur at half size, in linear light. */
export class Streaks {
  /** The blurred picture, in the frame's own values. */
  readonly result = { value: null as Texture | null };
  readonly #uniforms = {
    source: { value: null as Texture | null },
    taps: { value: 0 },
    stride: { value: 1 },
    decodes: { value: false },
    encodes: { value: false },
  };
  readonly shaders: ShaderVariants;
  readonly #targets = [createTarget("Streaks.0"), createTarget("Streaks.1")];

  /** `shared` are the uniforms that `outward.glsl` needs. */
  constructor(shared: StageUniforms) {
    this.shaders = new ShaderVariants("ScreenFx.Streaks", streak, { ...shared, ...this.#uniforms });
  }

  /** `reach` is the distance in pixels from the clear centre's edge to the farthest corner. */
  draw({ renderer, picture, pictureSize, spaces }: Frame, blur: number, reach: number): void {
    const { source, taps, stride, decodes, encodes } = this.#uniforms;
    // Samples are evenly spaced in the logarithm of their distance, since only there do the passes' steps add up.
    const span = Math.log(1 - blur);
    taps.value = Math.max(Math.ceil(((-span * reach) / WIDEST_GAP) ** (1 / PASSES)), 2);
    const [width, height] = [Math.ceil(pictureSize.x / 2), Math.ceil(pictureSize.y / 2)];
    source.value = picture;
    for (let pass = 0; pass < PASSES; pass++) {
      const target = matchTarget(this.#targets[pass % 2], width, height, preciseType(renderer));
      stride.value = Math.exp(span / taps.value ** (PASSES - pass));
      decodes.value = pass === 0;
      encodes.value = pass === PASSES - 1;
      this.shaders.get(spaces).draw(renderer, target);
      source.value = target.texture;
    }
    this.result.value = source.value;
  }

  dispose(): void {
    for (const owned of [this.shaders, ...this.#targets]) owned.dispose();
    this.result.value = null;
  }
}
