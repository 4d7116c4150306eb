import { type ColorRepresentation, MathUtils, Vector2, Vector3 } from "three";
import { applyOptions, checkNumber } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { type Easing, linear, smoothInOut } from "../core/easings.js";
import type { Target } from "../core/Placement.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { View } from "../core/View.js";
import type { ControllerOptions } from "./Controller.js";
import { ImpactController } from "./ImpactController.js";
import { Overrides } from "./Overrides.js";

const properties = {
  /** The standing tint, as for low health, from 0 to 1. Hits add to it, and fall back to it. @defaultValue 0 */
  level: property.share(0),
  /** Seconds in which a hit dies away. @defaultValue 0.45 */
  duration: property.number(0.45),
  /** What a hit adds, from 0 to 1. @defaultValue 0.7 */
  scale: property.share(0.7),
};

/** The options of {@link HurtController}. */
export interface HurtControllerOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** The options of one hit. */
export interface HurtPlayOptions extends CommandOptions, Pick<HurtControllerOptions, "scale"> {
  /** What this hit came from. It is followed as the camera turns. @defaultValue the effect's */
  from?: Target | null;
  /** This hit's colour. @defaultValue the effect's */
  color?: ColorRepresentation;
}

interface Vignette {
  amount: number;
  even: number;
  from: Target | null;
  readonly view: View;
  /** @internal */
  sideOf(target: Target | null, into: Vector2): Vector2;
}

/** Hits that come closer together than this, in seconds, are sustained fire. */
const RAPID = 0.35;

/** Up to about this amount the tint deepens evenly. Above it, by the same step for each doubling. */
const KNEE = 0.3;

/** The change of `asinh(amount / KNEE)` that moves the tint by 3%, which is too faint to be a flash. */
const FLASH_THRESHOLD = 0.085;

/** Under sustained fire the tint stays up, and each hit is a throb too faint to be a flash. */
function sustained(holdShare: number): Easing {
  const throb = 0.9 * FLASH_THRESHOLD;
  return (t) =>
    throb * Math.min((4 * t) / holdShare, 1) + (1 - throb) * MathUtils.smoothstep(t, holdShare, 1 + Number.EPSILON);
}

const Base = withProperties(ImpactController, properties);

/** Tints the rim for each hit, over a standing `level`. */
export class HurtController<Driven extends Vignette = Vignette> extends Base<Driven> {
  readonly #pulse = this.createPulse();
  readonly #overrides = new Overrides(this, this.effect, ["from", "color"]);

  constructor(effect: Driven, options: HurtControllerOptions = {}) {
    super("HurtController", effect, "amount");
    applyOptions(this, options);
  }

  /** Plays one hit. It adds to what is left of the last. Rapid hits from different sides tint the whole rim. */
  play(options: HurtPlayOptions = {}): Promise<Outcome> {
    const { scale = this.scale } = options ?? {};
    const strength = this.strengthOf("flashes");
    const size = checkNumber(this, "scale", scale, 0, 1) * strength;
    const look = this.#overrides.check(options);
    const pulse = this.#pulse;
    const start = (): Promise<Outcome> => {
      const isRapid = pulse.tween.running && pulse.age < RAPID;
      const { from = null, ...rest } = look as Pick<HurtPlayOptions, "from">;
      const side = !isRapid || this.#isOnSameSide(from) ? look : { ...rest, from: null };
      const keepsColor = !this.#overrides.wouldReplace({ ...rest, from: this.effect.from });
      // The budget knows only the amount, so the tint changes its side or colour while there is none of the hit.
      if ((isRapid && keepsColor) || !this.#overrides.wouldReplace(side) || this.drop(pulse))
        this.#overrides.replace(side);
      const { duration = this.duration } = options;
      const hold = isRapid && pulse.age > 0 ? RAPID : 0;
      const decay = { duration: duration + hold, easing: hold ? sustained(hold / (duration + hold)) : smoothInOut };
      const amount = Math.min(pulse.now("amount") + size, strength);
      return this.strike(pulse, { amount }, { easing: options.easing, signal: options.signal }, decay);
    };
    return this.command(options, start, ["scale", ...this.#overrides.names]);
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    if (name === "level") this.standAt({ amount: this.level }, {}, { duration: 0, easing: linear });
  }

  protected override get flashLevel(): Vector3 {
    return new Vector3(Math.asinh(this.effect.amount / KNEE) / FLASH_THRESHOLD);
  }

  protected override present(): boolean {
    this.effect.even = this.standing.amount;
    return super.present();
  }

  protected override reset(): void {
    this.level = 0;
    this.tween.stop();
    super.reset();
    this.effect.even = 0;
    this.#overrides.restore();
  }

  protected override step(seconds: number): void {
    super.step(seconds);
    if (!this.#pulse.tween.running) this.#overrides.restore();
  }

  #isOnSameSide(from: Target | null): boolean {
    const { effect } = this;
    if (!effect.view.camera) return from === effect.from;
    return effect.sideOf(from, new Vector2()).distanceTo(effect.sideOf(effect.from, new Vector2())) < 0.3;
  }
}
