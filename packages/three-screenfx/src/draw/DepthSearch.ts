import { type Camera, NearestFilter, type Vector2, Vector3, type WebGLRenderTarget } from "three";
import { DepthSlot } from "../core/DepthSlot.js";
import type { Frame } from "../core/Frame.js";
import { Fullscreen } from "../core/Fullscreen.js";
import { createTarget } from "../core/matchTarget.js";
import type { Region } from "../core/Region.js";
import type { Canvas } from "./Canvas.js";
import search from "./depthSearch.frag.glsl?raw";

/** Two bytes' worth. */
const LEVELS = 65536;

/** The range is widened by this many powers of two at each end, so that its own ends count as inside. */
const SLACK = 0.02;

/**
 * Measures the canvas's depth where it cannot be copied. The depth test says whether the scene lies behind a level, and
 * each round of three tests narrows the answer to a quarter. The answers are drawn on the canvas, so that region of its
 * picture must be copied before, and drawn back after.
 */
export class DepthSearch {
  readonly #target = createTarget("DepthSearch");
  readonly #stored = new DepthSlot();
  readonly #uniforms = {
    ...this.#stored.uniforms,
    known: { value: this.#target.texture },
    stride: { value: 0 },
    levels: { value: new Vector3() },
    nearestDepth: { value: 0 },
  };
  readonly #shader = new Fullscreen("ScreenFx.DepthSearch", search, this.#uniforms, { depthTest: true });

  constructor() {
    this.#target.texture.minFilter = this.#target.texture.magFilter = NearestFilter;
  }

  /** Allocates, and primes the program on a target that is like the canvas. */
  warmUp(canvas: Canvas, like: WebGLRenderTarget): void {
    this.#allocate(canvas);
    this.#shader.drawNothing(canvas.renderer, like);
  }

  /** Finds the depth in a region, between the distances in `range`, and gives it to the frame. */
  run(frame: Frame, canvas: Canvas, region: Region, camera: Camera, range: Vector2): void {
    const { renderer } = frame;
    const { stride, levels, nearestDepth } = this.#uniforms;
    this.#allocate(canvas);
    this.#stored.describe(renderer, camera);
    nearestDepth.value = Number(renderer.state.buffers.depth.getReversed());

    // Levels are evenly spaced in the logarithm of the distance from a point, which is the eye if there is one.
    const projection = camera.projectionMatrix.elements;
    const isOrthographic = projection[15] === 1;
    const offset = isOrthographic ? range.y - 2 * range.x : 0;
    const first = Math.log2(range.x + offset) - SLACK;
    levels.value.set(Math.log2(range.y + offset) + SLACK - first, first, offset);
    // It goes on until a level is as deep as half a pixel is wide.
    const pixels = Math.abs(projection[5]) * frame.size.y * (isOrthographic ? range.y + offset : 1);
    const finest = LEVELS / (levels.value.x * Math.LN2 * pixels);

    stride.value = 0;
    this.#shader.draw(renderer, canvas, region);
    canvas.copyTo(this.#target, region);
    for (let step = LEVELS / 4; step >= 1 && 4 * step > finest; step /= 4) {
      for (stride.value = step; stride.value < 4 * step; stride.value += step)
        this.#shader.draw(renderer, canvas, region);
      canvas.copyTo(this.#target, region);
    }
    frame.setDepth(this.#target.texture);
    frame.depthLevels = levels.value;
  }

  #allocate(canvas: Canvas): void {
    canvas.renderer.initRenderTarget(canvas.match(this.#target));
  }

  dispose(): void {
    this.#target.dispose();
    this.#shader.dispose();
  }
}
