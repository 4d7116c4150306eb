import { checkNumber, refuse } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import type { Outcome } from "../core/Tween.js";
import { Controller } from "./Controller.js";
import { type LookOf, Overrides } from "./Overrides.js";

/** Changes the level while it is hidden. Its signal aborts if the transition is aborted or disposed meanwhile. */
export type Load = (signal: AbortSignal) => unknown;

/** The options of one `transition` of a fade, a wipe or a cross-fade. */
export interface CoverOptions extends CommandOptions {
  /** The least time that it stays closed, in seconds. @defaultValue the controller's `hold` */
  hold?: number;
}

/** One run of `transition`. */
interface Sequence {
  /** Aborts the load's signal. */
  readonly cancel: AbortController;
  phase: "closing" | "loading" | "loaded" | "opening";
  /** Whether another transition has been refused during this one. */
  isAskedAgain?: boolean;
  /** What the load threw. */
  failure?: { error: unknown };
  /** Reopens the cover of a transition that was aborted during its load. */
  afterLoad?: () => void;
  /** A command that came during the load, and takes the place of the opening. */
  deferred?: { signal: AbortSignal | undefined; start(): Promise<Outcome> };
}

/** Closes, loads and opens. A subclass says how its effect covers the view, and how it clears it. */
export abstract class Transition<
  Driven extends object = object,
  Options extends CoverOptions = CoverOptions,
