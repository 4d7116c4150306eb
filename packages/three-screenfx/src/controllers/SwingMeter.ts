import { Vector3 } from "three";
import type { FlashBudget, Swing } from "./FlashBudget.js";

/** How a controller's changes are charged to the budget. */
export interface SwingRules {
  /** A swing that moves the level farther than this can change a pixel twice, and so counts as two. */
  longSwing?: number;
  /** How many times a swing can turn one pixel, at any point on its way. @defaultValue 1 */
  changes?: number;
  /** Whether it is feedback, which can be softened, and so gives way to a pause or a transition. */
  isHit?: boolean;
  /** Whether it is a hit that moves the picture. It may go any way, and leaves room for another hit when it is repeated. */
  isFlourish?: boolean;
  /**
   * Whether a long swing takes a pixel one way and then the other, as an invert does through grey. After a jump out,
   * the way back alone makes up the flash, so that is not charged twice.
   */
  doublesBack?: boolean;
  /** Whether the effect also changes the picture by itself, and so may flare up only once a second. */
  flickers?: boolean;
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
    // A kick that swings through its rest is going out again.
    const isOutward = to.length() > from.length() || (rules.isFlourish === true && from.dot(to) < 0);
    const isLong =
      this.#path.length() + move.length() > (rules.longSwing ?? Infinity) && (isOutward || !rules.doublesBack);
    let share = 1;

    // Kicks and punches in one frame are one change of the picture, whichever way each goes.
    const joins =
      rules.isFlourish === true && isOutward && this.#swing !== undefined && this.#swing === budget.sharedHit;

    if ((goesOn || joins) && this.#extend(budget, isLong, rules)) {
      this.#crept = 0;
    } else if (excess > 0 && this.#begin(budget, isOutward, rules)) {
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

  /** A plain hit jumps on from the further turn of an earlier swing. A flicker can take up only one such turn. */
  #margin(budget: FlashBudget, { isHit, flickers }: SwingRules): number {
    return budget.marginFor(this, flickers ? 1 : isHit ? Infinity : 0);
  }

  #extend(budget: FlashBudget, isLong: boolean, rules: SwingRules): boolean {
    const swing = this.#swing;
    if (!swing || !budget.isUnderWay(swing)) return false;
    const turnsLong = isLong && !this.#isChargedTwice;
    if (turnsLong || swing.changes < (rules.changes ?? 1)) {
      if (!budget.hasRoom(1, this.#margin(budget, rules))) return false;
      if (turnsLong) budget.spend(this);
      else swing.changes++;
      this.#isChargedTwice ||= turnsLong;
    }
    budget.extend(swing);
    return true;
  }

  #begin(budget: FlashBudget, isOutward: boolean, rules: SwingRules): boolean {
    const { isHit = false, flickers, isFlourish, doublesBack = false } = rules;
    const last = this.#swing;
    const back = !isOutward && last === this.#outward ? last?.back : undefined;
    const candidates = isHit ? [back && budget.isUnderWay(back) ? back : undefined, budget.sharedHit] : [];
    const shared = candidates.find((swing) => swing && swing !== last);
    const margin = this.#margin(budget, rules);
    const isTooSoon = flickers ? budget.isRecent(this.#outward) : budget.isFlickering;
    const wayGiven = isFlourish && this.#outward && budget.holds(this.#outward) ? 2 : 0;
    // A new hit leaves room for a pause, and for its return unless it shares that. A flicker adds to any overlap.
    const hitsSpare = shared ? 1 + (flickers ? 2 * margin : 0) : 2 + margin + wayGiven;
    const cost = Number(!shared);
    let fits: boolean;
    if (isHit && isOutward) fits = budget.hasRoom(cost, isTooSoon ? Infinity : hitsSpare);
    // Whatever else is repeated leaves room for its return. The margin's turns may have been seen already.
    else if (!isHit && last && budget.holds(last)) fits = budget.hasRoom(cost + margin, Number(isOutward));
    else fits = budget.hasRoom(cost, 0);
    if (!fits) return false;

    this.#isChargedTwice = false;
    // Hits that went out together come back as one source, whichever of them is first.
    const source = !isOutward && last && last === this.#outward ? last.source : this;
    this.#swing = shared ?? budget.spend(source, isHit && isOutward);
    this.#swing.doublesBack ||= doublesBack;
    budget.extend(this.#swing);
    if (isOutward) this.#outward = this.#swing;
    else if (last && last === this.#outward) last.back ??= this.#swing;
    return true;
  }
}
