import { Vector2 } from "three";
import { applyOptions, checkNumber, copyVector2, refuse, type Vector2Input } from "../core/checks.js";
import { isTarget, type Target } from "../core/Placement.js";
import { type CommandOptions, Controller, type ControllerOptions, INTERRUPTED } from "./Controller.js";
import { type Disc, noSize } from "./Disc.js";
import { type Gliding, holdStill } from "./glide.js";
import type { Outcome } from "./Tween.js";

export interface IrisTransitionOptions extends ControllerOptions {
  duration?: number;
  hold?: number;
}

/** Something in the world, or a place on screen in uv. */
export type Focus = Target | Vector2Input;

export interface FollowOptions extends CommandOptions {
  /** The spotlight's radius, in shorter sides. @defaultValue the effect's, or 0.25 if that is 0 */
  radius?: number;
  /** Its radius in world units, in place of `radius`. */
  worldRadius?: number;
}

export interface TransitionOptions extends CommandOptions {
  /** @defaultValue where the iris is */
  closeOn?: Focus;
  /** @defaultValue where it closed */
  openOn?: Focus;
  /** The least time that it stays closed, in seconds. @defaultValue the controller's `hold` */
  hold?: number;
}

type Iris = Disc & { progress: number; lag?: number };

const SPOTLIGHT_RADIUS = 0.25;

/** The most that one frame moves a transition's opening, so that a loading hitch does not swallow it. */
const LONGEST_OPENING_STEP = 0.1;

/** Closes and opens an iris: between levels, or as a spotlight. */
export class IrisTransition<Driven extends Iris = Iris> extends Controller<Driven> {
  #duration = 1.5;
  #hold = 0.8;
  /** Stands for the transition under way, which any other command ends. */
  #transition: object | null = null;
  /** Where the iris was before a transition moved it. It goes back there once it is open. */
  #home: Pick<Disc, "center" | "target"> | null = null;
  #opening = false;

  constructor(effect: Driven, options: IrisTransitionOptions = {}) {
    super("IrisTransition", effect, "progress");
    applyOptions(this, options);
  }

  /** Seconds to close, and to open. A reversal midway takes its share of that. @defaultValue 1.5 */
  get duration(): number {
    return this.#duration;
  }
  set duration(value: number) {
    this.#duration = checkNumber(this, "duration", value);
  }

  /** The least time that a transition stays closed, in seconds. @defaultValue 0.8 */
  get hold(): number {
    return this.#hold;
  }
  set hold(value: number) {
    this.#hold = checkNumber(this, "hold", value);
  }

  override get running(): boolean {
    return super.running || this.#transition !== null;
  }

  /** Covers the whole view. */
  close(options: CommandOptions = {}): Promise<Outcome> {
    return this.#takeOver(options) ? this.#shrinkTo(noSize(this.effect), options) : INTERRUPTED;
  }

  open(options: CommandOptions = {}): Promise<Outcome> {
    return this.#takeOver(options) ? this.#open(options) : INTERRUPTED;
  }

