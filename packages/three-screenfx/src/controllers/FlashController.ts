import { type Color, type ColorRepresentation, Vector3 } from "three";
import { applyOptions, checkNumber } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { quadOut } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions, Numbers } from "./Controller.js";
import { gather } from "./gather.js";
import { TintController } from "./TintController.js";

const properties = {
  /** Seconds in which a flash dies away. @defaultValue 0.2 */
  duration: property.number(0.2),
  /** How much of the picture a flash hides at first, from 0 to 1. @defaultValue 0.6 */
  scale: property.share(0.6),
};

/** The options of {@link FlashController}. */
export interface FlashOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** The options of one flash. */
export interface FlashPlayOptions extends CommandOptions, Pick<FlashOptions, "scale"> {
  /** This flash's colour. @defaultValue the effect's */
  color?: ColorRepresentation;
}

type Veil = { progress: number; color: Color };

/**
 * The most of white, and of a darker colour, that is too faint to be a flash. White changes luminance by at most half
 * its share, while black takes twice its share from a bright picture.
 */
const [FAINT_WHITE, FAINT_DARK] = [0.1, 0.04];

/** Flashes a fade on at once, and lets it die away. */
export class FlashController<Driven extends Veil = Veil> extends withProperties(TintController, properties)<Driven> {
  constructor(effect: Driven, options: FlashOptions = {}) {
    super("FlashController", effect, "progress");
    this.numbers = gather({ progress: effect, r: effect.color, g: effect.color, b: effect.color });
    applyOptions(this, options);
  }

  /** Plays one flash. It adds to what is left of earlier ones, up to the larger of its `scale` and the usual one. */
  play(options: FlashPlayOptions = {}): Promise<Outcome> {
    const { scale = this.scale, color } = options ?? {};
    const weight = checkNumber(this, "scale", scale, 0, 1);
    const own = this.checkColor(color);
    const start = (): Promise<Outcome> => {
      const strength = this.strengthOf("flashes");
      const progress = Math.min(
        this.strongest("progress") + weight * strength,
        Math.max(weight, this.scale) * strength,
      );
      return this.strike({ peak: { progress }, weight, color: own }, options, {
        duration: this.duration,
        easing: quadOut,
      });
    };
    return this.command(options, start, ["scale", "color"]);
  }

  protected combine(goals: Numbers): void {
    this.tint(goals, "progress");
  }

  protected override get flashLevel(): Vector3 {
    const { progress, color } = this.effect;
    // Displayed values are about the square root of light.
    const darkness = [color.g, 0.7 * color.r + 0.3 * color.b].map((light) => (1 - Math.sqrt(light)) / FAINT_DARK);
    return new Vector3(1 / FAINT_WHITE, ...darkness).multiplyScalar(progress);
  }

  protected override reset(): void {
    super.reset({ progress: 0 });
  }
}
