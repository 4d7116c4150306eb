import { Vector2 } from "three";
import { applyOptions, checkNumber, copyVector2, refuse, type Vector2Input } from "../core/checks.js";
import { isTarget, type Target } from "../core/Placement.js";
import { type CommandOptions, Controller, type ControllerOptions, INTERRUPTED } from "./Controller.js";
import { type Disc, noSize } from "./Disc.js";
import { type Outcome, Tween } from "./Tween.js";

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

type Iris = Disc & { progress: number };

const SPOTLIGHT_RADIUS = 0.25;

/** The most that one frame moves a transition's opening, so that a loading hitch does not swallow it. */
const LONGEST_OPENING_STEP = 0.1;

/** Closes and opens an iris: between levels, or as a spotlight. */
export class IrisTransition<Driven extends Iris = Iris> extends Controller<Driven> {
  #duration = 1.5;
  #hold = 0.8;
  /** Runs for as long as a transition does, so that any other command can interrupt one. */
  readonly #transition = new Tween();
  #latest: Promise<Outcome> | null = null;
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
    return super.running || this.#transition.running;
  }

  /** Covers the whole view. */
  close(options: CommandOptions = {}): Promise<Outcome> {
    return this.#takeOver(options) ? this.#shrinkTo(noSize(this.effect), options) : INTERRUPTED;
  }

  open(options: CommandOptions = {}): Promise<Outcome> {
    return this.#takeOver(options) ? this.#open(options) : INTERRUPTED;
  }

  /** Narrows to a spotlight that stays on `target`, until `open` or `close`. */
  follow(target: Target, options: FollowOptions = {}): Promise<Outcome> {
    if (!isTarget(target)) refuse(this, "follow(target)", "an Object3D or a Vector3", target);
    const { effect } = this;
    const { radius, worldRadius = radius === undefined ? effect.worldRadius || undefined : undefined } = options ?? {};
    const size: Record<string, number> =
      worldRadius === undefined
        ? { radius: checkNumber(this, "radius", radius === undefined ? effect.radius || SPOTLIGHT_RADIUS : radius) }
        : { worldRadius: checkNumber(this, "worldRadius", worldRadius) };
    if (!this.#takeOver(options)) return INTERRUPTED;
    this.write("target", target);
    effect.worldRadius = worldRadius === undefined ? null : (effect.worldRadius ?? 0);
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
    return this.#takeOver(options) ? this.#runTransition(load, { ...options, ...steps, hold }) : INTERRUPTED;
  }

  override dispose(): void {
    this.#transition.stop();
    super.dispose();
  }

  protected override step(seconds: number): void {
    super.step(this.#opening ? Math.min(seconds, LONGEST_OPENING_STEP) : seconds);
  }

  async #runTransition(load: () => unknown, options: TransitionOptions & { hold: number }): Promise<Outcome> {
    const { closeOn, openOn, hold, signal, ...timing } = options;
    const home = this.effect.target ?? copyVector2(this, "center", this.effect.center, new Vector2());
    const ended = this.#transition.start({
      duration: Infinity,
      signal,
      show: () => true,
      aborted: () => this.#open(timing),
    });
    this.#latest = ended;
    const live = (): boolean => this.#latest === ended && this.#transition.running;
    const goesOn = async (step: unknown): Promise<boolean> =>
      (await Promise.race([ended, step])) !== "interrupted" && live();
    const wait = (duration: number): Promise<Outcome> => this.tween.start({ duration, show: () => true });
    const errors: unknown[] = [];

    try {
      this.#focus(closeOn);
      if (!(await goesOn(this.#shrinkTo(noSize(this.effect), timing)))) return "interrupted";
      // The next update comes after the covered frame is on screen, and `load` may then block.
      if (!(await goesOn(wait(0)))) return "interrupted";
      const held = wait(hold);
      const loaded = (async () => void (await load()))().catch((error) => {
        // Once interrupted, there is no promise left to carry it.
        if (!live()) console.error(error);
        errors.push(error);
      });
      if ((await goesOn(loaded)) && (await goesOn(held))) {
        this.#focus(openOn);
        this.#opening = true;
        await goesOn(this.#open(timing));
      }
      const finished = live();
      if (finished) this.#focus(home);
      if (errors.length > 0) throw errors[0];
      return finished ? "finished" : "interrupted";
    } finally {
      if (live()) this.#endTransition();
    }
  }

  #endTransition(): void {
    this.#transition.stop();
    this.#opening = false;
  }

  #takeOver(options: CommandOptions): boolean {
    if (!this.accepts(options)) return false;
    this.#endTransition();
    return true;
  }

  #checkFocus(property: string, focus: Focus | undefined): Focus | undefined {
    return focus === undefined || isTarget(focus) ? focus : copyVector2(this, property, focus, new Vector2());
  }

  #focus(focus: Focus | undefined): void {
    if (!focus) return;
    this.write("target", isTarget(focus) ? focus : null);
    if (!isTarget(focus)) this.write("center", focus);
  }

  #open(options: CommandOptions): Promise<Outcome> {
    return this.moveTo({ progress: 0 }, options, { duration: this.#duration * this.effect.progress, rising: false });
  }

  #shrinkTo(size: Record<string, number>, options: CommandOptions): Promise<Outcome> {
    const { effect } = this;
    // An open iris shows no radius, so there is nothing to tween from.
    if (effect.progress === 0) Object.assign(effect, size);
    const resizes = Object.entries(size).some(([key, value]) => effect[key as keyof Iris] !== value);
    const duration = this.#duration * Math.max(1 - effect.progress, resizes ? 0.5 : 0);
    return this.moveTo({ ...size, progress: 1 }, options, { duration, rising: true });
  }
}
