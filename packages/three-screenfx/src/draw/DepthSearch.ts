import type { Camera, Texture, Vector2, WebGLRenderTarget } from "three";
import { Depth, isOrthographic, spaceLevels } from "../core/depth/Depth.js";
import { createLevelsTarget } from "../core/depth/DepthRewrite.js";
import { DepthSlot } from "../core/depth/DepthSlot.js";
import { Fullscreen } from "../core/Fullscreen.js";
import type { Region } from "../core/Region.js";
import type { Canvas } from "./Canvas.js";
import search from "./depthSearch.frag.glsl?raw";

/** Two bytes' worth. */
const LEVELS = 65536;

/** The strides that start and end a search. */
const [START, END] = [0, -1];

/**
 * Measures the canvas's depth where it cannot be copied. The depth test says whether the scene lies behind a level, and
 * each round of three tests narrows the answer to a quarter. The answers are drawn on the canvas, whose picture is put
 * back afterwards.
 */
export class DepthSearch {
  readonly #result = new Depth();
  readonly #target = createLevelsTarget("DepthSearch");
  readonly #stored = new DepthSlot();
  readonly #uniforms = {
    ...this.#stored.uniforms,
    known: { value: null as Texture | null },
    stride: { value: START },
    levels: { value: this.#result.levels },
    nearestDepth: { value: 0 },
  };
  readonly #shader = new Fullscreen("ScreenFx.DepthSearch", search, this.#uniforms, { depthTest: true });

  /** Allocates, and primes the program on a target that is like the canvas. */
  warmUp(canvas: Canvas, like: WebGLRenderTarget): void {
    canvas.renderer.initRenderTarget(canvas.match(this.#target));
    this.#shader.drawNothing(canvas.renderer, like);
  }

  /** Finds the depth in a region, between the distances in `range`. */
  run(canvas: Canvas, region: Region, camera: Camera, range: Vector2): Depth {
    const { renderer } = canvas;
    const levels = spaceLevels(this.#result.set(canvas.match(this.#target).texture), camera, range);
    this.#stored.describe(renderer, camera);
    this.#uniforms.nearestDepth.value = Number(renderer.state.buffers.depth.getReversed());
    // It goes on until a level is as deep as half a pixel is wide. A range thinner than that still takes one round.
    const reach = isOrthographic(camera) ? range.y + levels.z : 1;
    const halfPixels = Math.abs(camera.projectionMatrix.elements[5]) * region.size.y * reach;
    const finest = LEVELS / Math.max(levels.x * Math.LN2 * halfPixels, 4);

    const picture = canvas.copy(region);
    this.#draw(canvas, region, picture, START);
    for (let step = LEVELS / 4; step >= 1 && 4 * step > finest; step /= 4) {
      canvas.copyTo(this.#target, region);
      for (let count = 1; count < 4; count++) this.#draw(canvas, region, this.#target.texture, count * step);
    }
    canvas.copyTo(this.#target, region);
    this.#draw(canvas, region, picture, END);
    return this.#result;
  }

  dispose(): void {
    this.#target.dispose();
    this.#shader.dispose();
  }

  #draw(canvas: Canvas, region: Region, known: Texture, stride: number): void {
    this.#uniforms.known.value = known;
    this.#uniforms.stride.value = stride;
    this.#shader.draw(canvas.renderer, canvas, region);
  }
}
