import { applyOptions, checkNumber, LARGE } from "../core/checks.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import { Controller, type ControllerOptions } from "./Controller.js";
import type { CommandOptions } from "./commands.js";
import { burst, type Curve, compileCurve } from "./curve.js";
import { linear } from "./easings.js";
import type { Outcome } from "./Tween.js";

const properties = {
  /** The curve that `play` uses unless given one. @defaultValue a burst that decays */
  curve: property.custom<Curve>(burst, (owner, _name, curve) => {
    compileCurve(owner, curve);
    return curve;
  }),
  /** Seconds. @defaultValue 0.6 */
  duration: property.number(0.6),
  /** What the curve is multiplied by. @defaultValue 1 */
  scale: property.number(1, { min: -LARGE, max: LARGE }),
  /** Whether rises past two in a second are left out. Turn it off for what cannot flash. @defaultValue true */
  limitFlashes: property.boolean(true),
};

export interface CurvePlayerOptions extends ControllerOptions, OptionsOf<typeof properties> {}

export interface PlayOptions extends CommandOptions, Pick<CurvePlayerOptions, "curve" | "scale"> {}

/** The names of an object's number properties. */
export type NumberKey<Driven> = { [Key in keyof Driven]: Driven[Key] extends number ? Key : never }[keyof Driven] &
  string;

/** What is left of a curve's swings under reduced motion. */
const SOFTENED = 0.3;

/** The share of its duration in which a curve takes over from one that it interrupts. */
const HANDOVER = 0.1;

const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Plays a curve into one number of any object. */
export class CurvePlayer<Driven extends object = object> extends withProperties(Controller, properties)<Driven> {
  /** The number that it drives. */
  readonly property: NumberKey<Driven>;
  /** The last value that the game gave the number, and the last that a curve did. */
  #given = 0;
  #written = NaN;
  /** The number's value before the curve began. */
  #rest = 0;

  constructor(effect: Driven, property: NumberKey<Driven>, options: CurvePlayerOptions = {}) {
    super("CurvePlayer", effect, property);
    this.property = property;
    // Some colours pass through a darker grey on the way to their negative, which is one more swing.
    this.flashLimit.most = 5;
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

  #play(valueAt: (t: number) => number, options: CommandOptions): Promise<Outcome> {
    const { duration = this.duration, easing = linear } = options;
    const softened = this.motionIsReduced;
    const from = this.#value;
    const end = valueAt(1);
    if (!this.running) this.#rest = from;
    if (from !== this.#written) this.#given = from;
    // A curve that starts with a jump outward keeps it: a ramp there would sweep through further flashes.
    const handsOver = Math.abs(from - this.#rest) > Math.abs(valueAt(0) - this.#rest);
    let isFirstFrame = duration > 0;
    return this.run({
      duration,
      signal: options.signal,
      onAbort: () => {
        this.#show(this.#rest);
        this.wake();
      },
      show: (time) => {
        // A curve that is shorter than a frame would never be seen.
        const t = isFirstFrame && time === 1 ? 0.5 : time;
        isFirstFrame = false;
        let value = valueAt(checkNumber(this, "easing(t)", easing(t), 0, 1));
        // Toward the straight way there, so that a softened curve still ends where it should.
        if (softened && t < 1) value = lerp(lerp(this.#rest, end, t), value, SOFTENED);
        return this.#show(handsOver && t < HANDOVER ? lerp(from, value, t / HANDOVER) : value) && t === time;
      },
    });
  }

  get #value(): number {
    return this.effect[this.property] as number;
  }

  /** Writes a value, unless that would be one flash too many. */
  #show(value: number): boolean {
    const now = this.#value;
    const towardRest = (value - now) * (this.#rest - value) >= 0;
    if (this.limitFlashes && value !== now && !this.flashLimit.allows(towardRest ? 0 : Math.sign(value - now))) {
      return false;
    }
    this.write({ [this.property]: value });
    this.#written = this.#value;
    return true;
  }
}
