import { Vector2 } from "three";
import type { FlashBudget, Swing } from "./FlashBudget.js";

/** A disc that shifts by less, in shorter sides, changes too little of the view to flash. */
const LEAST_STEP = 0.015;

/** Twice over a place and off it again. The rim and the hole can each turn a pixel, which takes the rest of the budget. */
const MOST_CROSSINGS = 4;

/** The directions in which places round the disc are watched. */
const COMPASS = Array.from(
  { length: 12 },
  (_, hour) => new Vector2(Math.sin((hour * Math.PI) / 6), Math.cos((hour * Math.PI) / 6)),
);

/**
 * Charges a moving disc to the budget. A pointer turns often and harmlessly, so this counts what matters: how many
 * times the disc has covered and uncovered the same place in the last second.
 */
export class PointerTrail {
  readonly #points: { at: Vector2; end: number }[] = [];
  #swings: Swing[] = [];

  /** Whether a disc may move now. Lengths are in shorter sides. `prepaid` crossings are charged elsewhere. */
  admit(budget: FlashBudget, from: Vector2, to: Vector2, radius: number, prepaid: number): boolean {
    const points = this.#points;
    // The newest point that has expired stays, as the place where the last second began.
    while (points.length > 1 && !budget.holds(points[1])) points.shift();
    // The game may have moved the disc itself.
    if ((points.at(-1)?.at.distanceTo(from) ?? Infinity) >= LEAST_STEP) points.push({ at: from, end: budget.now });
    if (points[points.length - 1].at.distanceTo(to) < LEAST_STEP) return true;

    const trail = [...points.map(({ at }) => at), to];
    // The rim's edge changes a pixel, and so does that of the hole, which is about half as wide.
    const needed = Math.max(mostCrossings(trail, radius), mostCrossings(trail, radius / 2), prepaid) - prepaid;
    const swings = this.#swings.filter((swing) => budget.holds(swing));
    const spare = needed > MOST_CROSSINGS ? Infinity : 1;
    if (needed > swings.length && !budget.hasRoom(needed - swings.length, spare)) return false;
    while (swings.length < needed) swings.unshift(budget.spend(this));
    for (const swing of swings.slice(0, needed)) budget.extend(swing);
    this.#swings = swings;
    points.push({ at: to, end: budget.now });
    return true;
  }
}

/** The most times that a circle on this trail has crossed any one place that its last step may have changed. */
function mostCrossings(trail: Vector2[], radius: number): number {
  const probe = new Vector2();
  let most = 0;
  for (const center of trail.slice(-2)) {
    for (const reach of [radius - LEAST_STEP / 2, radius / 2]) {
      for (const direction of COMPASS) {
        probe.copy(center).addScaledVector(direction, reach);
        const covered = trail.map((at) => at.distanceTo(probe) < radius);
        most = Math.max(most, covered.filter((now, step) => step > 0 && now !== covered[step - 1]).length);
      }
    }
  }
  return most;
}
