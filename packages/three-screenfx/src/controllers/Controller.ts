import { EventDispatcher, MathUtils, Vector3 } from "three";
import { checkNumber, cleanDelta, LARGE, refuse } from "../core/checks.js";
import { type CommandOptions, checkCommandOptions } from "../core/commands.js";
import { cubicOut, type Easing, linear, smoothInOut } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import { StageEffect } from "../core/StageEffect.js";
import { type Motion, type Outcome, Tween } from "../core/Tween.js";
import { FlashBudget } from "./FlashBudget.js";
import { bindMethods, refuseMisplaced } from "./guards.js";
import { Pacer } from "./Pacer.js";
import { Strength, type StrengthKind } from "./Strength.js";
import { SwingMeter, type SwingRules } from "./SwingMeter.js";

/** `"auto"` follows the player's `prefers-reduced-motion`. */
export type ReducedMotion = "auto" | boolean;

export const isReduced = (setting: ReducedMotion): boolean =>
  setting === "auto" ? globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches === true : setting;

export const controllerProperties = {
  /** Whether to soften flashes and leave out overshoot. `"auto"` follows the browser. @defaultValue "auto" */
  reducedMotion: property.oneOf<ReducedMotion>("auto", '"auto", true or false', (input) =>
    ["auto", true, false].includes(input),
  ),
};

/** The options that every controller takes. @interface */
export type ControllerOptions = OptionsOf<typeof controllerProperties>;

/** The events that every controller dispatches. */
export interface ControllerEvents {
  /** A command or input needs frames: the cue for a game that draws on demand. */
  wake: object;
}

export type Numbers = Record<string, number>;

/** A command's defaults, and what its motion is like. */
interface Move extends Pick<Motion, "duration" | "onAbort"> {
  easing?: Easing;
  /** Where it starts, and what shows each step, if not the controller's own numbers and `show`. */
  from?: Numbers;
  show?(numbers: Numbers, isLast: boolean): boolean;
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
  /** Its own, until a `ScreenFx` gives it the one that all its controllers share. @internal */
  flashBudget = new FlashBudget();
  /** Its own likewise. @internal */
  strength = new Strength(() => this.motionIsReduced);
  /** The numbers that it tweens. They are the effect's own, unless a subclass gathers them from several objects. */
  protected numbers: Numbers;
  /** @internal */
  protected meter = new SwingMeter();
  /** What every `update` touches. A field of `this` is several times slower to reach, since so many classes have it. */
  readonly #state = { pacer: new Pacer(), frame: 0, pictureChanged: false };
  /** How many frames have been drawn since the budget last counted a real one. */
  readonly #stall = { frames: 0, realFrames: 0 };
  #hasRun = false;
  #steeredTo: Numbers = {};

  /** `numberName` is a number that the effect must have. */
  constructor(name: string, effect: Driven, numberName: string) {
    super();
    this.name = name;
    this.effect = effect;
    this.numbers = effect as Numbers;
    if (typeof effect?.[numberName as keyof Driven] !== "number") {
      refuse(this, "effect", `an object whose "${String(numberName)}" is a number`, effect);
    }
    bindMethods(this);
    refuseMisplaced(this, { "its .effect": effect });
  }

  /** Whether a command is under way. */
  get running(): boolean {
    return this.tween.running;
  }

  /** Moves on by real, unscaled seconds. Returns whether the picture changed since the last call. */
  update(delta: number): boolean {
    const seconds = cleanDelta(delta);
    const state = this.#state;
    state.pacer.nextFrame();
    const budget = this.flashBudget;
    budget.isUpdating = true;
    // A controller that is updated a second time shows that a new frame has begun.
    if (state.frame === budget.frame) budget.beginFrame(seconds);
    state.frame = budget.frame;
    this.step(seconds);
    budget.isUpdating = false;
    const changed = state.pictureChanged;
    state.pictureChanged = false;
    return changed;
  }

