import { Vector3 } from "three";

/** The most that a shield has at once. */
export const MOST_RIPPLES = 8;

/** A disc's ripple changes a pixel up to three times, so two of a second each keep it within three flashes a second. */
export const MOST_ON_A_DISC = 2;

const SECONDS = 1;

export interface Ripple {
  /** On a disc of radius 1, or the world direction from a shield's centre. */
  readonly origin: Vector3;
  start: number;
  strength: number;
}

/** From 0 to 1 while it spreads. */
export const ageOf = ({ start }: Ripple, time: number): number => (time - start) / SECONDS;

export const isSpreading = (ripple: Ripple, time: number): boolean =>
  ageOf(ripple, time) >= 0 && ageOf(ripple, time) < 1;

export function anySpreading(ripples: readonly Ripple[], time: number): boolean {
  for (let index = 0; index < ripples.length; index++) if (isSpreading(ripples[index], time)) return true;
  return false;
}

/** The one to use for a new hit: a spent one, a new one if there are fewer than `most`, or else none. */
export function findFree(ripples: Ripple[], time: number, most: number): Ripple | undefined {
  if (ripples.filter((ripple) => isSpreading(ripple, time)).length >= most) return;
  const spent = ripples.find((ripple) => !isSpreading(ripple, time));
  return spent ?? ripples[ripples.push({ origin: new Vector3(), start: time, strength: 1 }) - 1];
}
