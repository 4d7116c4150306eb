import { EventDispatcher } from "three";
import { checkNumber, cleanDelta, LARGE, type Named, refuse } from "../core/checks.js";
import { type Easing, linear } from "./easings.js";
import { FlashLimit } from "./FlashLimit.js";
import { type Motion, type Outcome, Tween } from "./Tween.js";

/** What every command takes. */
export interface CommandOptions {
  /** Seconds. 0 takes effect at once. */
  duration?: number;
  easing?: Easing;
  /** Aborting it ends the command as `"interrupted"`. */
  signal?: AbortSignal;
}

/** `"auto"` follows the player's `prefers-reduced-motion`. */
export type ReducedMotion = "auto" | boolean;

export interface ControllerOptions {
  reducedMotion?: ReducedMotion;
}

export interface ControllerEvents {
  /** A command or input needs frames: the cue for a game that draws on demand. */
  wake: object;
}

/** A command's defaults, and what its motion is like. */
interface Move {
  duration: number;
  easing?: Easing;
  /** Whether it takes the effect back to idle, which the flash limit never delays. */
  toRest?: boolean;
  abandoned?: (() => void) | undefined;
}

export const INTERRUPTED: Promise<Outcome> = /* @__PURE__ */ Promise.resolve("interrupted");

export function checkReducedMotion(owner: Named, value: ReducedMotion): ReducedMotion {
  return value === "auto" || typeof value === "boolean"
    ? value
    : refuse(owner, "reducedMotion", '"auto", true or false', value);
}

/** What the controllers share: an effect, one tween of its numbers, and the safe defaults. */
export abstract class Controller<
  Driven extends object,
  Events extends ControllerEvents = ControllerEvents,
> extends EventDispatcher<Events> {
  readonly name: string;
  /** What it drives. */
  readonly effect: Driven;
  protected readonly tween = new Tween();
  /** @internal */
  readonly flashLimit = new FlashLimit();
  #reducedMotion: ReducedMotion = "auto";
  #changed = false;

  /** `property` is a number that the effect must have. */
  constructor(name: string, effect: Driven, property: string) {
    super();
    this.name = name;
    this.effect = effect;
    if (typeof effect?.[property as keyof Driven] !== "number") {
      refuse(this, "effect", `an object whose "${String(property)}" is a number`, effect);
    }
  }

  /** Whether to soften flashes and leave out overshoot. @defaultValue "auto" */
  get reducedMotion(): ReducedMotion {
    return this.#reducedMotion;
  }
  set reducedMotion(value: ReducedMotion) {
    this.#reducedMotion = checkReducedMotion(this, value);
  }

  /** Whether a command is under way. */
  get running(): boolean {
    return this.tween.running;
  }

  /** Moves on by real, unscaled seconds. Returns whether the picture changed since the last call. */
  update(delta: number): boolean {
    const seconds = cleanDelta(delta);
    this.flashLimit.advance(seconds);
    this.step(seconds);
    const changed = this.#changed;
    this.#changed = false;
    return changed;
  }

  /** Interrupts its command and lets go of any input. It can be used again. */
  dispose(): void {
    this.tween.stop();
  }

  protected step(seconds: number): void {
    this.tween.update(seconds);
  }

  protected get motionIsReduced(): boolean {
    if (this.#reducedMotion !== "auto") return this.#reducedMotion;
    return globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches === true;
  }

  /** Sets a property of the effect, and notes if that changed it. */
  protected write(property: string, value: unknown): void {
    const effect = this.effect as Record<string, unknown>;
    const before = effect[property];
    effect[property] = value;
    this.#changed ||= effect[property] !== before || typeof value === "object";
  }

  protected wake(): void {
    (this as EventDispatcher<ControllerEvents>).dispatchEvent({ type: "wake" });
  }

  /** Checks a command's options before anything changes. Returns false if it was aborted already. */
  protected accepts(options: CommandOptions, ownOptions: string[] = []): boolean {
    if (typeof options !== "object" || !options) refuse(this, "options", "an object", options);
    const known = ["duration", "easing", "signal", ...ownOptions];
    const unknown = Object.keys(options).find((key) => !known.includes(key));
    // A handler such as `(event) => pause.resume(event)` means no options.
    if (unknown && !("preventDefault" in options)) {
      throw new TypeError(`${this.name}: this command has no option "${unknown}", only ${known.join(", ")}`);
    }
    const { duration, easing, signal } = options;
    if (duration !== undefined) checkNumber(this, "duration", duration);
    if (easing !== undefined) {
      if (typeof easing !== "function") refuse(this, "easing", "a function", easing);
      checkNumber(this, "easing(0.5)", easing(0.5));
    }
    if (signal !== undefined && typeof signal?.aborted !== "boolean") refuse(this, "signal", "an AbortSignal", signal);
    return !signal?.aborted;
  }

  protected run(motion: Motion): Promise<Outcome> {
    const outcome = this.tween.start(motion);
    if (motion.duration <= 0) this.tween.update(0);
    this.wake();
    return outcome;
  }

  /** Tweens numbers of the effect from their present values to `goals`. */
  protected moveTo(goals: Record<string, number>, options: CommandOptions, move: Move): Promise<Outcome> {
    const easing = options.easing ?? move.easing ?? linear;
    const overshoot = this.motionIsReduced ? 0 : LARGE;
    const tracks = Object.entries(goals).map(([key, to]) => ({ key, to, from: this.effect[key as never] as number }));
    const way = move.toRest ? 0 : Math.sign(tracks.reduce((sum, { from, to }) => sum + to - from, 0));
    return this.run({
      // Starting an easing afresh for a command given on every frame would get nowhere.
      id: options.easing ? undefined : JSON.stringify([goals, options.duration]),
      duration: options.duration ?? move.duration,
      signal: options.signal,
      abandoned: move.abandoned,
      ready: () => this.flashLimit.allows(way),
      show: (t) => {
        const eased = checkNumber(this, "easing(t)", easing(t), -overshoot, 1 + overshoot);
        for (const { key, from, to } of tracks) this.write(key, t < 1 ? from + (to - from) * eased : to);
        return true;
      },
    });
  }
}