  /** Interrupts its command, lets go of any input, and makes the effect idle again. It can be used again. */
  dispose(): void {
    this.tween.stop();
    if (!this.#hasRun) return;
    this.#hasRun = false;
    this.reset();
  }

  /** Called after a slider of `strength` has been set. @internal */
  onStrengthChange?(): void;

  /** Undoes what its commands have left on the picture. */
  protected abstract reset(): void;

  /** How far the effect is from rest, in units of the largest change that cannot be a flash. */
  protected get flashLevel(): Vector3 {
    return new Vector3();
  }

  protected get swingRules(): SwingRules {
    return {};
  }

  /** Whether a transition hides its effect. What a `load` tidies away there must not make the opening late. */
  protected get isHidden(): boolean {
    return this.flashBudget.coveredFrame === this.flashBudget.frame;
  }

  protected step(seconds: number): void {
    this.tween.update(seconds);
  }

  protected get motionIsReduced(): boolean {
    return isReduced(this.reducedMotion);
  }

  /** What the player's settings leave of a command's size, from 0 to 1. */
  protected strengthOf(kind: StrengthKind): number {
    return this.strength.of(kind, this.motionIsReduced);
  }

  /** Sets properties of the effect, and notes if that changed it. */
  protected write(values: object, holder: object = this.effect): void {
    const effect = holder as Record<string, unknown>;
    for (const [name, value] of Object.entries(values)) {
      const before = effect[name];
      effect[name] = value;
      this.#state.pictureChanged ||= effect[name] !== before || typeof value === "object";
    }
  }

  /** Sets numbers of the effect, as far as the flash budget allows. Returns the share of the change that it made. */
  protected show(numbers: Numbers): number {
    const effect = this.numbers;
    const before = Object.keys(numbers).map((name) => [name, effect[name]] as const);
    const { flashLevel, swingRules } = this;
    // Writing first lets the effect clamp the numbers.
    this.write(numbers, effect);
    const share = this.isHidden ? 1 : this.meter.admit(this.flashBudget, flashLevel, this.flashLevel, swingRules);
    if (share === 1) return share;
    const steps = before.map(([name, from]) => [name, from, effect[name]] as const);
    const allowed = share * this.flashLevel.distanceTo(flashLevel);
    // A level can be steeper at the start of a change, so the same share of the numbers may move it too far.
    for (let part = share; ; part *= 0.8) {
      for (const [name, from, to] of steps) this.write({ [name]: MathUtils.lerp(from, to, part) }, effect);
      if (part < 1e-3 || this.flashLevel.distanceTo(flashLevel) <= 1.05 * allowed) return share;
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
    return (outcome ?? Promise.resolve<Outcome>("interrupted")).finally(this.#state.pacer.pace);
  }

  protected run(motion: Motion, tween = this.tween): Promise<Outcome> {
    this.#hasRun = true;
    if (!tween.running) this.flashBudget.catchUp();
    if (this.effect instanceof StageEffect) this.effect.onFrame = this.#warnIfStalled;
    const outcome = tween.start(motion);
    if (motion.duration <= 0) tween.update(0);
    this.wake();
    return outcome;
  }

  /** Tweens numbers of the effect from their present values to `goals`. */
  protected moveTo(goals: Numbers, options: CommandOptions, move: Move): Promise<Outcome> {
    const easing = options.easing ?? move.easing ?? linear;
    const overshoot = this.motionIsReduced ? 0 : LARGE;
    const { from: start = this.numbers, show = (numbers: Numbers): boolean => this.show(numbers) === 1 } = move;
    const tracks = Object.entries(goals).map(([key, to]) => ({ key, to, from: start[key] }));
    return this.run({
      // Starting an easing afresh for a command given on every frame would get nowhere.
      id: options.easing ? undefined : JSON.stringify([goals, options.duration]),
      duration: options.duration ?? move.duration,
      signal: options.signal,
      onAbort: move.onAbort,
      waitsToBeShown: true,
      show: (t) => {
        const eased = checkNumber(this, "easing(t)", easing(t), -overshoot, 1 + overshoot);
        const numbers = tracks.map(({ key, from, to }) => [key, t < 1 ? from + (to - from) * eased : to]);
        return show(Object.fromEntries(numbers), t === 1);
      },
    });
  }

  /**
   * As `moveTo`, for a command that names only some of the numbers, and may be given in every frame. The others go on to
   * their last goals. It sets off at speed if they are already moving, or it would never get anywhere.
   */
  protected steerTo(goals: Numbers, options: CommandOptions, move: Move): Promise<Outcome> {
    const { running } = this.tween;
    this.#steeredTo = { ...(running && this.#steeredTo), ...goals };
    return this.moveTo(this.#steeredTo, options, { easing: running ? cubicOut : smoothInOut, ...move });
  }

  readonly #warnIfStalled = (): void => {
    // A game may hold one controller still on purpose, as behind its pause menu, while it updates another.
    const { realFrames } = this.flashBudget;
    const stall = this.#stall;
    if (realFrames !== stall.realFrames) stall.frames = 0;
    stall.realFrames = realFrames;
    if (!this.running || ++stall.frames !== STALLED_FRAMES) return;
    console.warn(`${this.name}: a command is standing still. Call update(delta) in each frame, with real seconds.`);
  };
}
