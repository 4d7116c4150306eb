import { Vector3 } from "three";
import type { FlashBudget, Swing } from "./FlashBudget.js";

/** How a controller's changes are charged to the budget. */
export interface SwingRules {
  /** A swing that moves the level farther than this can change a pixel twice, and so counts as two. */
  longSwing: number;
  /** Whether it is feedback, which can be softened, and so gives way to a pause or a transition. */
  isHit: boolean;
}

/** A movement that turns by more than 60° is a new swing. */
const SAME_DIRECTION = 0.5;

/** A change of just the threshold must stay free, whatever the rounding. */
const THRESHOLD = 1 + 1e-9;

/**
 * Splits one controller's changes into swings, and charges them to the budget. It sees the effect as a level: a vector
 * that is 0 at rest, and scaled so that a change of length 1 is just too faint to be a flash.
 */
export class SwingMeter {
  #swing: Swing | undefined;
  #isChargedTwice = false;
  /** The latest swing away from rest. */
  #outward: Swing | undefined;
  /** The way that the latest swing has come. */
  readonly #path = new Vector3();
  /** How far the level has strayed from that swing's end, and crept on since it stopped, at no charge. */
  readonly #strayed = new Vector3();
  #crept = 0;

  /** Returns the share of a change that may be shown: all of it, or as much as stays below the threshold. */
  admit(budget: FlashBudget, from: Vector3, to: Vector3, rules: SwingRules): number {
    const change = to.clone().sub(from);
    if (change.lengthSq() === 0) return 1;
    const move = change.clone().add(this.#strayed);
    const goesOn = move.dot(this.#path) >= SAME_DIRECTION * move.length() * this.#path.length();
    const excess = move.length() + (goesOn ? this.#crept : 0) - THRESHOLD;
    let share = 1;

    if (goesOn && this.#extend(budget, this.#path.length() + move.length() > rules.longSwing)) {
      this.#crept = 0;
    } else if (
      excess > 0 &&
      this.#begin(budget, to.length() > from.length(), move.length() > rules.longSwing, rules.isHit)
    ) {
      this.#path.setScalar(0);
      this.#crept = 0;
    } else {
      if (excess > 0) share = Math.max(1 - excess / change.length(), 0);
      move.addScaledVector(change, share - 1);
      if (!goesOn) {
        this.#strayed.copy(move);
        return share;
      }
      this.#crept += move.length();
    }
    this.#path.add(move);
    this.#strayed.setScalar(0);
    return share;
  }

  #extend(budget: FlashBudget, isLong: boolean): boolean {
    if (!this.#swing || !budget.isUnderWay(this.#swing)) return false;
    if (isLong && !this.#isChargedTwice) {
      if (!budget.hasRoom(1, 0)) return false;
      budget.spend();
      this.#isChargedTwice = true;
    }
    budget.extend(this.#swing);
    return true;
  }

  #begin(budget: FlashBudget, isOutward: boolean, isLong: boolean, isHit: boolean): boolean {
    const last = this.#swing;
    const back = isOutward ? undefined : this.#outward?.back;
    const candidates = isHit ? [back && budget.isUnderWay(back) ? back : undefined, budget.sharedHit] : [];
    const shared = candidates.find((swing) => swing && swing !== last);
    // A new hit leaves room for its return and for a pause. Whatever else is repeated leaves room for its return.
    const spare = !isOutward ? 0 : isHit && !shared ? 2 : Number(isHit || (last !== undefined && budget.holds(last)));
    if (!budget.hasRoom(Number(!shared) + Number(isLong), spare)) return false;

    if (isLong) budget.spend();
    this.#isChargedTwice = isLong;
    this.#swing = shared ?? budget.spend(isHit);
    budget.extend(this.#swing);
    if (this.#outward && !isOutward) this.#outward.back ??= this.#swing;
    this.#outward = isOutward ? this.#swing : undefined;
    return true;
  }
}
