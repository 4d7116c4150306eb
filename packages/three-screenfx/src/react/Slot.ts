import type { Pass } from "postprocessing";
import { ScreenFxPass, type StageEffect } from "../index.js";
import { shownPasses } from "./usePass.js";

/**
 * An effect's place among a composer's passes. As a bare `Effect` it would be merged with its neighbours and
 * sorted out of JSX order. Of each run of slots, the last that shows draws for all that do, and the rest are off.
 */
export class Slot extends ScreenFxPass {
  constructor(readonly effect: StageEffect) {
    super(null, effect);
    this.name = effect.name;
  }

  /** Takes on the effects that its place calls for. Returns whether they changed. */
  readonly arrange = ({ passes }: { passes: Pass[] }): boolean => {
    let end = passes.indexOf(this) + 1;
    while (passes[end] instanceof Slot && !shownPasses.has(passes[end])) end++;
    this.enabled = !(passes[end] instanceof Slot);
    let start = end;
    while (this.enabled && passes[start - 1] instanceof Slot) start--;
    let count = 0;
    let same = true;
    for (let index = start; index < end; index++) {
      if (shownPasses.has(passes[index])) same &&= (passes[index] as Slot).effect === this.effects[count++];
    }
    if (same && count === this.effects.length) return false;
    // An effect that stays keeps its program.
    const wanted = passes.slice(start, end).flatMap((slot) => (shownPasses.has(slot) ? [(slot as Slot).effect] : []));
    for (const effect of this.effects) if (!wanted.includes(effect)) this.remove(effect);
    for (const [index, effect] of wanted.entries())
      if (this.effects[index] !== effect) this.remove(effect).add(effect, index);
    this.needsDepthTexture &&= this.effects.some((effect) => effect.usesDepth);
    return true;
  };

  /** Frees its own effect, and not its neighbours'. */
  override dispose(): void {
    for (const effect of this.effects) this.remove(effect);
    super.dispose();
    this.effect.dispose();
  }
}
