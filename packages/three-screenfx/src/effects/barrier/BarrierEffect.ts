import { Vector3, Vector4 } from "three";
import { applyOptions, checkNumber, refuse } from "../../core/checks.js";
import { DepthSlot } from "../../core/DepthSlot.js";
import { defineStage, timeProperties } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import { MapSlot } from "../../core/MapSlot.js";
import { extend, pollChanges } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { Region } from "../../core/Region.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { Barrier, type BarrierOptions } from "./Barrier.js";
import { BarrierTable } from "./BarrierTable.js";
import chunk from "./barrier.glsl";
import { MAX_CAPACITY, PAGE } from "./layout.js";
import { createRippleMap } from "./rippleMap.js";

const properties = extend(timeProperties, {
  /** The most barriers that it holds, up to 1024. @defaultValue 64 */
  capacity: property.custom(PAGE, (owner, name, input): number => {
    const least = Math.max((owner as BarrierEffect).barriers.length, 1);
    const isValid = Math.round(checkNumber(owner, name, input, least, MAX_CAPACITY)) === input;
    return isValid ? input : refuse(owner, name, `a whole number from ${least} to ${MAX_CAPACITY}`, input, RangeError);
  }),
  /** Whether nearer geometry hides barriers that have a `target`. False saves the depth copy. @defaultValue true */
  occlusion: property.boolean(true),
  /** A normal map that spans each disc, with its transform. Null is built-in ripples. @defaultValue null */
  map: property.texture(),
  /** How fast the map scrolls, in its uv a second. @defaultValue [0, 0.1] */
  flow: property.vector([0, 0.1]),
});

export interface BarrierEffectOptions extends StageOptions<typeof properties> {}

const isActive = (barrier: Barrier): boolean => barrier.active;
const isInWorld = (barrier: Barrier): boolean => barrier.active && barrier.target !== null;

/** Any number of shields: discs with a solid ring that refract what lies behind them. */
export class BarrierEffect extends defineStage({ name: "BarrierEffect", chunk, properties, space: "any" }) {
  /** Asks the flash budget whether a ripple may be at full strength. `ScreenFx` sets it. @internal */
  allowsHit: ((screenRadius: number) => boolean) | null = null;
  #barriers: readonly Barrier[] = [];
  #table = new BarrierTable(PAGE);
  readonly #map = this.bindSlot("map", new MapSlot(createRippleMap(), -1, 1));
  readonly #depth = this.bindSlot("occlusion", new DepthSlot());
  readonly #uniforms = this.bindUniforms({
    rows: { value: this.#table.rows },
    tiles: { value: this.#table.tiles },
    pages: { value: new Vector3() },
    rippleLevel: { value: 0 },
    bounds: { value: new Vector4() },
  });

  constructor(options: BarrierEffectOptions = {}) {
    // `capacity` needs the fields above, so the options wait until those exist.
    super();
    applyOptions(this, options);
  }

  /** The barriers, in the order added. Adding or removing makes a new array, so a loop over this may do both. */
  get barriers(): readonly Barrier[] {
    return this.#barriers;
  }

  get active(): boolean {
    return this.#barriers.some(isActive);
  }

  override get usesDepth(): boolean {
    return this.occlusion;
  }

  override get needsDepthNow(): boolean {
    return this.occlusion && this.#barriers.some(isInWorld);
  }

  /** Adds a barrier and returns it. */
  add(options: BarrierOptions = {}): Barrier {
    if (this.#barriers.length >= this.capacity) {
      throw new RangeError(`BarrierEffect.capacity is ${this.capacity}: remove a barrier or raise the capacity`);
    }
    const barrier = new Barrier(this, options);
    this.#barriers = [...this.#barriers, barrier];
    this.requestRedraw();
    return barrier;
  }

  /** Removes a barrier, as its own `remove` does. */
  remove(barrier: Barrier): void {
    if (!(barrier instanceof Barrier)) refuse(this, "remove(barrier)", "a barrier that add returned", barrier);
    this.#barriers = this.#barriers.filter((other) => other !== barrier);
    this.requestRedraw();
  }

  /** @internal */
  override pollChanges(): boolean {
    let changed = super.pollChanges();
    for (let index = 0; index < this.#barriers.length; index++) if (pollChanges(this.#barriers[index])) changed = true;
    return changed;
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    super.onPropertyChange(name);
    if (name !== "capacity") return;
    this.#table.dispose();
    this.#table = new BarrierTable(this.capacity);
    this.#uniforms.rows.value = this.#table.rows;
    this.#uniforms.tiles.value = this.#table.tiles;
  }

  override warmUp(frame: Frame): void {
    this.#depth.release();
    this.#map.bind(this.map, frame.renderer);
    super.warmUp(frame);
  }

  protected override locate(region: Region): void {
    this.#table.fill(this.#barriers, this.view, this.time, this.occlusion);
    this.#table.locate(region, this.view, this.depthRange);
  }

  protected override prepare(frame: Frame): void {
    const { view, time, flow } = this;
    const { pages, bounds, rippleLevel } = this.#uniforms;
    this.#depth.bind(frame, this.needsDepthNow ? view.camera : null);
    this.region.getBounds(bounds.value);
    // `barrier.glsl` says what these three are.
    pages.value.set(0.9999, 1, Math.ceil(this.#table.count / PAGE) - 0.5).divideScalar(Math.ceil(this.capacity / PAGE));

    this.#map.bind(this.map, frame.renderer, flow.x * time, flow.y * time);
    rippleLevel.value = Math.log2(Math.max(this.#map.size.x, this.#map.size.y, 1) / 2);
  }

  override dispose(): void {
    super.dispose();
    this.#map.builtIn.dispose();
    this.#table.dispose();
  }
}
