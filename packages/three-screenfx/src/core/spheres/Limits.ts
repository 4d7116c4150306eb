/** What a `ScreenFx` holds its barriers' ripples and its blasts to. */
export interface Limits {
  /** Says whether a wave may cross a disc of this radius on screen at full strength. */
  readonly budget: { admitRipple(screenRadius: number): boolean };
  readonly strength: { readonly motion: number; readonly flashes: number };
}

/** For an effect that is used by itself. */
export const NO_LIMITS: Limits = { budget: { admitRipple: () => true }, strength: { motion: 1, flashes: 1 } };
