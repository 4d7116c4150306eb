import { type Effect, EffectPass, type Pass } from "postprocessing";

const NONE: readonly Effect[] = [];

/** postprocessing offers no public way to list a pass's effects. Without the field, they count as unknown. */
export function effectsOf(pass: Pass): readonly Effect[] {
  return (pass instanceof EffectPass && (pass as unknown as { effects?: Effect[] }).effects) || NONE;
}
