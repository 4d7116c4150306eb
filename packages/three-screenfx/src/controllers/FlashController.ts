import { type Color, type ColorRepresentation, MathUtils, Vector3 } from "three";
import { applyOptions, checkNumber } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { quadOut } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions } from "./Controller.js";
import { ImpactController } from "./ImpactController.js";
import { Overrides } from "./Overrides.js";

const properties = {
  /** Seconds in which a flash dies away. @defaultValue 0.2 */
  duration: property.number(0.2),
  /** How much of the picture a flash hides at first, from 0 to 1. @defaultValue 0.8 */
  scale: property.share(0.8),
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
 * The most of a colour that is too faint to be a flash, with room for other faint hits beside it. White changes
 * luminance by at most half its share, while a darker colour takes twice its share from a bright picture.
 */
const [FAINT_COLOR, FAINT_WHITE] = [0.03, 0.1];

/** Flashes a fade on at once, and lets it die away. */
export class FlashController<Driven extends Veil = Veil> extends withProperties(ImpactController, properties)<Driven> {
  readonly #pulse = this.createPulse();
  readonly #overrides = new Overrides(this, this.effect);

  constructor(effect: Driven, options: FlashOptions = {}) {
    super("FlashController", effect, "progress");
    applyOptions(this, options);
  }

  /** Plays one flash. It adds to what is left of the last. */
  play(options: FlashPlayOptions = {}): Promise<Outcome> {
    const { scale = this.scale } = options ?? {};
    const size = checkNumber(this, "scale", scale, 0, 1) * this.strengthOf("flashes");
    const look = this.#overrides.check(options);
    const start = (): Promise<Outcome> => {
      // The budget knows only the flash's strength, so its colour changes while there is none.
      if (this.#overrides.wouldReplace(look) && this.drop(this.#pulse)) this.#overrides.replace(look);
      const progress = Math.min(this.#pulse.now("progress") + size, Math.max(size, this.scale));
      return this.strike(this.#pulse, { progress }, options, { duration: this.duration, easing: quadOut });
    };
    return this.command(options, start, ["scale", ...this.#overrides.names]);
  }

  protected override get flashLevel(): Vector3 {
    const { progress, color } = this.effect;
    return new Vector3(progress / MathUtils.lerp(FAINT_COLOR, FAINT_WHITE, Math.min(color.r, color.g, color.b) ** 4));
  }

  protected override reset(): void {
    super.reset();
    this.#overrides.restore();
  }

  protected override step(seconds: number): void {
    super.step(seconds);
    if (this.#overrides.isApplied && !this.running) this.#overrides.restore();
  }
}