  /** Narrows to a spotlight that stays on `target`, until `open` or `close`. From another spotlight it glides. */
  follow(target: Target, options: FollowOptions = {}): Promise<Outcome> {
    if (!isTarget(target)) refuse(this, "follow(target)", "an Object3D or a Vector3", target);
    const { effect } = this;
    const { radius, worldRadius = radius === undefined ? effect.worldRadius || undefined : undefined } = options ?? {};
    const size: Record<string, number> =
      worldRadius === undefined
        ? { radius: checkNumber(this, "radius", radius === undefined ? effect.radius || SPOTLIGHT_RADIUS : radius) }
        : { worldRadius: checkNumber(this, "worldRadius", worldRadius) };
    if (!this.#takeOver(options, ["radius", "worldRadius"])) return INTERRUPTED;
    this.#home = null;
    this.#place({ target, worldRadius: worldRadius === undefined ? null : (effect.worldRadius ?? 0) });
    return this.#shrinkTo(size, options);
  }

  /**
   * Closes, lets a covered frame be drawn, awaits `load` and the hold, and opens. If `load` throws, it reopens
   * and then rejects with that error. If its signal aborts, it reopens too.
   */
  transition(load: () => unknown = () => {}, options: TransitionOptions = {}): Promise<Outcome> {
    if (typeof load !== "function") refuse(this, "transition(load)", "a function", load);
    const { closeOn, openOn, hold = this.#hold } = options ?? {};
    const steps = { closeOn: this.#checkFocus("closeOn", closeOn), openOn: this.#checkFocus("openOn", openOn) };
    checkNumber(this, "hold", hold);
    if (!this.#takeOver(options, ["closeOn", "openOn", "hold"])) return INTERRUPTED;
    return this.#runTransition(load, { ...options, ...steps, hold });
  }

  override dispose(): void {
    this.#endTransition();
    super.dispose();
  }

  protected override step(seconds: number): void {
    super.step(this.#opening ? Math.min(seconds, LONGEST_OPENING_STEP) : seconds);
    // A glide that was cut short must not leave the iris beside its target.
    if (this.effect.lag && !this.tween.running) this.write("lag", 0);
    this.#goHome();
  }

  async #runTransition(load: () => unknown, options: TransitionOptions & { hold: number }): Promise<Outcome> {
    const { signal } = options;
    const transition = {};
    const errors: unknown[] = [];
    const live = (): boolean => this.#transition === transition;
    const goesOn = (outcome: Outcome): boolean => outcome === "finished" && live() && !signal?.aborted;
    let loaded = false;
    const runLoad = async (): Promise<void> => {
      try {
        if (goesOn("finished")) await load();
      } catch (error) {
        // Once interrupted, there is no promise left to carry it.
        if (!live()) console.error(error);
        errors.push(error);
      }
      loaded = true;
    };

    this.#transition = transition;
    try {
      this.#focus(options.closeOn);
      const closing = this.#shrinkTo(noSize(this.effect), options);
      // `load` may block, so it waits for the update after the first covered frame.
      let updatesToLoad = this.tween.running ? 1 : 2;
      const show = (): boolean => {
        if (--updatesToLoad === 0) queueMicrotask(runLoad);
        return loaded;
      };
      let finished = goesOn(await closing) && goesOn(await this.tween.start({ duration: options.hold, signal, show }));
      if (finished) {
        if (!errors.length) this.#focus(options.openOn);
        this.#opening = true;
        finished = goesOn(await this.#open(options));
      }
      if (errors.length) throw errors[0];
      return finished ? "finished" : "interrupted";
    } finally {
      if (live()) {
        this.#endTransition();
        // After an abort or a bad easing, the player must not be left in the dark.
        if (this.effect.progress > 0) this.#open({ duration: options.duration });
      }
    }
  }

  #endTransition(): void {
    this.#transition = null;
    this.#opening = false;
  }

  #takeOver(options: CommandOptions, ownOptions?: string[]): boolean {
    if (!this.accepts(options, ownOptions)) return false;
    this.#endTransition();
    return true;
  }

  #checkFocus(property: string, focus: Focus | undefined): Focus | undefined {
    return focus === undefined || isTarget(focus) ? focus : copyVector2(this, property, focus, new Vector2());
  }

  #focus(focus: Focus | undefined): void {
    if (!focus) return;
    const { center, target } = this.effect;
    this.#home ??= { center: copyVector2(this, "center", center, new Vector2()), target };
    this.#place(isTarget(focus) ? { target: focus } : { target: null, center: focus });
  }

  #place(placement: Partial<Disc>): void {
    const glides = holdStill(this.effect as unknown as Gliding, () => {
      for (const [key, value] of Object.entries(placement)) this.write(key, value);
    });
    // Else a command with the same goals would carry on the last glide, not start this one.
    if (glides) this.tween.stop();
  }

  #goHome(): void {
    if (!this.#home || this.tween.running || this.effect.progress > 0) return;
    Object.assign(this.effect, this.#home);
    this.#home = null;
  }

  #open(options: CommandOptions): Promise<Outcome> {
    const duration = this.#duration * this.effect.progress;
    const outcome = this.moveTo({ progress: 0 }, options, { duration, toRest: true });
    this.#goHome();
    return outcome;
  }

  #shrinkTo(size: Record<string, number>, options: CommandOptions): Promise<Outcome> {
    const { effect } = this;
    if ("lag" in effect) size.lag = 0;
    // An open iris shows no radius, so there is nothing to tween from.
    if (effect.progress === 0) Object.assign(effect, size);
    const resizes = Object.entries(size).some(([key, value]) => effect[key as keyof Iris] !== value);
    const duration = this.#duration * Math.max(1 - effect.progress, resizes ? 0.5 : 0);
    return this.moveTo({ ...size, progress: 1 }, options, { duration });
  }
}