> extends Controller<Driven> {
  abstract hold: number;
  /** Awaited after every `load`, under the cover. React's `<ScreenFx>` sets it, to wait for Suspense. */
  settle: Load | null = null;
  /** @internal */
  protected readonly overrides = new Overrides(this, this.effect);
  #sequence: Sequence | null = null;

  override get running(): boolean {
    return super.running || this.#sequence !== null;
  }

  /** Covers the whole view. */
  close(options: CommandOptions & LookOf<Driven> = {}): Promise<Outcome> {
    return this.takeOver(options, () => this.cover(options));
  }

  /** Clears the view. */
  open(options: CommandOptions & LookOf<Driven> = {}): Promise<Outcome> {
    return this.takeOver(options, () => this.uncover(options));
  }

  /**
   * Closes, lets a covered frame be drawn, awaits `load` and the hold, and opens. If `load` throws, it reopens and
   * then rejects with that error. Until it starts to open, another call gives `"interrupted"` and loads nothing.
   */
  transition(load: Load = () => {}, options = {} as Options & LookOf<Driven>): Promise<Outcome> {
    if (typeof load !== "function") refuse(this, "transition(load)", "a function", load);
    const { hold = this.hold } = options ?? {};
    const own = {
      ...this.checkTransitionOptions(options ?? {}),
      ...this.overrides.check(options),
      hold: checkNumber(this, "hold", hold),
    };
    const start = (): Promise<Outcome> | null => {
      const last = this.#sequence;
      // A game that asks on every frame is refused to the end, or its cover would never open.
      if (!last || (last.phase === "opening" && !last.isAskedAgain)) return this.#play(load, { ...options, ...own });
      last.isAskedAgain = true;
      return null;
    };
    return this.command(options, start, [...new Set([...Object.keys(own), ...this.overrides.names])]);
  }

  override dispose(): void {
    const sequence = this.#sequence;
    this.#sequence = null;
    super.dispose();
    this.overrides.restore();
    if (sequence?.phase === "loading") sequence.cancel.abort();
  }

  /** Hides the whole picture. It finishes once a frame would show none of it. */
  protected abstract cover(options: CommandOptions | Options): Promise<Outcome>;

  protected abstract uncover(options: CommandOptions | Options): Promise<Outcome>;

  /** Whether it shows nothing. The effect then gets back the properties that a command's options replaced. */
  protected abstract get isClear(): boolean;

  /** Whether it hides the whole picture. */
  protected abstract get isShut(): boolean;

  /** Sets those of a command's options that are the effect's. A change that can be seen needs room in the flash budget. */
  protected restyle(options: object): void {
    const { overrides, flashBudget, isClear } = this;
    if (isClear && !this.tween.running) overrides.restore();
    const look = overrides.check(options);
    const changes = overrides.findChanges(look);
    const isHidden = isClear || (this.isShut && !changes.includes("color") && !changes.includes("aspect"));
    if (changes.length > 0 && !isHidden) {
      flashBudget.catchUp();
      // The jump can turn a pixel, which the motion then turns back.
      if (flashBudget.hasRoom(2, 1)) flashBudget.spend(overrides).changes = 2;
      else for (const name of changes) delete look[name];
    }
    overrides.apply(look);
  }

  protected override step(seconds: number): void {
    super.step(seconds);
    if (this.#sequence && this.isShut) this.flashBudget.coveredFrame = this.flashBudget.frame;
    if (this.overrides.isApplied && this.isClear && !this.tween.running) this.overrides.restore();
  }

  protected override get isHidden(): boolean {
    return false;
  }

  protected override write(values: object, holder?: object): void {
    super.write(values, holder);
    for (const name in values) this.overrides.follow(name);
  }

  /** Returns a checked value, or undefined, for each option that the subclass adds to `transition`. */
  protected checkTransitionOptions(_options: Options): object {
    return {};
  }

  /**
   * A command that ends any transition. During a load it is put off, so that the level cannot land uncovered.
   * Its promise does not wait for that, since the load itself may be awaiting it.
   */
  protected takeOver(
    options: CommandOptions,
    start: () => Promise<Outcome>,
    ownOptions: string[] = [],
  ): Promise<Outcome> {
    this.overrides.check(options);
    const startOrDefer = (): Promise<Outcome> | null => {
      // After an abort it acts at once, since that is the only way out of a load that hangs.
      if (this.#sequence?.phase === "loading" && !this.#sequence.cancel.signal.aborted) {
        this.#sequence.deferred = { signal: options.signal, start };
        return null;
      }
      this.#sequence = null;
      return start();
    };
    return this.command(options, startOrDefer, [...ownOptions, ...this.overrides.names]);
  }

  async #play(load: Load, options: Options & { hold: number }): Promise<Outcome> {
    const { duration, easing, signal } = options;
    const sequence: Sequence = { cancel: new AbortController(), phase: "closing" };
    const goesOn = (outcome: Outcome): boolean =>
      outcome === "finished" && this.#sequence === sequence && !signal?.aborted;
    let finished = false;
    this.#sequence = sequence;
    try {
      const closing = this.cover(options);
      // `load` may block, so it waits for the update after the first covered frame.
      let updatesToLoad = this.tween.running ? 1 : 2;
      const show = (): boolean => {
        if (--updatesToLoad === 0) queueMicrotask(() => goesOn("finished") && this.#load(load, sequence));
        return sequence.phase === "loaded";
      };
      const hold = { duration: options.hold, countsHitches: true, signal, show };
      if (goesOn(await closing) && goesOn(await this.tween.start(hold))) {
        // A failed load leaves the old level, which the options for the new one do not fit.
        finished = goesOn(await this.#reveal(sequence, sequence.failure ? { duration, easing, signal } : options));
      }
      if (sequence.failure) throw sequence.failure.error;
      return finished ? "finished" : "interrupted";
    } finally {
      if (this.#sequence === sequence && sequence.phase === "loading") {
        sequence.afterLoad = () => this.#recover(sequence, duration);
        sequence.cancel.abort(signal?.reason);
      } else if (!finished) this.#recover(sequence, duration);
      else this.#sequence = null;
    }
  }

  async #load(load: Load, sequence: Sequence): Promise<void> {
    const { signal } = sequence.cancel;
    sequence.phase = "loading";
    try {
      await load(signal);
      if (this.settle) await this.settle(signal);
    } catch (error) {
      if (!signal.aborted) sequence.failure = { error };
      // The transition's promise has settled, so nothing is left to carry the error.
      else if (error !== signal.reason) console.error(error);
    }
    sequence.phase = "loaded";
    sequence.afterLoad?.();
  }

  #reveal(sequence: Sequence, options: CommandOptions): Promise<Outcome> {
    const { deferred } = sequence;
    sequence.phase = "opening";
    sequence.deferred = undefined;
    return deferred && !deferred.signal?.aborted ? deferred.start() : this.uncover(options);
  }

  /** After an abort or a bad easing, the player must not be left in the dark. */
  #recover(sequence: Sequence, duration: number | undefined): void {
    if (this.#sequence !== sequence) return;
    this.#sequence = null;
    this.#reveal(sequence, { duration }).catch((error) => {
      console.error(error);
      this.uncover({ duration });
    });
  }
}
