import type { Placement } from "../Placement.js";
import type { View } from "../View.js";

/** A barrier or a blast. */
export interface Limited {
  /** @internal */
  readonly placement: Placement;
  readonly opacity?: number;
}

/** What a `ScreenFx` holds its barriers and its blasts to. */
export interface Limits {
  readonly strength: { readonly motion: number; readonly flashes: number };
  /** The most strength, up to 1, that a new ripple may have. */
  limitRipple(barrier: Limited, view: View): number;
  /** The share, up to 1, of this strength that a new blast may keep. */
  limitBlast(blast: Limited, view: View, strength: number): number;
  /** Whether a barrier may take a step of growing or breaking up. The numbers say how whole it is, from 0 to 1. */
  admitChange(barrier: Limited, view: View, from: number, to: number): boolean;
}

/** For an effect that is used by itself. */
export const NO_LIMITS: Limits = {
  strength: { motion: 1, flashes: 1 },
  limitRipple: () => 1,
  limitBlast: () => 1,
  admitChange: () => true,
};
