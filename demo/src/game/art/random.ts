import { MathUtils } from "three";

/** Random numbers that are the same on every visit. It restarts three's shared sequence, so use it up at once. */
export function seed(value: number): void {
  MathUtils.seededRandom(value);
}

export function between(low: number, high: number): number {
  return MathUtils.lerp(low, high, MathUtils.seededRandom());
}

export const around = (reach: number): number => between(-reach, reach);

export const chance = (share: number): boolean => between(0, 1) < share;

export const anyAngle = (): number => between(0, 2 * Math.PI);

export function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(between(0, items.length))];
}
