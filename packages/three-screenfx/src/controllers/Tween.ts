/** How a command ended. */
export type Outcome = "finished" | "interrupted";

/** What a tween does with its time. */
export interface Motion {
  /** Seconds. */
  duration: number;
  signal?: AbortSignal | undefined;
  /** A motion with the same id as the one that it interrupts carries that one on, and does not start afresh. */
  id?: string | undefined;
  /** Shows the state at `t`, from 0 to 1. Returns false if it could not yet, to be asked again. */
  show(t: number): boolean;
  /** Whether it may move. Its clock waits until so. */
  ready?(): boolean;
  /** Tidies up after its signal aborts or `show` throws. */
  abandoned?: (() => void) | undefined;
}

/** Deltas summed at different frame rates differ in their last bits, and must still end together. */
const TIME_SLACK = 1e-9;

/** Runs one motion at a time on the caller's clock. Each one's promise settles exactly once. */
export class Tween {
  #motion: Motion | null = null;
  #elapsed = 0;
  #resolve!: (outcome: Outcome) => void;
  #reject!: (error: unknown) => void;

  get running(): boolean {
    return this.#motion !== null;
  }

  /** Interrupts the motion in hand and begins another. */
  start(motion: Motion): Promise<Outcome> {
    const last = this.#motion;
    const carriesOn = motion.id && motion.id === last?.id;
    this.stop();
    this.#motion = carriesOn ? { ...last, signal: motion.signal, abandoned: motion.abandoned } : motion;
    if (!carriesOn) this.#elapsed = 0;
    motion.signal?.addEventListener("abort", this.abandon);
    return new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  update(delta: number): void {
    const motion = this.#motion;
    if (!motion || motion.ready?.() === false) return;
    this.#elapsed += delta;
    const t = this.#elapsed + TIME_SLACK >= motion.duration ? 1 : this.#elapsed / motion.duration;
    try {
      // A user's curve or setter may have started another motion.
      if (motion.show(t) && t === 1 && motion === this.#motion) this.stop("finished");
    } catch (error) {
      // A bad easing or curve fails its command, not the game's loop.
      this.#reject(error);
      this.abandon();
    }
  }

  stop(outcome: Outcome = "interrupted"): void {
    if (!this.#motion) return;
    this.#motion.signal?.removeEventListener("abort", this.abandon);
    this.#motion = null;
    this.#resolve(outcome);
  }

  /** Stops, and lets the motion tidy up. */
  readonly abandon = (): void => {
    const motion = this.#motion;
    this.stop();
    motion?.abandoned?.();
  };
}
