import { Vector3 } from "three";
import { applyOptions } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { smoothInOut } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions, Numbers } from "./Controller.js";
import { gather } from "./gather.js";
import { ImpactController } from "./ImpactController.js";
import { checkGoals } from "./Overrides.js";
import type { SwingRules } from "./SwingMeter.js";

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
  /** What `to` has been asked for, before the motion slider. */
  readonly #asked: Numbers = {};

  constructor(effect: Driven, options: RushControllerOptions = {}) {
    super("RushController", effect, "blur");
    this.numbers = gather({ blur: effect, fringe: effect });
    applyOptions(this, options);
  }

  /** Plays a burst, as for a dash: by default a `blur` of 0.25 and a `fringe` of 0.025. For a hit, give `blur: 0`. */
  play(options: RushPlayOptions = {}): Promise<Outcome> {
    const { blur = BURST.blur, fringe = BURST.fringe } = options ?? {};
    const peak = this.#weigh(this.#check({ blur, fringe }));
    const start = (): Promise<Outcome> =>
      this.strike({ peak }, options, { duration: this.duration, easing: smoothInOut });
    return this.command(options, start, NAMES);
  }

  /** Tweens the standing amounts, as for a boost that is held. Bursts add to them. It may be called in every frame. */
  to(amounts: RushAmounts, options: CommandOptions = {}): Promise<Outcome> {
    const goals = this.#check(amounts);
    return this.command(options, () => {
      Object.assign(this.#asked, goals);
      return this.standAt(this.#weigh(goals), options, this.duration);
    });
  }

  /** @internal */
  override onStrengthChange(): void {
    if (Object.values(this.#asked).some(Boolean)) this.standAt(this.#weigh(this.#asked), {}, 0);
  }

  protected combine(goals: Numbers): void {
    for (const name of NAMES) goals[name] += this.strongest(name);
  }

  protected override get flashLevel(): Vector3 {
    return new Vector3(this.effect.blur, this.effect.fringe).divideScalar(FLASH_THRESHOLD);
  }

  protected override get swingRules(): SwingRules {
    return { isHit: true, isFlourish: true };
  }

  protected override reset(): void {
    super.reset(Object.assign(this.#asked, { blur: 0, fringe: 0 }));
  }

  #check(amounts: RushAmounts): Numbers {
    return checkGoals(this, this.effect, NAMES, amounts) as Numbers;
  }

  #weigh(amounts: Numbers): Numbers {
    const strength = this.strengthOf("motion");
    return Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, amount * strength]));
  }
}
