import { ColorManagement, UnsignedByteType, Vector2, type WebGLRenderTarget } from "three";
import type { ColorSpaces } from "../../core/colorSpaces.js";
import type { Frame } from "../../core/Frame.js";
import { Fullscreen } from "../../core/Fullscreen.js";
import { createTarget, matchTarget, preciseType } from "../../core/matchTarget.js";
import { ShaderVariants } from "../../core/ShaderVariants.js";
import decode from "./decode.frag.glsl?raw";
import filter from "./filter.glsl?raw";
import { createFilterUniforms, type FilterUniforms, Grid, setFilter } from "./Grid.js";
import type { Tap } from "./kernel.js";
import type { Step } from "./plan.js";

/** The targets that all steps share, smallest first, as pixels a texel. Only a finished picture needs the last. */
const TARGET_CELLS = [
  [8, 8],
  [4, 8],
  [4, 4],
  [2, 2],
  [1, 1],
  [1, 1],
];

const STEP_SHADER = `${filter}\nvoid main() { fragColor = blurStep(vUv); }`;

const NO_TAPS: Tap[] = [];

/** Whether the frame's values have to be turned into linear light first. */
export const decodes = ({ input }: ColorSpaces): boolean => input !== ColorManagement.workingColorSpace;

/** Carries out a blur's plan on the GPU. */
export class Pyramid {
  readonly #uniforms = createFilterUniforms();
  readonly #shader = new Fullscreen("ScreenFx.Blur", STEP_SHADER, this.#uniforms);
  readonly #spread = { value: new Vector2() };
  readonly #decoders = new ShaderVariants("ScreenFx.Decode", decode, { ...this.#uniforms, spread: this.#spread });
  readonly #targets = TARGET_CELLS.map((cell) => createTarget(`Blur.${cell.join("x")}`));
  /** An 8-bit picture's full-size steps need no more bits, and write them twice as fast. */
  readonly #byteTargets = [createTarget("Blur.Bytes.0"), createTarget("Blur.Bytes.1")];
  readonly #grids = [new Grid(), new Grid()];
  readonly #whole = new Grid();
  readonly #targetOfStep: number[] = [];

  listShaders(spaces: ColorSpaces): Fullscreen[] {
    return decodes(spaces) ? [this.#shader, this.#decoders.get(spaces)] : [this.#shader];
  }

  /** Draws the steps that happen off screen, and sets `last` to finish the blur at full size. */
  run(frame: Frame, steps: readonly Step[], last: FilterUniforms): void {
    const { width, height } = frame.pictureSize;
    const final = steps[steps.length - 1];
    const count = final.y > 1 ? steps.length : steps.length - 1;
    this.#chooseTargets(steps, count);

    const whole = this.#whole.layOut(width, height, 1, 1);
    whole.extent.copy(whole.size);
    whole.texture = frame.picture;
    let from = whole;
    for (let index = 0; index < count; index++) {
      const { along, x, y, taps, decodes } = steps[index];
      const to = this.#grids[index % 2];
      const target = this.#prepareTarget(frame, this.#targetOfStep[index], to);
      to.layOut(width, height, x, y);
      target.viewport.set(0, 0, to.size.x, to.size.y);
      setFilter(this.#uniforms, from, to, along, taps);
      this.#spread.value.setScalar(x > 1 ? 0.5 : 0).divide(whole.size);
      (decodes ? this.#decoders.get(frame.spaces) : this.#shader).draw(frame.renderer, target);
      from = to;
    }
    setFilter(last, from, whole, "y", count < steps.length ? final.taps : NO_TAPS);
  }

  /** Gives each step the smallest target that it fits and that the next step does not write, from the last step back. */
  #chooseTargets(steps: readonly Step[], count: number): void {
    let next = -1;
    for (let index = count - 1; index >= 0; index--) {
      let choice = 0;
      while (choice === next || TARGET_CELLS[choice][0] > steps[index].x || TARGET_CELLS[choice][1] > steps[index].y)
        choice++;
      this.#targetOfStep[index] = next = choice;
    }
  }

  /** Sizes one of the targets, and points `grid` at it. */
  #prepareTarget({ renderer, pictureSize, picture }: Frame, choice: number, grid: Grid): WebGLRenderTarget {
    const cell = TARGET_CELLS[choice];
    // Borders make a coarse grid the larger one when the frame is tiny.
    const { x, y } = grid.layOut(Math.max(pictureSize.x, 16), Math.max(pictureSize.y, 16), cell[0], cell[1]).size;
    // Rounding each step to 8 bits would show as a jump of 2/255 where the level changes.
    const inBytes = cell[0] === 1 && picture.type === UnsignedByteType;
    const target = inBytes
      ? matchTarget(this.#byteTargets[choice % 2], x, y, UnsignedByteType)
      : matchTarget(this.#targets[choice], x, y, preciseType(renderer));
    grid.texture = target.texture;
    grid.extent.set(x, y);
    return target;
  }

  dispose(): void {
    for (const owned of [this.#shader, this.#decoders, ...this.#targets, ...this.#byteTargets]) owned.dispose();
  }
}
