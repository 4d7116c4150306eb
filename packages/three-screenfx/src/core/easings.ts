/** Maps time to progress, both from 0 to 1. */
export type Easing = (t: number) => number;

/** The customary constant of the back easings, with which they overshoot by a tenth. */
const OVERSHOOT = 1.70158;

export const linear: Easing = (t) => t;
export const quadOut: Easing = (t) => t * (2 - t);
export const smoothInOut: Easing = (t) => t * t * (3 - 2 * t);
export const cubicIn: Easing = (t) => t * t * t;
export const cubicOut: Easing = (t) => 1 - cubicIn(1 - t);
export const cubicInOut: Easing = (t) => (t < 0.5 ? cubicIn(2 * t) : 1 + cubicOut(2 * t - 1)) / 2;
export const backIn: Easing = (t) => t * t * (t + OVERSHOOT * (t - 1));
export const backOut: Easing = (t) => 1 - backIn(1 - t);
