import { type Camera, type PerspectiveCamera, type Texture, Vector2, Vector3, Vector4 } from "three";
import {
  applyOptions,
  checkBoolean,
  checkNumber,
  checkTexture,
  copyVector2,
  refuse,
  type Vector2Input,
} from "../../core/checks.js";
import type { Frame } from "../../core/Frame.js";
import { MapSlot } from "../../core/MapSlot.js";
import mapChunk from "../../core/map.glsl?raw";
import type { StageOptions } from "../../core/StageEffect.js";
import { TimedEffect } from "../../core/TimedEffect.js";
import { Barrier, type BarrierOptions } from "./Barrier.js";
import { BarrierTable } from "./BarrierTable.js";
import chunk from "./barrier.glsl?raw";
import { MAX_CAPACITY, PAGE } from "./layout.js";
import { createRippleMap } from "./rippleMap.js";

export interface BarrierEffectOptions extends StageOptions {
  capacity?: number;
  occlusion?: boolean;
  map?: Texture | null;
  flow?: Vector2Input;
  time?: number;
}

const createUniforms = (map: MapSlot, table: BarrierTable) => ({
  ...map.uniforms,
  rows: { value: table.rows },
  tiles: { value: table.tiles },
  pages: { value: new Vector3() },
  mapLevel: { value: 0 },
  occludes: { value: false },
  sceneDepth: { value: null as Texture | null },
  depthToDistance: { value: new Vector4() },
  logDepth: { value: 0 },
});

const isActive = (barrier: Barrier): boolean => barrier.active;
const isInWorld = (barrier: Barrier): boolean => barrier.active && barrier.target !== null;

/** Any number of shields: discs with a solid ring that refract what lies behind them. */
export class BarrierEffect extends TimedEffect<ReturnType<typeof createUniforms>> {
  readonly #map: MapSlot;
  #custom: Texture | null = null;
  readonly #flow = new Vector2(0, 0.1);
  #barriers: readonly Barrier[] = [];
  #table: BarrierTable;
  #occlusion = true;

  constructor(options: BarrierEffectOptions = {}) {
    const map = new MapSlot(createRippleMap(), -1, 1);
    const table = new BarrierTable(PAGE);
    super("BarrierEffect", { chunk: mapChunk + chunk, uniforms: createUniforms(map, table) });
    this.#map = map;
    this.#table = table;
    this.#hold([]);
    applyOptions(this, options);
  }

  /** The barriers, in the order added. Adding or removing makes a new array, so a loop over this may do both. */
  get barriers(): readonly Barrier[] {
    return this.#barriers;
  }

  /** The most barriers that it holds, up to 1024. @defaultValue 64 */
  get capacity(): number {
    return this.#table.capacity;
  }
  set capacity(value: number) {
    const least = Math.max(this.#barriers.length, 1);
    if (Math.round(checkNumber(this, "capacity", value, least, MAX_CAPACITY)) !== value) {
      refuse(this, "capacity", `a whole number from ${least} to ${MAX_CAPACITY}`, value, RangeError);
    }
    if (value === this.capacity) return;
    this.#table.dispose();
    this.#table = new BarrierTable(value);
    this.u.rows.value = this.#table.rows;
    this.u.tiles.value = this.#table.tiles;
  }

  /** Whether nearer geometry hides barriers that have a `target`. False saves the depth copy. @defaultValue true */
  get occlusion(): boolean {
    return this.#occlusion;
  }
  set occlusion(value: boolean) {
    this.#occlusion = this.changed(checkBoolean(this, "occlusion", value), this.#occlusion);
  }

  /** A normal map that spans each disc, with its transform. Null is built-in ripples. @defaultValue null */
  get map(): Texture | null {
    return this.#custom;
  }
  set map(value: Texture | null) {
    if (checkTexture(this, "map", value) !== this.#custom) this.#map.release();
    this.#custom = this.changed(value, this.#custom);
  }

  /** How fast the map scrolls, in its uv a second. @defaultValue [0, 0.1] */
  get flow(): Vector2 {
    return this.#flow;
  }
  set flow(value: Vector2Input) {
    copyVector2(this, "flow", value, this.#flow);
  }

  get active(): boolean {
    return this.#barriers.some(isActive);
  }

  override get usesDepth(): boolean {
    return this.#occlusion;
  }

  override get needsDepthNow(): boolean {
    return this.#occlusion && this.#barriers.some(isInWorld);
  }

  /** Adds a barrier and returns it. */
  add(options: BarrierOptions = {}): Barrier {
    if (this.#barriers.length >= this.capacity) {
      throw new RangeError(`BarrierEffect.capacity is ${this.capacity}: remove a barrier or raise the capacity`);
    }
    const barrier = new Barrier(this, options);
    this.#hold([...this.#barriers, barrier]);
    return barrier;
  }

  /** Removes a barrier, as its own `remove` does. */
  remove(barrier: Barrier): void {
    if (!(barrier instanceof Barrier)) refuse(this, "remove(barrier)", "a barrier that add returned", barrier);
    this.#hold(this.#barriers.filter((other) => other !== barrier));
  }

  #hold(barriers: readonly Barrier[]): void {
    this.#barriers = this.changed(barriers);
    this.vectors = [this.#flow, ...barriers.flatMap(({ center, color }) => [center, color])];
  }

  override sync(frame: Frame): void {
    // Bound while idle, a resized depth texture would be allocated at its old size, and no copy would fit it.
    this.u.sceneDepth.value = null;
    super.sync(frame);
  }

  override warmUp(frame: Frame): void {
    this.#map.bind(this.#custom, frame.renderer);
    super.warmUp(frame);
  }

  protected override prepare(frame: Frame): void {
    const { u, view, time } = this;
    const occlusion = frame.depth !== null && view.camera !== null && this.needsDepthNow;
    this.#table.fill(this.#barriers, view, time, occlusion);
    u.pages.value
      .set(0.9999, 1, Math.ceil(this.#table.count / PAGE) - 0.5)
      .divideScalar(Math.ceil(this.capacity / PAGE));
    u.occludes.value = occlusion;
    if (occlusion) this.#bindDepth(frame, view.camera as Camera);

    this.#map.bind(this.#custom, frame.renderer, this.#flow.x * time, this.#flow.y * time);
    u.mapLevel.value = Math.log2(Math.max(this.#map.size.x, this.#map.size.y, 1) / 2);
  }

  /** Gives the shader the depth, and how to turn it into distance. The host's helpers get reversed depth wrong. */
  #bindDepth({ renderer, depth }: Frame, camera: Camera): void {
    this.u.sceneDepth.value = depth;
    const inverse = camera.projectionMatrixInverse.elements;
    // Stored depth runs from 0 to 1; clip depth does too when reversed, and else from -1.
    // Before 0.179, three reverses the depth and leaves the camera's projection as it is.
    const scale = camera.reversedDepth ? 1 : renderer.state.buffers.depth.getReversed() ? -2 : 2;
    const bias = camera.reversedDepth ? 0 : -scale / 2;
    this.u.depthToDistance.value.set(
      -inverse[10] * scale,
      -inverse[10] * bias - inverse[14],
      inverse[11] * scale,
      inverse[11] * bias + inverse[15],
    );
    const { isPerspectiveCamera, far } = camera as PerspectiveCamera;
    this.u.logDepth.value =
      renderer.capabilities.logarithmicDepthBuffer && isPerspectiveCamera ? Math.log2(far + 1) : 0;
  }

  override dispose(): void {
    this.#map.dispose();
    this.#table.dispose();
    this.u.sceneDepth.value = null;
  }
}
