import type { Pass } from "postprocessing";
import { ScreenFxPass, type StageEffect } from "../index.js";

/**
 * An effect's place among a composer's passes. As a bare `Effect` it would be merged with its neighbours and
 * sorted out of JSX order. Of each run of slots, the last draws all their effects at once and the rest are off.
 */
export class Slot extends ScreenFxPass {
  constructor(readonly effect: StageEffect) {
    super();
    this.name = effect.name;
  }

  /** Takes on the effects that its place calls for. Returns whether they changed. */
  readonly arrange = ({ passes }: { passes: Pass[] }): boolean => {
    const end = passes.indexOf(this) + 1;
    this.enabled = !(passes[end] instanceof Slot);
    let start = end;
    while (this.enabled && passes[start - 1] instanceof Slot) start--;
    let same = this.effects.length === end - start;
    for (let index = start; index < end; index++)
      same &&= (passes[index] as Slot).effect === this.effects[index - start];
    if (same) return false;
    this.#empty();
    for (const slot of passes.slice(start, end)) this.add((slot as Slot).effect);
    this.needsDepthTexture &&= this.effects.some((effect) => effect.usesDepth);
    return true;
  };

  /** Frees its own effect, and not its neighbours'. */
  override dispose(): void {
    this.#empty();
    super.dispose();
    this.effect.dispose();
  }

  #empty(): void {
    for (const effect of this.effects) this.remove(effect);
  }
}
