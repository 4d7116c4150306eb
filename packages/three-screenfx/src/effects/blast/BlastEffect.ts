import { refuse } from "../../core/checks.js";
import { defineStage } from "../../core/defineStage.js";
import { DepthSlot } from "../../core/depth/DepthSlot.js";
import type { Frame } from "../../core/Frame.js";
import { pollChanges } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { Region } from "../../core/Region.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { NO_LIMITS } from "../../core/spheres/Limits.js";
import { Members } from "../../core/spheres/Members.js";
import { MOST_SPHERES, SphereTable } from "../../core/spheres/SphereTable.js";
import { countedSeconds } from "../../core/Tween.js";
import { Blast, type BlastOptions } from "./Blast.js";
import chunk from "./blast.glsl";

const properties = {
  /** Whether nearer objects hide blasts that have a `target`. @defaultValue true */
  occlusion: property.boolean(true),
};

/** The options of {@link BlastEffect}, which all its blasts share. */
export interface BlastEffectOptions extends StageOptions<typeof properties> {}

/** The wave's width in radii, as it begins and as it ends. */
const [FIRST_WIDTH, LAST_WIDTH] = [0.6, 0.25];

/** How white its crest is, for each radius that it bends by. */
const SHEEN = 3.5;

const isActive = (blast: Blast): boolean => blast.bend > 0;
const isPlaced = (blast: Blast): boolean => blast.target !== null;

/** Any number of shock waves, in the world or on screen. */
export class BlastEffect extends defineStage({ name: "BlastEffect", chunk, properties, space: "any" }) {
  /** @internal */
  limits = NO_LIMITS;
  readonly #members = new Members<Blast>();
  readonly #table = new SphereTable<Blast>(2);
  readonly #depth = this.bindSlot("occlusion", new DepthSlot());

  constructor(options?: BlastEffectOptions) {
    super(options);
    this.bindUniforms(this.#table.uniforms);
  }

  /** Those under way, oldest first. */
  get blasts(): readonly Blast[] {
    return this.#members.list;
  }

  get active(): boolean {
    return this.blasts.some(isActive);
  }

  override get moving(): boolean {
    return this.active;
  }

  override get usesDepth(): boolean {
    return this.occlusion;
  }

  override get needsDepthNow(): boolean {
    return this.occlusion && this.blasts.some(isPlaced);
  }

  /** Sends out a shock wave from where its target is now. It removes itself. Past 1024, it replaces the oldest. */
  add(options: BlastOptions = {}): Blast {
    const blast = new Blast(this, options);
    if (this.#members.size >= MOST_SPHERES) this.remove(this.blasts[0]);
    this.#members.add(blast);
    this.requestRedraw();
    return blast;
  }

  /** Ends a blast early, as its own `remove` does. */
  remove(blast: Blast): void {
    if (!(blast instanceof Blast)) refuse(this, "remove(blast)", "a blast that add returned", blast);
    this.#members.delete(blast);
    this.requestRedraw();
  }

  override advance(delta: number): void {
    const { blasts } = this;
    for (let index = 0; delta > 0 && index < blasts.length; index++) {
      const blast = blasts[index];
      blast.begin(this.view);
      blast.elapsed += countedSeconds(delta, blast.elapsed);
      if (blast.progress === 1) this.remove(blast);
    }
  }

  /** @internal */
  override pollChanges(): boolean {
    const { blasts } = this;
    let changed = super.pollChanges();
    for (let index = 0; index < blasts.length; index++) if (pollChanges(blasts[index])) changed = true;
    return changed;
  }

  override warmUp(frame: Frame): void {
    this.#depth.release();
    super.warmUp(frame);
  }

  protected override locate(region: Region): void {
    this.#table.locate(this.blasts, this.view, region, this.depthRange);
  }

  protected override prepare(frame: Frame): void {
    const table = this.#table;
    this.#depth.bind(frame.renderer, frame.depth, this.needsDepthNow ? this.view.camera : null);
    table.reserve(table.shown.length);
    table.begin(this.view, this.region);
    for (let row = 0; row < table.shown.length; row++) {
      const { bend, progress } = table.shown[row];
      table.write(row, 1, bend, FIRST_WIDTH + (LAST_WIDTH - FIRST_WIDTH) * progress, Math.min(SHEEN * bend, 0.5), 0);
    }
  }

  override dispose(): void {
    super.dispose();
    this.#table.dispose();
  }
}
