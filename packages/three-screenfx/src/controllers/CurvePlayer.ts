import { MathUtils, Vector3 } from "three";
import { applyOptions, checkNumber, LARGE } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { linear } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import { atLeastOneFrame } from "./atLeastOneFrame.js";
import { Controller, type ControllerOptions } from "./Controller.js";
import { burst, type Curve, compileCurve } from "./curve.js";
import type { SwingRules } from "./SwingMeter.js";

const properties = {
  /** The curve that `play` uses unless given one. @defaultValue a burst that decays */
  curve: property.custom<Curve>(burst, (owner, _name, curve) => {
    compileCurve(owner, curve);
    return curve;
  }),
  /** Seconds that the curve takes. @defaultValue 0.6 */
  duration: property.number(0.6),
  /** What the curve is multiplied by. @defaultValue 1 */
  scale: property.number(1, { min: -LARGE, max: LARGE }),
  /** Whether the flash budget may soften it. Turn it off for a number that cannot flash. @defaultValue true */
  limitFlashes: property.boolean(true),
  /**
   * The largest change of the number that is too faint to be a flash. A softened curve moves this far.
   * @defaultValue 0.04
   */
  flashThreshold: property.number(0.04, { min: 1 / LARGE }),
  /**
   * How many times a second the effect changes the picture by itself, as a glitch does, while the number is above
   * `flashThreshold`. The flash budget counts these changes.
   * @defaultValue 0
   */
  flicker: property.number(0),
};

/** The options of {@link CurvePlayer}. */
export interface CurvePlayerOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** The options of one {@link CurvePlayer.play}. */
export interface PlayOptions extends CommandOptions, Pick<CurvePlayerOptions, "curve" | "scale"> {}

/** The names of an object's number properties. */
export type NumberKey<Driven> = { [Key in keyof Driven]: Driven[Key] extends number ? Key : never }[keyof Driven] &
  string;

/** The share of its duration in which a curve takes over from one that it interrupts. */
const HANDOVER = 0.1;

/** What a flicker adds to the level as it sets in, by 2.5 times the threshold. A glitch's ghost image comes that fast. */
const ONSET = 3;

const { lerp, smoothstep } = MathUtils;

/** Plays a curve into one number of any object. */
export class CurvePlayer<Driven extends object = object> extends withProperties(Controller, properties)<Driven> {
  /** The number that it drives. */
  readonly property: NumberKey<Driven>;
  /** For an invert: how far the number moves before it can turn a pixel back. @internal */
  turnsAfter = Infinity;
  /** The last value that the game gave the number, and the last that a curve did. */
  #given = 0;
  #written = NaN;
  /** The number's value before the curve began. */
  #rest = 0;
  /** What the flash budget has left of the running curve, from 0 to 1. */
  #gain = 1;
  /** How far it is from one flicker to the next, in thousandths: a fraction would be garbage on every frame. */
  #flickerPhase = 500;

  constructor(effect: Driven, property: NumberKey<Driven>, options: CurvePlayerOptions = {}) {
    super("CurvePlayer", effect, property);
    this.property = property;
    applyOptions(this, options);
  }

  /** Sets the property to `scale × curve(t)` as `t` goes from 0 to 1. */
  play(options: PlayOptions = {}): Promise<Outcome> {
    const { curve = this.curve, scale = this.scale } = options ?? {};
    const valueAt = compileCurve(this, curve);
    const size = checkNumber(this, "scale", scale, -LARGE);
    return this.command(options, () => this.#play((t) => size * valueAt(t), options), ["curve", "scale"]);
  }

  /** Interrupts the curve, and puts the property back to what it was before. */
  stop(): void {
    this.tween.abort();
  }

  protected reset(): void {
    if (this.#value === this.#written) this.write({ [this.property]: this.#given });
  }

  protected override get flashLevel(): Vector3 {
    const levelOf = (value: number): number => value + (this.flicker > 0 ? ONSET * smoothstep(value, 1, 2.5) : 0);
    const { flashThreshold, limitFlashes } = this;
    return new Vector3(limitFlashes ? levelOf(this.#value / flashThreshold) - levelOf(this.#rest / flashThreshold) : 0);
  }

  protected override get swingRules(): SwingRules {
    const longSwing = this.turnsAfter / this.flashThreshold;
    return { isHit: true, flickers: this.flicker > 0, longSwing, doublesBack: longSwing < Infinity };
  }

  protected override step(seconds: number): void {
    super.step(seconds);
    if (this.flicker === 0 || !this.limitFlashes || this.#value <= this.flashThreshold) {
      this.#flickerPhase = 500;
      return;
    }
    this.flashBudget.flickerFrame = this.flashBudget.frame;
    this.#flickerPhase += Math.round(1000 * seconds * this.flicker);
    if (this.#flickerPhase < 1000) return;
    this.#flickerPhase %= 1000;
    // A flicker cannot be refused, so a curve with no room for it is made faint instead.
    if (this.running && !this.flashBudget.hasRoom(1, 1)) {
      this.#gain *= this.flashThreshold / this.#value;
      if (this.#show(this.flashThreshold)) return;
    }
    this.flashBudget.spend(this.meter);
  }

  #play(valueAt: (t: number) => number, options: CommandOptions): Promise<Outcome> {
    const { duration = this.duration, easing = linear } = options;
    const from = this.#value;
    if (!this.running) this.#rest = from;
    if (from !== this.#written) this.#given = from;
    const [rest, end] = [this.#rest, valueAt(1)];
    // What flickers moves the picture too.
    const strength = Math.min(this.strengthOf("flashes"), this.flicker > 0 ? this.strengthOf("motion") : 1);
    // A curve that starts with a jump outward keeps it: a ramp there would sweep through further flashes.
    const handsOver = Math.abs(from - rest) > Math.abs(valueAt(0) - rest);
    const seenAt = atLeastOneFrame(duration);
    this.#gain = 1;

    const show = (time: number): boolean => {
      const t = seenAt(time);
      let value = valueAt(checkNumber(this, "easing(t)", easing(t), 0, 1));
      // Toward the straight way there, so that a weakened curve still ends where it should.
      if (t < 1) value = lerp(lerp(rest, end, t), value, this.#gain * strength);
      if (handsOver && t < HANDOVER) value = lerp(from, value, t / HANDOVER);
      const isShown = this.#show(value);
      // A hit that the budget has cut short plays on at that size, so it keeps its shape and does not flare up late.
      const [shown, asked] = [Math.abs(this.#value - rest), Math.abs(value - rest)];
      if (!isShown && end === rest && shown < asked) this.#gain *= shown / asked;
      return isShown && t === time;
    };
    return this.run({ duration, signal: options.signal, onAbort: this.#returnToRest, show });
  }

  readonly #returnToRest = (): void => {
    this.run({ duration: 0, onAbort: this.#returnToRest, show: () => this.#show(this.#rest) });
  };

  get #value(): number {
    return this.effect[this.property] as number;
  }

  #show(value: number): boolean {
    const share = this.show({ [this.property]: value });
    this.#written = this.#value;
    return share === 1;
  }
}
