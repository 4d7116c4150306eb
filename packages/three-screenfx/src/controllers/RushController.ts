import { Vector3 } from "three";
import { applyOptions } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { smoothInOut } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions, Numbers } from "./Controller.js";
import { ImpactController } from "./ImpactController.js";
import { checkGoals } from "./Overrides.js";

const properties = {
  /** Seconds in which a burst dies away, and that `to` takes. @defaultValue 0.45 */
  duration: property.number(0.45),
};

/** The options of {@link RushController}. */
export interface RushControllerOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** How much of a rush there is. */
export interface RushAmounts {
  /** The streaks' length, as a share of the way to the clear centre. */
  blur?: number;
  /** The width of the colour fringes, as a share of the same. */
  fringe?: number;
}

/** The options of one burst. */
export interface RushPlayOptions extends CommandOptions, RushAmounts {}

const BURST: Numbers = { blur: 0.25, fringe: 0.025 };
const NAMES = ["blur", "fringe"];

/** A smaller change drags the corners of the picture by under 2% of its shorter side. */
const FLASH_THRESHOLD = 0.025;

type Rush = Required<RushAmounts>;

/** Plays bursts of zoom blur and fringes, over standing amounts. */
export class RushController<Driven extends Rush = Rush> extends withProperties(ImpactController, properties)<Driven> {
  readonly #pulse = this.createPulse();

  constructor(effect: Driven, options: RushControllerOptions = {}) {
    super("RushController", effect, "blur", NAMES);
    applyOptions(this, options);
  }

  /** Plays a burst, as for a dash: by default a `blur` of 0.25 and a `fringe` of 0.025. For a hit, give `blur: 0`. */
  play(options: RushPlayOptions = {}): Promise<Outcome> {
    const { blur = BURST.blur, fringe = BURST.fringe } = options ?? {};
    const peak = this.#weigh({ blur, fringe });
    const start = (): Promise<Outcome> => {
      for (const name of NAMES) peak[name] = Math.max(peak[name], this.#pulse.now(name));
      return this.strike(this.#pulse, peak, options, { duration: this.duration, easing: smoothInOut });
    };
    return this.command(options, start, NAMES);
  }

  /** Tweens the standing amounts, as for a boost that is held. Bursts add to them. */
  to(amounts: RushAmounts, options: CommandOptions = {}): Promise<Outcome> {
    const goals = this.#weigh(amounts);
    return this.command(options, () => this.standAt(goals, options, { duration: this.duration, easing: smoothInOut }));
  }

  protected override get flashLevel(): Vector3 {
    return new Vector3(this.effect.blur, this.effect.fringe).divideScalar(FLASH_THRESHOLD);
  }

  #weigh(amounts: RushAmounts): Numbers {
    const goals = checkGoals(this, this.effect, NAMES, amounts) as Numbers;
    for (const name in goals) goals[name] *= this.strengthOf("motion");
    return goals;
  }
}
