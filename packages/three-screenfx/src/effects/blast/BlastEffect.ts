import { refuse } from "../../core/checks.js";
import { extendStage } from "../../core/defineStage.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import { SphereEffect } from "../../core/spheres/SphereEffect.js";
import { MOST_SPHERES, type SphereTable } from "../../core/spheres/SphereTable.js";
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

/** Any number of shock waves, in the world or on screen. */
export class BlastEffect extends extendStage(SphereEffect<Blast>, {
  name: "BlastEffect",
  chunk,
  properties,
  space: "any",
}) {
  /** @internal */
  protected readonly table: SphereTable<Blast> = this.createTable(2, ({ bend, progress }, row) => {
    const width = FIRST_WIDTH + (LAST_WIDTH - FIRST_WIDTH) * progress;
    this.table.write(row, 1, bend, width, Math.min(SHEEN * bend, 0.5), 0);
  });

  /** Those under way, oldest first. */
  get blasts(): readonly Blast[] {
    return this.list;
  }

  override get moving(): boolean {
    return this.active;
  }

  /** Sends out a shock wave from where its target is now. It removes itself. Past 1024, it replaces the oldest. */
  add(options: BlastOptions = {}): Blast {
    const blast = new Blast(this, options);
    if (this.members.size >= MOST_SPHERES) this.remove(this.blasts[0]);
    this.setMember(blast, true);
    return blast;
  }

  /** Ends a blast early, as its own `remove` does. */
  remove(blast: Blast): void {
    if (!(blast instanceof Blast)) refuse(this, "remove(blast)", "a blast that add returned", blast);
    this.setMember(blast, false);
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
}
