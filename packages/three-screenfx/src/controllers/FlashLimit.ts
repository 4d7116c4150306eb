/** A second, and a margin for frames that are shown late. */
const WINDOW = 1.05;

/**
 * Counts a value's swings: its runs in one direction. Two swings are a flash, and WCAG 2.3.1 allows three
 * flashes in any second. A swing back to rest is never refused, so a swing away waits until there is room for both.
 */
export class FlashLimit {
  /** The most swings that any second may hold. */
  most = 6;
  /** How many of those something else on the same pixels has used. */
  taken = (): number => 0;
  /** How long ago each of the latest swings last moved, newest first. */
  readonly #ages: number[] = Array(6).fill(WINDOW);
  #way = 0;

  /** The swings of the last second. */
  get swings(): number {
    return this.#ages.filter((age) => age < WINDOW).length;
  }

  advance(delta: number): void {
    for (let index = 0; index < this.#ages.length; index++) this.#ages[index] += delta;
  }

  /** Whether the value may move now: away from rest (`way` is 1 or -1) or back to it (0). If so, that is counted. */
  allows(way: number): boolean {
    if (way !== this.#way) {
      if (way && this.swings + this.taken() + 2 > this.most) return false;
      this.#ages.copyWithin(1, 0);
      this.#way = way;
    }
    this.#ages[0] = 0;
    return true;
  }
}
