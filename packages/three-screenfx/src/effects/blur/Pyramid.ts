import { HalfFloatType, WebGLRenderTarget } from "three";
import type { Frame } from "../../core/Frame.js";
import { Fullscreen, fullscreenMaterial } from "../../core/Fullscreen.js";
import { matchTarget } from "../../core/matchTarget.js";
import filterChunk from "./filter.glsl?raw";
import { aimFilter, createFilterUniforms, type FilterUniforms, Grid } from "./Grid.js";
import type { Tap } from "./kernel.js";
import type { Step } from "./plan.js";
import stepShader from "./step.frag.glsl?raw";

/** The targets that all steps share, smallest first, as pixels a texel. Together they hold 1.4 frames. */
const STORES = [
  [8, 8],
  [4, 8],
  [4, 4],
  [2, 2],
  [1, 1],
];

const NO_TAPS: Tap[] = [];

/** Carries out a blur's plan on the GPU. */
export class Pyramid {
  readonly #fullscreen = new Fullscreen();
  readonly #uniforms = createFilterUniforms();
  readonly #material = fullscreenMaterial("ScreenFx.Blur", filterChunk + stepShader, this.#uniforms);
  readonly #targets = STORES.map(() => new WebGLRenderTarget(1, 1, { depthBuffer: false }));
  readonly #grids = [new Grid(), new Grid()];
  readonly #whole = new Grid();
  readonly #stores: number[] = [];

  /** Draws the steps that happen off screen, and sets `last` to finish the blur at full size. */
  run(frame: Frame, steps: readonly Step[], last: FilterUniforms): void {
    const { width, height } = frame.buffer;
    const final = steps[steps.length - 1];
    const count = final.y > 1 ? steps.length : steps.length - 1;
    this.#chooseStores(steps, count);

    const whole = this.#whole.layOut(width, height, 1, 1);
    whole.extent.copy(whole.size);
    whole.texture = frame.picture;
    let from = whole;
    for (let index = 0; index < count; index++) {
      const { along, x, y, taps } = steps[index];
      const to = this.#grids[index % 2];
      const target = this.#store(frame, this.#stores[index], to);
      to.layOut(width, height, x, y);
      target.viewport.set(0, 0, to.size.x, to.size.y);
      aimFilter(this.#uniforms, from, to, along, taps);
      this.#uniforms.canvasShare.value = steps[index] === final ? last.canvasShare.value : 0;
      this.#fullscreen.draw(frame.renderer, this.#material, target);
      from = to;
    }
    aimFilter(last, from, whole, "y", count < steps.length ? final.taps : NO_TAPS);
  }

  /** Gives each step the smallest store that it fits and the next step does not write. The result chooses first. */
  #chooseStores(steps: readonly Step[], count: number): void {
    let next = -1;
    for (let index = count - 1; index >= 0; index--) {
      let store = 0;
      while (store === next || STORES[store][0] > steps[index].x || STORES[store][1] > steps[index].y) store++;
      this.#stores[index] = next = store;
    }
  }

  /** Readies a store's target, and points `grid` at it. */
  #store({ renderer: { extensions }, buffer }: Frame, store: number, grid: Grid): WebGLRenderTarget {
    const cell = STORES[store];
    // Borders make a coarse grid the larger one when the frame is tiny.
    const { x, y } = grid.layOut(Math.max(buffer.width, 16), Math.max(buffer.height, 16), cell[0], cell[1]).size;
    // Rounding each step to 8 bits would show as a jump of 2/255 where the level changes.
    const precise = extensions.has("EXT_color_buffer_float") || extensions.has("EXT_color_buffer_half_float");
    const target = matchTarget(this.#targets[store], x, y, precise ? HalfFloatType : buffer.texture.type);
    grid.texture = target.texture;
    grid.extent.set(x, y);
    return target;
  }

  dispose(): void {
    for (const owned of [this.#material, ...this.#targets]) owned.dispose();
  }
}
