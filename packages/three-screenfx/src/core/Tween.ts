/** How a command ended. */
export type Outcome = "finished" | "interrupted";

/** What a tween does with its time. */
export interface Motion {
  /** Seconds. */
  duration: number;
  signal?: AbortSignal | undefined;
  /** A motion with the same id as the one that it interrupts carries that one on, and does not start afresh. */
  id?: string | undefined;
  /** Shows the state at `t`, from 0 to 1. The motion does not finish until this returns true at 1. */
  show(t: number): boolean;
  /** Whether a long frame counts in full, as it does for a wait. */
  countsHitches?: boolean;
  /** Whether its time stands still while `show` returns false, so that it is late and not skipped. */
  waitsToBeShown?: boolean;
  /** Tidies up after its signal aborts or `show` throws. */
  onAbort?: (() => void) | undefined;
}

/** Deltas summed at different frame rates differ in their last bits, and must still end together. */
const TIME_SLACK = 1e-9;

/** A longer frame is a hitch, and counts as only this long, so that the player does not miss the motion. */
const LONGEST_FRAME = 0.1;

/** What a hitch counts as in a motion's first frame, since most of it passed before the command was given. */
const USUAL_FRAME = 1 / 60;

/** A motion that waits to be shown catches up by this much at most, in seconds. */
const MOST_SKIPPED = 0.035;

/** What a frame counts as, for a motion that has run for `elapsed` seconds. */
export function countedSeconds(delta: number, elapsed: number): number {
  if (delta <= LONGEST_FRAME + TIME_SLACK) return delta;
  return elapsed > 0 ? LONGEST_FRAME : USUAL_FRAME;
}

/** Runs one motion at a time on the caller's clock. Each one's promise settles exactly once. */
export class Tween {
  #motion: Motion | null = null;
  #elapsed = 0;
  #shownAt = 0;
  #resolve!: (outcome: Outcome) => void;
  #reject!: (error: unknown) => void;

  get running(): boolean {
    return this.#motion !== null;
  }

  /** Interrupts the running motion and begins another. */
  start(motion: Motion): Promise<Outcome> {
    const last = this.#motion;
    const carriesOn = motion.id && motion.id === last?.id;
    this.stop();
    this.#motion = carriesOn ? { ...last, signal: motion.signal, onAbort: motion.onAbort } : motion;
    if (!carriesOn) this.#elapsed = this.#shownAt = 0;
    motion.signal?.addEventListener("abort", this.abort);
    return new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  update(delta: number): void {
    const motion = this.#motion;
    if (!motion) return;
    this.#elapsed += motion.countsHitches ? delta : countedSeconds(delta, this.#elapsed);
    const t = this.#elapsed + TIME_SLACK >= motion.duration ? 1 : this.#elapsed / motion.duration;
    try {
      const isShown = motion.show(t);
      // A user's curve or setter may have started another motion.
      if (motion !== this.#motion) return;
      if (isShown && t === 1) this.stop("finished");
      else if (isShown) this.#shownAt = this.#elapsed;
      else if (motion.waitsToBeShown) this.#elapsed = Math.min(this.#elapsed, this.#shownAt + MOST_SKIPPED);
    } catch (error) {
      // A bad easing or curve fails its command, not the game's loop.
      this.#reject(error);
      this.abort();
    }
  }

  stop(outcome: Outcome = "interrupted"): void {
    if (!this.#motion) return;
    this.#motion.signal?.removeEventListener("abort", this.abort);
    this.#motion = null;
    this.#resolve(outcome);
  }

  /** Stops, and lets the motion tidy up. */
  readonly abort = (): void => {
    const motion = this.#motion;
    this.stop();
    motion?.onAbort?.();
  };
}
