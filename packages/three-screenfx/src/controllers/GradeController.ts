import { type Color, type ColorRepresentation, Vector3 } from "three";
import { applyOptions } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import { Controller, type ControllerOptions, type Numbers } from "./Controller.js";
import { gather } from "./gather.js";
import { checkGoals } from "./Overrides.js";

const properties = {
  /** Seconds that `to` takes. @defaultValue 0.6 */
  duration: property.number(0.6),
};

/** The options of {@link GradeController}. */
export interface GradeControllerOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** A look to tween to. What it leaves out stays as it is. */
export interface Grade {
  /** 0 is grey, and 1 is unchanged. */
  saturation?: number;
  /** 0 is black, and 1 is unchanged. */
  brightness?: number;
  /** The colour that white becomes. */
  tint?: ColorRepresentation;
}

type Graded = { saturation: number; brightness: number; tint: Color };

const NEUTRAL: Numbers = { saturation: 1, brightness: 1, r: 1, g: 1, b: 1 };

/** A smaller change of saturation, or of the light that a channel lets through, is too faint to be a flash. */
const FLASH_THRESHOLD = 0.06;

/** Tweens a grade from one look to another. */
export class GradeController<Driven extends Graded = Graded> extends withProperties(Controller, properties)<Driven> {
  constructor(effect: Driven, options: GradeControllerOptions = {}) {
    super("GradeController", effect, "saturation");
    const { tint } = effect;
    this.numbers = gather({ saturation: effect, brightness: effect, r: tint, g: tint, b: tint });
    applyOptions(this, options);
  }

  /** Tweens to a look. */
  to(grade: Grade, options: CommandOptions = {}): Promise<Outcome> {
    const { tint, ...rest } = checkGoals(this, this.effect, ["saturation", "brightness", "tint"], grade);
    const { r, g, b } = (tint ?? {}) as Color;
    return this.#move({ ...(rest as Numbers), ...(tint ? { r, g, b } : {}) }, options);
  }

  /** Tweens back to the game's own colours. */
  clear(options: CommandOptions = {}): Promise<Outcome> {
    return this.#move(NEUTRAL, options);
  }

  protected override get flashLevel(): Vector3 {
    const { saturation, brightness, tint } = this.effect;
    // Brightness applies to displayed values, which are about the square root of light.
    const light = brightness ** 2;
    const level = new Vector3(saturation, light * tint.g, light * (0.7 * tint.r + 0.3 * tint.b));
    return level.subScalar(1).divideScalar(FLASH_THRESHOLD);
  }

  protected reset(): void {
    this.write(NEUTRAL, this.numbers);
  }

  #move(goals: Numbers, options: CommandOptions): Promise<Outcome> {
    return this.command(options, () => this.steerTo(goals, options, { duration: this.duration }));
  }
}
