import { Vector2 } from "three";
import type { Limited, Limits } from "../core/spheres/Limits.js";
import { Sphere } from "../core/spheres/Sphere.js";
import type { View } from "../core/View.js";
import type { FlashBudget, Swing } from "./FlashBudget.js";

/** In shorter sides. A smaller disc is under WCAG's threshold of area: a quarter of a ninth of a 4:3 view. */
const HARMLESS_RADIUS = 0.108;

/** In uv. WCAG measures area within ten degrees of view, which are a third of the screen each way. */
const FIELD = 1 / 3;

/** In shorter sides. An outline that goes back by less, as after an overshoot, turns too thin a band to flash. */
const HARMLESS_RETURN = 0.04;

/** The strengths that are left when the budget has no room. A larger disc's ripple bends farther, so it gets less. */
const FAINT_BLAST = 0.15;
const FAINT_ON_A_SHIELD = 0.07;
const faintOnADisc = (screenRadius: number): number => Math.min(0.3, 0.06 / screenRadius);

/** The strength times the radius on screen that one charge for a blast pays for. It pays for a strength of 1 at least. */
const CHARGED_SIZE = 0.6;

/** Outlines whose radii add up to no more than this, in shorter sides, sweep too little area to flash as they shake. */
const HARMLESS_OUTLINES = 0.05;

const whole = /* @__PURE__ */ new Sphere();

/** Where a barrier or a blast is at its full size, or null if that would not be seen. The result is reused. */
function findWhole({ placement, opacity }: Limited, view: View): Sphere | null {
  const isPlaced = placement.hasArea && placement.targetShows && (!placement.target || view.camera !== null);
  return opacity !== 0 && isPlaced && placement.resolveSphere(view, 1, whole) ? whole : null;
}

/** Whether enough of these barriers' outlines and cells are in view that a strong shake would make them flicker. */
export function showLines(barriers: readonly (Limited & { growth: number; cells: number })[], view: View): boolean {
  let radii = 0;
  return barriers.some((barrier) => {
    const sphere = barrier.growth > 0 && findWhole(barrier, view);
    if (sphere && (!sphere.holdsCamera || barrier.cells > 0)) radii += sphere.screenRadius;
    return radii > HARMLESS_OUTLINES;
  });
}

/** A barrier's growing or breaking up, for as long as that goes one way. */
interface Change {
  way: number;
  /** How whole the barrier is now, and the farthest that this has got. */
  level: number;
  farthest: number;
  end: number;
  /** None if it was free. */
  swing: Swing | undefined;
}

/** Charges barriers and blasts to the flash budget. Small ones are free, until they add up to WCAG's threshold of area. */
export class SphereLimits implements Limits {
  readonly #budget: FlashBudget;
  /** The small ones that have been let through at no charge. */
  readonly #free = new Map<object, { at: Vector2; radius: number; end: number }>();
  readonly #changes = new WeakMap<object, Change>();
  #lastCrowd: Swing | undefined;
  #lastChange: (Swing & { isSmall: boolean }) | undefined;

  constructor(
    budget: FlashBudget,
    readonly strength: Limits["strength"],
  ) {
    this.#budget = budget;
  }

  limitRipple(barrier: Limited, view: View): number {
    const sphere = findWhole(barrier, view);
    if (!sphere || this.#admitWave(barrier, sphere)) return 1;
    return sphere.isInWorld ? FAINT_ON_A_SHIELD : faintOnADisc(sphere.screenRadius);
  }

  limitBlast(blast: Limited, view: View, strength: number): number {
    const sphere = findWhole(blast, view);
    if (!sphere) return 1;
    // A stronger one drags more edges over a pixel, so it is charged again for each step of strength.
    const step = Math.max(1, CHARGED_SIZE / sphere.screenRadius);
    for (let paid = 0; paid < strength; paid += step) {
      if (!this.#admitWave(blast, sphere)) return Math.min(Math.max(paid, FAINT_BLAST) / strength, 1);
    }
    return 1;
  }

  admitChange(source: Limited, view: View, from: number, to: number): boolean {
    const footprint = findWhole(source, view);
    if (!footprint) return true;
    const budget = this.#budget;
    const { screenRadius } = footprint;
    const last = this.#changes.get(source);
    // A command asks before its first step. A whole barrier can then only break up, and a vanished one only grow.
    const way = Math.sign(to - from) || (from === 1 ? -1 : from === 0 ? 1 : (last?.way ?? 1));
    const isSlight = last && from !== to && (last.farthest - to) * last.way * screenRadius < HARMLESS_RETURN;
    if (last?.level === from && (way === last.way || isSlight) && budget.holds(last)) {
      Object.assign(last, { level: to, end: budget.now });
      if ((to - last.farthest) * last.way > 0) last.farthest = to;
      if (last.swing) budget.extend(last.swing);
      return true;
    }
    budget.catchUp();
    const isRepeat = last !== undefined && budget.holds(last);
    const isSmall = screenRadius < HARMLESS_RADIUS;
    const isFree = isSmall && this.#isFree(source, footprint);
    const swing = isFree ? undefined : this.#charge(isSmall, isRepeat);
    if (!isFree && !swing) return false;
    this.#changes.set(source, { way, level: to, farthest: to, end: budget.now, swing });
    return true;
  }

  #admitWave(source: object, footprint: Sphere): boolean {
    const budget = this.#budget;
    budget.catchUp();
    if (footprint.screenRadius >= HARMLESS_RADIUS) return budget.admitFlash() !== undefined;
    // Small waves of one frame lie side by side, so one charge does for them all.
    if (this.#isFree(source, footprint) || budget.isOfThisFrame(this.#lastCrowd)) return true;
    this.#lastCrowd = budget.admitFlash();
    return this.#lastCrowd !== undefined;
  }

  /** An outline lights a pixel and leaves it again. Barriers that set off together are one change of the picture. */
  #charge(isSmall: boolean, isRepeat: boolean): Swing | undefined {
    const budget = this.#budget;
    const last = this.#lastChange;
    // Small ones lie side by side, so each may join once for as long as the others are moving.
    const joins = last?.isSmall && isSmall && !isRepeat && budget.isUnderWay(last);
    if (joins || budget.isOfThisFrame(last)) return last;
    const changes = budget.sharedHit ? 1 : 2;
    if (!budget.hasRoom(changes, Number(isRepeat))) return;
    this.#lastChange = Object.assign(budget.spend(this), { changes, isSmall });
    return this.#lastChange;
  }

  /** Whether a small one, with the free ones that are near it, is under the threshold of area. If so it joins them. */
  #isFree(source: object, { box, screenRadius: radius }: Sphere): boolean {
    const at = box.getCenter(new Vector2());
    let area = radius ** 2;
    for (const [owner, other] of this.#free) {
      const apart = Math.max(Math.abs(other.at.x - at.x), Math.abs(other.at.y - at.y));
      const isReplaced = owner === source || apart + other.radius <= 1.25 * radius;
      if (!this.#budget.holds(other)) this.#free.delete(owner);
      else if (!isReplaced && apart < FIELD) area += other.radius ** 2;
    }
    if (area >= HARMLESS_RADIUS ** 2) return false;
    this.#free.set(source, { at, radius, end: this.#budget.now });
    return true;
  }
}
