/** A second, and a margin for frames that are shown late. */
const WINDOW = 1.05;

/**
 * Counts a value's swings: its runs in one direction. Two swings are a flash, and WCAG 2.3.1 allows three
 * flashes in any second. A swing back to rest is never refused, so a swing away waits until there is room for both.
 */
export class FlashLimit {
  /** How long ago each of the latest swings last moved, newest first. */
  readonly #ages: number[];
  #way = 0;

  /** `swings` is the most that any second may hold. */
  constructor(swings: number) {
    this.#ages = Array(swings - 1).fill(WINDOW);
  }

  advance(delta: number): void {
    for (let index = 0; index < this.#ages.length; index++) this.#ages[index] += delta;
  }

  /** Whether the value may move now: away from rest (`way` is 1 or -1) or back to it (0). If so, that is counted. */
  allows(way: number): boolean {
    const ages = this.#ages;
    if (way !== this.#way) {
      if (way && ages[ages.length - 1] < WINDOW) return false;
      ages.copyWithin(1, 0);
      this.#way = way;
    }
    ages[0] = 0;
    return true;
  }
}
