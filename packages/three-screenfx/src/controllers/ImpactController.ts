import { checkNumber } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import type { Easing } from "../core/easings.js";
import { type Outcome, Tween } from "../core/Tween.js";
import { atLeastOneFrame } from "./atLeastOneFrame.js";
import { Controller, type Numbers } from "./Controller.js";
import type { SwingRules } from "./SwingMeter.js";

/** What one command adds to the picture at first. */
export interface Hit {
  /** Where it takes each of its numbers, from their standing values. */
  peak: Numbers;
  /** How much it counts in a mix of the hits' colours or sides. */
  weight?: number;
}

/** A hit that is dying away. */
export type Pulse<Kind extends Hit = Hit> = Kind & {
  readonly tween: Tween;
  /** The share of it that is left, and real seconds since it began. */
  left: number;
  age: number;
};

/** How a hit dies away unless its command says otherwise. */
interface Decay {
  duration: number;
  easing: Easing;
}

/**
 * What the controllers of hits share. Each of the effect's numbers has a standing value. Every command is a pulse on top
 * of that, which jumps to its peak and dies away in its own time.
 */
export abstract class ImpactController<
  Driven extends object = object,
  Kind extends Hit = Hit,
> extends Controller<Driven> {
  /** Those under way, oldest first. */
  protected pulses: readonly Pulse<Kind>[] = [];
  readonly #standing: Numbers = {};
  /** What the numbers were last left at. Any other value is the game's, and becomes the standing one. */
  readonly #written: Numbers = {};
  /** Whether the flash budget is holding back a change. */
  #isBehind = false;

  override get running(): boolean {
    return this.pulses.length > 0 || this.#isBehind || this.tween.running;
  }

  /** Ends its hits at once. The standing values stay. */
  stop(): void {
    for (const { tween } of this.pulses) tween.abort();
  }

  /** Adds the pulses to the standing values in `goals`. */
  protected abstract combine(goals: Numbers): void;

  protected get standing(): Numbers {
    const { numbers } = this;
    for (const name in numbers) {
      if (numbers[name] !== this.#written[name]) this.#standing[name] = this.#written[name] = numbers[name];
    }
    return this.#standing;
  }

  protected override get swingRules(): SwingRules {
    return { isHit: true };
  }

  /** What the strongest pulse adds to a number now. A hit starts from this, so the two add up and neither cuts the other short. */
  protected strongest(name: string): number {
    return this.pulses.reduce((most, { peak, left }) => Math.max(most, (peak[name] ?? 0) * left), 0);
  }

  /** What all the pulses add to a number now, for one that can go either way. */
  protected total(name: string): number {
    return this.pulses.reduce((sum, { peak, left }) => sum + (peak[name] ?? 0) * left, 0);
  }

  /** The mean of a value over the pulses, each by its weight and what is left of it. Null if none counts. */
  protected meanOf(pick: (pulse: Pulse<Kind>) => number): number | null {
    let [sum, weights] = [0, 0];
    for (const pulse of this.pulses) {
      const weight = (pulse.weight ?? 1) * Math.max(pulse.left, 0);
      sum += weight * pick(pulse);
      weights += weight;
    }
    return weights > 0 ? sum / weights : null;
  }

  /** Ends every pulse and tween, and leaves the numbers at their standing values, or at those in `rest`. */
  protected reset(rest: Numbers = {}): void {
    this.tween.stop();
    for (const { tween } of this.pulses) tween.stop();
    this.pulses = [];
    this.#isBehind = false;
    this.write(Object.assign(this.#written, Object.assign(this.standing, rest)), this.numbers);
  }

  protected override step(seconds: number): void {
    if (!this.running) return;
    super.step(seconds);
    for (const { tween } of this.pulses) tween.update(seconds);
    this.present();
  }

  /** Starts a pulse. */
  protected strike(hit: Kind, options: CommandOptions, decay: Decay): Promise<Outcome> {
    const { duration = decay.duration, easing = decay.easing, signal } = options;
    const pulse = { ...hit, tween: new Tween(), left: 1, age: 0 };
    // An easing that overshoots swings a kick past its rest, unless motion is reduced.
    const leastLeft = this.motionIsReduced ? 0 : -1;
    const seenAt = atLeastOneFrame(duration);
    const show = (time: number): boolean => {
      const t = seenAt(time);
      pulse.left = t < 1 ? checkNumber(this, "easing(t)", 1 - easing(t), leastLeft, 1) : 0;
      pulse.age = t * duration;
      return t === 1;
    };
    const onAbort = (): void => {
      pulse.left = 0;
      this.present();
    };
    this.pulses = [...this.pulses, pulse];
    const outcome = this.run({ duration, signal, show, onAbort }, pulse.tween);
    const goals = this.present();
    // A hit that the budget has cut short dies away from that size, so it keeps its shape and does not flare up late.
    if (this.#isBehind) this.#shrink(pulse, goals);
    return outcome;
  }

  /** Tweens standing values to `goals`. */
  protected standAt(goals: Numbers, options: CommandOptions, duration: number): Promise<Outcome> {
    const show = (numbers: Numbers, isLast: boolean): boolean => {
      Object.assign(this.standing, numbers);
      if (isLast) this.present();
      return !(isLast && this.#isBehind);
    };
    return this.steerTo(goals, options, { duration, from: this.standing, show });
  }

  /** Shows the standing values and the pulses, as far as the flash budget allows. Returns what it aimed for. */
  protected present(): Numbers {
    const goals = { ...this.standing };
    this.combine(goals);
    this.pulses = this.pulses.filter(({ tween }) => tween.running);
    this.#isBehind = this.show(goals) < 1;
    Object.assign(this.#written, this.numbers);
    return goals;
  }

  #shrink(pulse: Pulse<Kind>, goals: Numbers): void {
    const size = Math.hypot(...Object.values(pulse.peak));
    const shown = Object.entries(pulse.peak).map(
      ([name, peak]) => [name, peak + this.numbers[name] - goals[name]] as const,
    );
    const share = Math.hypot(...shown.map(([, peak]) => peak)) / size;
    if (share < 1) Object.assign(pulse, { peak: Object.fromEntries(shown), weight: (pulse.weight ?? 1) * share });
  }
}
