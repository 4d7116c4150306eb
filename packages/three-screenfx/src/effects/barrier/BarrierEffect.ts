import { Matrix3, Matrix4 } from "three";
import { applyOptions, checkNumber, refuse } from "../../core/checks.js";
import { extendStage, timeProperties } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import { MapSlot } from "../../core/MapSlot.js";
import { extend } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { Region } from "../../core/Region.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { SphereEffect } from "../../core/spheres/SphereEffect.js";
import { MOST_SPHERES, PAGE, type SphereTable } from "../../core/spheres/SphereTable.js";
import { Barrier, type BarrierOptions } from "./Barrier.js";
import chunk from "./barrier.glsl";
import { createDripMap } from "./dripMap.js";
import { MOST_RIPPLES } from "./ripples.js";
import { VARIANTS, VariantChoice } from "./VariantChoice.js";
import { HEAD, writeRow } from "./writeRow.js";

const properties = extend(timeProperties, {
  /** How many barriers it has room for. It grows by itself, up to 1024; setting it allocates ahead. @defaultValue 64 */
  capacity: property.custom(PAGE, (owner, name, input): number => {
    const least = Math.max((owner as BarrierEffect).barriers.length, 1);
    const isValid = Math.round(checkNumber(owner, name, input, least, MOST_SPHERES)) === input;
    return isValid ? input : refuse(owner, name, `a whole number from ${least} to ${MOST_SPHERES}`, input, RangeError);
  }),
  /**
   * Whether nearer objects hide barriers that have a `target`, and shields have their `contact` line.
   * @defaultValue true
   */
  occlusion: property.boolean(true),
  /** A normal map for the refraction, which spans each barrier. Null gives built-in drips. @defaultValue null */
  map: property.texture(),
  /** How fast the map scrolls, in tiles a second. @defaultValue [0, 0.1] */
  flow: property.vector([0, 0.1]),
});

/** The options of {@link BarrierEffect}, which all its barriers share. */
export interface BarrierEffectOptions extends StageOptions<typeof properties> {}

const rotation = /* @__PURE__ */ new Matrix4();

/** Any number of barriers, which refract what lies behind them: shields in the world, and discs on screen. */
export class BarrierEffect extends extendStage(SphereEffect<Barrier>, {
  name: "BarrierEffect",
  chunk,
  properties,
  space: "any",
  hasCover: true,
}) {
  /** @internal */
  protected readonly table: SphereTable<Barrier> = this.createTable(HEAD + MOST_RIPPLES, (barrier, row, frame) =>
    writeRow(this.table, barrier, row, frame, this.#setting),
  );
  readonly #choice = new VariantChoice();
  /** @internal */
  override readonly chunkVariants = VARIANTS;
  /** @internal */
  override readonly coverVariants = VARIANTS.slice(2);
  readonly #map = this.bindSlot("map", new MapSlot(createDripMap(), -1, 1));
  readonly #uniforms = this.bindUniforms({ toWorld: { value: new Matrix3() } });
  readonly #setting = { view: this.view, time: 0, mapLevel: 0 };

  constructor(options: BarrierEffectOptions = {}) {
    // `capacity` needs the fields above, so the options wait until those exist.
    super();
    applyOptions(this, options);
  }

  /** The barriers, in the order added. Adding or removing makes a new array, so a loop over this may do both. */
  get barriers(): readonly Barrier[] {
    return this.list;
  }

  override get isCover(): boolean {
    return this.#choice.isCover;
  }

  /** @internal */
  override chooseVariant(): string {
    return this.#choice.variant;
  }

  /** Adds a barrier and returns it. It throws past 1024. */
  add(options: BarrierOptions = {}): Barrier {
    const barrier = new Barrier(this, options);
    this.adopt(barrier);
    return barrier;
  }

  /** Takes in a new barrier, or one that has been removed. @internal */
  adopt(barrier: Barrier): void {
    const count = this.members.size;
    if (this.members.has(barrier)) return;
    if (count >= MOST_SPHERES)
      throw new RangeError(`BarrierEffect holds at most ${MOST_SPHERES} barriers: remove one first`);
    if (count >= this.capacity) this.capacity = Math.min(2 * count, MOST_SPHERES);
    this.setMember(barrier, true);
  }

  /** Removes a barrier, as its own `remove` does. */
  remove(barrier: Barrier): void {
    if (!(barrier instanceof Barrier)) refuse(this, "remove(barrier)", "a barrier that add returned", barrier);
    if (this.setMember(barrier, false)) barrier.tween?.stop();
  }

  override advance(delta: number): void {
    super.advance(delta);
    const { barriers } = this;
    for (let index = 0; delta > 0 && index < barriers.length; index++) barriers[index].tween?.update(delta);
  }

  override warmUp(frame: Frame): void {
    this.table.reserve(this.capacity);
    this.#map.bind(this.map, frame.renderer);
    super.warmUp(frame);
  }

  protected override locate(region: Region): void {
    super.locate(region);
    this.#choice.update(this.table, this.view, region);
    this.variantPatch = this.#choice.patch;
  }

  protected override prepare(frame: Frame): void {
    const { view, time, flow } = this;
    this.#map.bind(this.map, frame.renderer, flow.x * time, flow.y * time);
    if (view.camera) this.#uniforms.toWorld.value.setFromMatrix4(rotation.extractRotation(view.camera.matrixWorld));
    this.#setting.time = time;
    this.#setting.mapLevel = Math.log2(Math.max(this.#map.size.x, this.#map.size.y, 1) / 2);
    this.table.reserve(this.capacity);
    super.prepare(frame);
  }

  override dispose(): void {
    super.dispose();
    for (const barrier of this.barriers) {
      if (barrier.breakage > 0) barrier.remove();
      else barrier.tween?.abort();
    }
    this.#map.builtIn.dispose();
  }
}
