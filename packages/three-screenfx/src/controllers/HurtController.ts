import { type Color, type ColorRepresentation, MathUtils, Vector2, Vector3 } from "three";
import { applyOptions, checkNumber } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { type Easing, smoothInOut } from "../core/easings.js";
import { checkPlace, type Place } from "../core/Placement.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import { offsetFrom, sideOf } from "../core/sideOf.js";
import type { Outcome } from "../core/Tween.js";
import type { View } from "../core/View.js";
import type { ControllerOptions, Numbers } from "./Controller.js";
import { gather } from "./gather.js";
import { TintController, type TintHit } from "./TintController.js";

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
  /** The attacker, or where its shot began. That side is tinted most, even as the camera turns. @defaultValue null */
  from?: Place | null;
  /** This hit's colour. @defaultValue the effect's */
  color?: ColorRepresentation;
}

interface Vignette {
  amount: number;
  readonly color: Color;
  readonly lean: Vector2;
  readonly view: View;
}

interface Wound extends TintHit {
  /** From the camera to its source as it struck, in the world. A bullet flies on, so its place would not do. */
  offset: Vector3 | null;
  /** Where that is on screen now. */
  readonly side: Vector2;
}

/** Hits that come closer together than this, in seconds, are sustained fire. */
const RAPID = 0.45;

/** Up to about this amount the tint deepens evenly. Above it, by the same step for each doubling. */
const KNEE = 0.3;

/** The change of `asinh(amount / KNEE)` that moves the tint by 3%, which is too faint to be a flash. */
const FLASH_THRESHOLD = 0.085;

/** Under sustained fire the tint stays up for `holdShare` of a hit, and each hit is a throb too faint to be a flash. */
function sustained(holdShare: number): Easing {
  const throb = 0.9 * FLASH_THRESHOLD;
  return (t) => throb * Math.min((5 * t) / holdShare, 1) + (1 - throb) * MathUtils.smoothstep(t, holdShare, 1);
}

const Base = withProperties(TintController, properties);

/** Tints the rim for each hit, over a standing `level`. */
export class HurtController<Driven extends Vignette = Vignette> extends Base<Driven, Wound> {
  readonly #usualColor = this.effect.color?.clone();

  constructor(effect: Driven, options: HurtControllerOptions = {}) {
    super("HurtController", effect, "amount");
    const { color, lean } = effect;
    this.numbers = gather({ amount: effect, r: color, g: color, b: color, x: lean, y: lean });
    applyOptions(this, options);
  }

  /** Plays one hit. It adds to what is left of earlier ones, and their sides and colours mix. */
  play(options: HurtPlayOptions = {}): Promise<Outcome> {
    const { scale = this.scale, from = null, color } = options ?? {};
    const weight = checkNumber(this, "scale", scale, 0, 1);
    const look = { color: this.checkColor(color), offset: this.#offsetOf(from), side: new Vector2() };
    const start = (): Promise<Outcome> => {
      const { duration = this.duration } = options;
      const strength = this.strengthOf("flashes");
      const peak = { amount: Math.min(this.strongest("amount") + weight * strength, strength) };
      const isRapid = duration > 0 && this.pulses.some(({ age }) => age > 0 && age < RAPID);
      const held = { duration: duration + RAPID, easing: sustained(RAPID / (duration + RAPID)) };
      const decay = isRapid ? held : { duration, easing: smoothInOut };
      return this.strike({ peak, weight, ...look }, { ...options, duration: decay.duration }, decay);
    };
    return this.command(options, start, ["scale", "from", "color"]);
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    if (name === "level") this.standAt({ amount: this.level }, {}, 0);
  }

  protected combine(goals: Numbers): void {
    const added = this.tint(goals, "amount");
    for (const { offset, side } of this.pulses) if (offset) sideOf(offset, this.effect.view, side);
    for (const axis of ["x", "y"] as const) goals[axis] += ((this.meanOf(({ side }) => side[axis]) ?? 0) * added) / 2;
  }

  protected override get flashLevel(): Vector3 {
    const { amount, lean, color } = this.effect;
    const { r, g } = this.#usualColor;
    const hueShift = Math.min(3 * amount, 2);
    const slope = 1 / Math.hypot(amount, KNEE);
    // A change of side and one of colour share the level's other two axes.
    return new Vector3(
      Math.asinh(amount / KNEE),
      slope * lean.x + hueShift * (Math.sqrt(color.g) - Math.sqrt(g)),
      slope * lean.y + hueShift * (Math.sqrt(color.r) - Math.sqrt(r)),
    ).divideScalar(FLASH_THRESHOLD);
  }

  protected override reset(): void {
    this.level = 0;
    super.reset({ amount: 0 });
  }

  #offsetOf(from: Place | null): Vector3 | null {
    const target = checkPlace(this, "from", from);
    if (!target) return null;
    const { camera } = this.effect.view;
    if (!camera) throw new Error("HurtController.play({ from }) needs a camera: set fx.camera, or the effect's");
    return offsetFrom(camera, target, new Vector3());
  }
}
