import { applyOptions, checkBoolean, checkNumber, LARGE } from "../core/checks.js";
import { type CommandOptions, Controller, type ControllerOptions, INTERRUPTED } from "./Controller.js";
import { burst, type Curve, compileCurve } from "./curve.js";
import { linear } from "./easings.js";
import type { Outcome } from "./Tween.js";

export interface PlayOptions extends CommandOptions {
  curve?: Curve;
  scale?: number;
}

export interface CurvePlayerOptions extends ControllerOptions {
  curve?: Curve;
  duration?: number;
  scale?: number;
  limitFlashes?: boolean;
}

/** The names of an object's number properties. */
export type NumberKey<Driven> = { [Key in keyof Driven]: Driven[Key] extends number ? Key : never }[keyof Driven] &
  string;

/** What is left of a curve's swings under reduced motion. */
const SOFTENED = 0.3;

/** The share of its duration in which a curve takes over from one that it interrupts. */
const HANDOVER = 0.1;

const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Plays a curve into one number of any object. */
export class CurvePlayer<Driven extends object = object> extends Controller<Driven> {
  /** The number that it drives. */
  readonly property: NumberKey<Driven>;
  #curve: Curve = burst;
  #duration = 0.6;
  #scale = 1;
  #limitFlashes = true;
  #rest = 0;

  constructor(effect: Driven, property: NumberKey<Driven>, options: CurvePlayerOptions = {}) {
    super("CurvePlayer", effect, property);
    this.property = property;
    // Some colours pass through a darker grey on the way to their negative, which is one more swing.
    this.flashLimit.most = 5;
    applyOptions(this, options);
  }

  /** The curve that `play` uses unless given one. @defaultValue a burst that decays */
  get curve(): Curve {
    return this.#curve;
  }
  set curve(value: Curve) {
    compileCurve(this, value);
    this.#curve = value;
  }

  /** Seconds. @defaultValue 0.6 */
  get duration(): number {
    return this.#duration;
  }
  set duration(value: number) {
    this.#duration = checkNumber(this, "duration", value);
  }

  /** What the curve is multiplied by. @defaultValue 1 */
  get scale(): number {
    return this.#scale;
  }
  set scale(value: number) {
    this.#scale = checkNumber(this, "scale", value, -LARGE);
  }

  /** Whether rises past two in a second are left out. Turn it off for what cannot flash. @defaultValue true */
  get limitFlashes(): boolean {
    return this.#limitFlashes;
  }
  set limitFlashes(value: boolean) {
    this.#limitFlashes = checkBoolean(this, "limitFlashes", value);
  }

  /** Sets the property to `scale × curve(t)` as `t` goes from 0 to 1. */
  play(options: PlayOptions = {}): Promise<Outcome> {
    const accepted = this.accepts(options, ["curve", "scale"]);
    const { curve = this.#curve, scale = this.#scale, duration = this.#duration, easing = linear } = options;
    const valueAt = compileCurve(this, curve);
    const size = checkNumber(this, "scale", scale, -LARGE);
    if (!accepted) return INTERRUPTED;

    const softened = this.motionIsReduced;
    const from = this.#value;
    const end = size * valueAt(1);
    if (!this.running) this.#rest = from;
    // A curve that starts with a jump outward keeps it: a ramp there would sweep through further flashes.
    const handsOver = Math.abs(from - this.#rest) > Math.abs(size * valueAt(0) - this.#rest);
    return this.run({
      duration,
      signal: options.signal,
      abandoned: () => {
        this.#show(this.#rest);
        this.wake();
      },
      show: (t) => {
        let value = size * valueAt(checkNumber(this, "easing(t)", easing(t), 0, 1));
        // Toward the straight way there, so that a softened curve still ends where it should.
        if (softened && t < 1) value = lerp(lerp(this.#rest, end, t), value, SOFTENED);
        return this.#show(handsOver && t < HANDOVER ? lerp(from, value, t / HANDOVER) : value);
      },
    });
  }

  /** Interrupts the curve, and puts the property back to what it was before. */
  stop(): void {
    this.tween.abandon();
  }

  override dispose(): void {
    this.stop();
  }

  get #value(): number {
    return this.effect[this.property] as number;
  }

  /** Writes a value, unless that would be one flash too many. */
  #show(value: number): boolean {
    const now = this.#value;
    const towardRest = (value - now) * (this.#rest - value) >= 0;
    if (this.#limitFlashes && value !== now && !this.flashLimit.allows(towardRest ? 0 : Math.sign(value - now))) {
      return false;
    }
    this.write(this.property, value);
    return true;
  }
}
