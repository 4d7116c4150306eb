import { MathUtils } from "three";
import { applyOptions, checkNumber } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { type Easing, smoothInOut } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import { type Outcome, Tween } from "../core/Tween.js";
import { Controller, type ControllerOptions } from "./Controller.js";

const properties = {
  /** The game's standing speed, from 0 to 100. Hit-stops and slow motion multiply it. @defaultValue 1 */
  scale: property.number(1, { max: 100 }),
  /** Real seconds that `slow` lasts, its ramps included. @defaultValue 1 */
  duration: property.number(1),
  /** Real seconds in which `slow` slows down. @defaultValue 0.15 */
  rampIn: property.number(0.15),
  /** Real seconds in which `slow` speeds up again. @defaultValue 0.3 */
  rampOut: property.number(0.3),
};

/** The options of {@link TimeController}. */
export interface TimeOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** The options of `slow`. With a `duration` of `Infinity`, it lasts until its `signal` aborts. */
export interface SlowOptions extends CommandOptions, Pick<TimeOptions, "rampIn" | "rampOut"> {}

/** One hit-stop or slow motion, and the speed that it allows now. */
interface Brake {
  readonly tween: Tween;
  speed: number;
}

/** Stands in for a duration with no end: some thirty years. */
const FOREVER = 1e9;

/** Hit-stops and slow motion. They count real time, and the slowest of those under way applies. */
export class TimeController extends withProperties(Controller, properties)<{ speed: number }> {
  #brakes: Brake[] = [];

  constructor(options: TimeOptions = {}) {
    super("TimeController", { speed: 1 }, "speed");
    applyOptions(this, options);
  }

  /** What to multiply the game's delta by, the pause aside. */
  get timeScale(): number {
    return this.scale * this.effect.speed;
  }

  override get running(): boolean {
    return this.#brakes.length > 0;
  }

  /** Stops the game at once for some real seconds, and for a frame at least. */
  hitStop(seconds = 0.08, options: CommandOptions = {}): Promise<Outcome> {
    const length = checkNumber(this, "hitStop(seconds)", seconds);
    return this.command(options, () => {
      const { duration = length, signal } = options;
      let hasStoppedAFrame = duration === 0;
      return this.#brake(0, duration, signal, (elapsed) => {
        const isOver = elapsed >= duration && hasStoppedAFrame;
        hasStoppedAFrame = true;
        return Number(isOver);
      });
    });
  }

  /** Slows the game to `scale`, from 0 to 1, and brings it back. An abort ends it with its ramp. */
  slow(scale = 0.3, options: SlowOptions = {}): Promise<Outcome> {
    const slowest = checkNumber(this, "slow(scale)", scale, 0, 1);
    const { rampIn = this.rampIn, rampOut = this.rampOut } = options ?? {};
    const ramps = [checkNumber(this, "rampIn", rampIn), checkNumber(this, "rampOut", rampOut)];
    const bounded = options?.duration === Infinity ? { ...options, duration: FOREVER } : options;
    const start = (): Promise<Outcome> => {
      const { duration = this.duration, easing = smoothInOut, signal } = bounded;
      // Ramps that do not fit are shortened alike, so that it still gets down to `scale`.
      const [down, up] = ramps.map((ramp) => ramp * Math.min(duration / (ramps[0] + ramps[1] || 1), 1));
      const speedAt = (elapsed: number): number =>
        elapsed < down
          ? this.#ramp(1, slowest, elapsed, down, easing)
          : this.#ramp(slowest, 1, elapsed - (duration - up), up, easing);
      const release = (from: number): void => {
        this.#brake(from, up, undefined, (elapsed) => this.#ramp(from, 1, elapsed, up, smoothInOut));
      };
      return this.#brake(down > 0 ? 1 : slowest, duration, signal, speedAt, release);
    };
    return this.command(bounded, start, ["rampIn", "rampOut"]);
  }

  /** Ends every hit-stop, and has every slow motion ramp out. */
  stop(): void {
    for (const { tween } of this.#brakes) tween.abort();
  }

  /** A game that sleeps while its time stands still has to be woken. @internal */
  override onPropertyChange(name: string): void {
    if (name === "scale") this.wake();
  }

  protected reset(): void {
    for (const { tween } of this.#brakes) tween.stop();
    this.#settle();
  }

  protected override step(seconds: number): void {
    if (!this.running) return;
    for (const { tween } of this.#brakes) tween.update(seconds);
    this.#settle();
  }

  #ramp(from: number, to: number, elapsed: number, length: number, easing: Easing): number {
    if (elapsed >= length) return to;
    return elapsed <= 0
      ? from
      : MathUtils.lerp(from, to, checkNumber(this, "easing(t)", easing(elapsed / length), 0, 1));
  }

  #brake(
    speed: number,
    duration: number,
    signal: AbortSignal | undefined,
    speedAt: (elapsed: number) => number,
    release?: (speed: number) => void,
  ): Promise<Outcome> {
    const brake = { tween: new Tween(), speed };
    const show = (t: number): boolean => {
      brake.speed = speedAt(t * duration);
      return brake.speed === 1;
    };
    const onAbort = (): void => {
      release?.(brake.speed);
      this.#settle();
    };
    this.#brakes = [...this.#brakes, brake];
    const outcome = this.run({ duration, signal, show, onAbort }, brake.tween);
    this.#settle();
    return outcome;
  }

  #settle(): void {
    this.#brakes = this.#brakes.filter(({ tween }) => tween.running);
    this.write({ speed: Math.min(1, ...this.#brakes.map(({ speed }) => speed)) });
  }
}
