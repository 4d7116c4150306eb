/** More commands than this end within one frame only where a loop awaits them. */
const MOST_IN_A_FRAME = 16;

/** Stands in for the next frame where none comes. */
const LONGEST_WAIT_MS = 50;

/** Makes a loop of commands that end at once wait for the next frame. It would otherwise freeze the tab. */
export class Pacer {
  #ended = 0;
  #waiting: (() => void)[] = [];

  /** Call it as a command ends, and await the result before telling the caller. */
  readonly pace = (): Promise<void> | undefined => {
    if (++this.#ended <= MOST_IN_A_FRAME) return;
    if (this.#waiting.length === 0) setTimeout(() => this.nextFrame(), LONGEST_WAIT_MS);
    return new Promise((resolve) => this.#waiting.push(resolve));
  };

  nextFrame(): void {
    this.#ended = 0;
    while (this.#waiting.length > 0) this.#waiting.shift()?.();
  }
}
