import { checkNumber } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import type { Easing } from "../core/easings.js";
import { type Outcome, Tween } from "../core/Tween.js";
import { Controller, type Numbers } from "./Controller.js";
import type { SwingRules } from "./SwingMeter.js";

/** One kind of hit. It jumps to its `peak`, and then dies away. */
export class Pulse {
  readonly tween = new Tween();
  /** What it adds to each of its numbers at first, and the share of that which is left. */
  peak: Numbers = {};
  left = 0;
  /** Real seconds since it began, and until it ends. */
  age = 0;
  remaining = 0;

  /** What it adds to a number now. */
  now(name: string): number {
    return (this.peak[name] ?? 0) * this.left;
  }
}

/** How a hit dies away unless its command says otherwise. */
interface Decay {
  duration: number;
  easing: Easing;
}

/** What the controllers of hits share. Each of the effect's numbers has a standing value, and pulses add to that. */
export abstract class ImpactController<Driven extends object = object> extends Controller<Driven> {
  readonly #pulses: Pulse[] = [];
  readonly #standing: Numbers = {};
  /** What the numbers were last left at. Any other value is the game's, and becomes the standing one. */
  readonly #written: Numbers = {};
  /** Whether the flash budget is holding back a change. */
  #isBehind = false;

  /** The effect must have each of `names`, through `numbers` if not by itself. */
  constructor(name: string, effect: Driven, numberName: string, names: readonly string[] = [numberName]) {
    super(name, effect, numberName);
    for (const each of names) this.#written[each] = NaN;
  }

  override get running(): boolean {
    const pulses = this.#pulses;
    if (this.tween.running || this.#isBehind) return true;
    for (let index = 0; index < pulses.length; index++) if (pulses[index].tween.running) return true;
    return false;
  }

  /** Ends its hits at once. The standing values stay. */
  stop(): void {
    for (const { tween } of this.#pulses) tween.abort();
  }

  protected createPulse(): Pulse {
    return this.#pulses[this.#pulses.push(new Pulse()) - 1];
  }

  protected get standing(): Numbers {
    for (const name in this.#written) {
      if (this.numbers[name] !== this.#written[name]) this.#standing[name] = this.#written[name] = this.numbers[name];
    }
    return this.#standing;
  }

  protected override get swingRules(): SwingRules {
    return { isHit: true };
  }

  protected reset(): void {
    for (const pulse of this.#pulses) {
      pulse.tween.stop();
      pulse.left = 0;
    }
    for (const name in this.standing) this.numbers[name] = this.#written[name] = this.#standing[name] = 0;
    this.#isBehind = false;
  }

  protected override step(seconds: number): void {
    if (!this.running) return;
    super.step(seconds);
    for (const { tween } of this.#pulses) tween.update(seconds);
    this.present();
  }

  /** Starts a pulse afresh from `peak`. It lasts no shorter than the one that it interrupts would have. */
  protected strike(pulse: Pulse, peak: Numbers, options: CommandOptions, decay: Decay): Promise<Outcome> {
    const { easing = decay.easing, signal } = options;
    const duration = Math.max(options.duration ?? decay.duration, pulse.tween.running ? pulse.remaining : 0);
    const least = this.motionIsReduced ? 0 : -1;
    let hasBeenSeen = duration === 0;
    const show = (time: number): boolean => {
      // A hit that is shorter than a frame would never be seen.
      const t = hasBeenSeen || time < 1 ? time : 0.5;
      hasBeenSeen = true;
      pulse.left = t < 1 ? checkNumber(this, "easing(t)", 1 - easing(t), least, 1 - least) : 0;
      [pulse.age, pulse.remaining] = [t * duration, (1 - t) * duration];
      return t === 1 && this.present();
    };
    Object.assign(pulse, { peak, left: 1, age: 0, remaining: duration });
    const outcome = this.run({ duration, signal, show, onAbort: () => this.drop(pulse) }, pulse.tween);
    // A hit that the budget has cut short dies away from that size, so it keeps its shape and does not flare up late.
    if (duration > 0 && !this.present()) {
      const size = Math.hypot(...Object.values(peak));
      const shown = Object.keys(peak).map((name) => [name, this.numbers[name] - this.#standing[name]] as const);
      if (Math.hypot(...shown.map(([, value]) => value)) < size) pulse.peak = Object.fromEntries(shown);
    }
    return outcome;
  }

  /** Takes what is left of a pulse off the picture. Returns false if the budget has put that off. */
  protected drop(pulse: Pulse): boolean {
    pulse.left = 0;
    return this.present();
  }

  /** Tweens standing values to `goals`. */
  protected standAt(goals: Numbers, options: CommandOptions, decay: Decay): Promise<Outcome> {
    const show = (numbers: Numbers, isLast: boolean): boolean => {
      Object.assign(this.standing, numbers);
      return isLast && this.present();
    };
    return this.moveTo(goals, options, { ...decay, from: this.standing, show });
  }

  /** Shows the standing values and the pulses, as far as the flash budget allows. Returns whether that is all the way. */
  protected present(): boolean {
    const goals = { ...this.standing };
    for (const name in goals) for (const pulse of this.#pulses) goals[name] += pulse.now(name);
    this.#isBehind = this.show(goals) < 1;
    for (const name in goals) this.#written[name] = this.numbers[name];
    return !this.#isBehind;
  }
}
