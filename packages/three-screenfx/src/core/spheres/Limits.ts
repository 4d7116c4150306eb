import type { Box2 } from "three";

/** Where a sphere is on screen: its box in uv, and its radius in shorter sides. */
export interface Footprint {
  readonly box: Box2;
  readonly screenRadius: number;
}

/** What a `ScreenFx` holds its barriers and its blasts to. `source` is the barrier or blast that asks. */
export interface Limits {
  readonly strength: { readonly motion: number; readonly flashes: number };
  /** Whether a ripple or a blast may be at full strength. */
  admitWave(source: object, footprint: Footprint): boolean;
  /** Whether a barrier may take a step of growing or breaking up. The numbers say how whole it is, from 0 to 1. */
  admitChange(source: object, footprint: Footprint, from: number, to: number): boolean;
}

/** For an effect that is used by itself. */
export const NO_LIMITS: Limits = {
  strength: { motion: 1, flashes: 1 },
  admitWave: () => true,
  admitChange: () => true,
};
