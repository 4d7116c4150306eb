/** A second, and a margin for frames that are shown late. */
const WINDOW = 1.05;

/** Lets a value turn from falling to rising only so often. A rise and its fall are one flash (WCAG 2.3.1). */
export class FlashLimit {
  /** How long ago each of the latest rises began, newest first. */
  readonly #ages = [WINDOW, WINDOW, WINDOW];
  #rising = false;

  advance(delta: number): void {
    for (let index = 0; index < this.#ages.length; index++) this.#ages[index] += delta;
  }

  /** Whether a move in this direction keeps within `flashes` a second, from 1 to 3. If so, it is counted. */
  allows(rising: boolean, flashes = 3): boolean {
    if (rising && !this.#rising) {
      if (this.#ages[flashes - 1] < WINDOW) return false;
      this.#ages.copyWithin(1, 0)[0] = 0;
    }
    this.#rising = rising;
    return true;
  }
}
