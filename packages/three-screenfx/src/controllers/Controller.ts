import { EventDispatcher } from "three";
import { checkNumber, cleanDelta, LARGE, refuse } from "../core/checks.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import { StageEffect } from "../core/StageEffect.js";
import { type CommandOptions, checkCommandOptions } from "./commands.js";
import { type Easing, linear } from "./easings.js";
import { FlashLimit } from "./FlashLimit.js";
import { bindMethods, refuseMisplaced } from "./guards.js";
import { Pacer } from "./Pacer.js";
import { type Motion, type Outcome, Tween } from "./Tween.js";

/** `"auto"` follows the player's `prefers-reduced-motion`. */
export type ReducedMotion = "auto" | boolean;

export const controllerProperties = {
  /** Whether to soften flashes and leave out overshoot. @defaultValue "auto" */
  reducedMotion: property.oneOf<ReducedMotion>("auto", '"auto", true or false', (input) =>
    ["auto", true, false].includes(input),
  ),
};

export type ControllerOptions = OptionsOf<typeof controllerProperties>;

export interface ControllerEvents {
  /** A command or input needs frames: the cue for a game that draws on demand. */
  wake: object;
}

/** A command's defaults, and what its motion is like. */
interface Move extends Pick<Motion, "duration" | "onAbort"> {
  easing?: Easing;
  /** Whether it takes the effect back to idle, which the flash limit never delays. */
  toRest?: boolean;
}

/** A command that stands still while this many frames are drawn is not getting its updates. */
const STALLED_FRAMES = 60;

/** What the controllers share: an effect, one tween of its numbers, and the safe defaults. */
export abstract class Controller<
  Driven extends object = object,
  Events extends ControllerEvents = ControllerEvents,
> extends withProperties(EventDispatcher, controllerProperties)<Events> {
  override readonly name: string;
  /** What it drives. */
  readonly effect: Driven;
  protected readonly tween = new Tween();
  /** @internal */
  readonly flashLimit = new FlashLimit();
  readonly #pacer = new Pacer();
  #pictureChanged = false;
  #hasRun = false;
  #framesSinceUpdate = 0;

  /** `numberName` is a number that the effect must have. */
  constructor(name: string, effect: Driven, numberName: string) {
    super();
    this.name = name;
    this.effect = effect;
    if (typeof effect?.[numberName as keyof Driven] !== "number") {
      refuse(this, "effect", `an object whose "${String(numberName)}" is a number`, effect);
    }
    bindMethods(this);
    refuseMisplaced(this, { effect });
  }

  /** Whether a command is under way. */
  get running(): boolean {
    return this.tween.running;
  }

  /** Moves on by real, unscaled seconds. Returns whether the picture changed since the last call. */
  update(delta: number): boolean {
    const seconds = cleanDelta(delta);
    if (seconds > 0) this.#framesSinceUpdate = 0;
    this.#pacer.nextFrame();
    this.flashLimit.advance(seconds);
    this.step(seconds);
    const changed = this.#pictureChanged;
    this.#pictureChanged = false;
    return changed;
  }

  /** Interrupts its command, lets go of any input, and makes the effect idle again. It can be used again. */
  dispose(): void {
    this.tween.stop();
    if (!this.#hasRun) return;
    this.#hasRun = false;
    this.reset();
  }

  /** Undoes what its commands have left on the picture. */
  protected abstract reset(): void;

  protected step(seconds: number): void {
    this.tween.update(seconds);
  }

  protected get motionIsReduced(): boolean {
    if (this.reducedMotion !== "auto") return this.reducedMotion;
    return globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches === true;
  }

  /** Sets properties of the effect, and notes if that changed it. */
  protected write(values: object): void {
    const effect = this.effect as Record<string, unknown>;
    for (const [name, value] of Object.entries(values)) {
      const before = effect[name];
      effect[name] = value;
      this.#pictureChanged ||= effect[name] !== before || typeof value === "object";
    }
  }

  protected wake(): void {
    (this as EventDispatcher<ControllerEvents>).dispatchEvent({ type: "wake" });
  }

  /** Every command goes through here. It checks the options before `start`, which returns null to refuse. */
  protected command(
    options: CommandOptions,
    start: () => Promise<Outcome> | null,
    ownOptions: string[] = [],
  ): Promise<Outcome> {
    checkCommandOptions(this, options, ownOptions);
    const outcome = options.signal?.aborted ? null : start();
    return (outcome ?? Promise.resolve<Outcome>("interrupted")).finally(this.#pacer.pace);
  }

  protected run(motion: Motion): Promise<Outcome> {
    this.#hasRun = true;
    if (this.effect instanceof StageEffect) this.effect.onFrame = this.#warnIfStalled;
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
      onAbort: move.onAbort,
      ready: () => this.flashLimit.allows(way),
      show: (t) => {
        const eased = checkNumber(this, "easing(t)", easing(t), -overshoot, 1 + overshoot);
        for (const { key, from, to } of tracks) this.write({ [key]: t < 1 ? from + (to - from) * eased : to });
        return true;
      },
    });
  }

  readonly #warnIfStalled = (): void => {
    if (!this.running || ++this.#framesSinceUpdate !== STALLED_FRAMES) return;
    console.warn(`${this.name}: a command is standing still. Call update(delta) in each frame, with real seconds.`);
  };
}
