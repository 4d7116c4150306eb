import { Vector3 } from "three";
import { applyOptions } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { type Easing, linear } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions } from "./Controller.js";
import { Transition } from "./Transition.js";

const properties = {
  /**
   * Seconds to close, and to open. Starting halfway takes half as long.
   * @defaultValue 0.6, and 0.4 for `fx.fade`
   */
  duration: property.number(0.6),
  /** The least time that a transition stays closed, in seconds. @defaultValue 0 */
  hold: property.number(0),
  /** The easing of commands that give none. @defaultValue linear, and cubic in and out for `fx.letterbox` */
  easing: property.oneOf<Easing>(linear, "a function", (input) => typeof input === "function"),
};

/** The options of {@link CoverTransition}: the timing of a fade, a wipe, a letterbox or a cross-fade. */
export interface CoverTransitionOptions extends ControllerOptions, OptionsOf<typeof properties> {}

interface Cover {
  progress: number;
  /** Where a letterbox's bars stop. */
  aspect?: number;
  /** The share of the view that it covers at `progress` 1, if not all. @internal */
  readonly reach?: number;
}

/** A smaller change of cover is under WCAG's threshold of area in a wipe, and under that of brightness in a fade. */
const FLASH_THRESHOLD = 0.01;

const Base = withProperties(Transition, properties);

/** Closes and opens any cover that has a `progress`: a fade, a wipe, or a letterbox. */
export class CoverTransition<Driven extends Cover = Cover> extends Base<Driven> {
  constructor(effect: Driven, options: CoverTransitionOptions = {}, name = "CoverTransition") {
    super(name, effect, "progress");
    applyOptions(this, options);
  }

  protected cover(options: CommandOptions & { aspect?: number }): Promise<Outcome> {
    const { progress, aspect } = this.effect;
    // Bars that are in view glide to a new aspect.
    const glides = progress > 0 && aspect && options.aspect && options.aspect !== aspect;
    this.restyle(glides ? { ...options, aspect } : options);
    if (!glides) return this.slide({ progress: 1 }, 1 - progress, options);
    return this.slide({ progress: 1, aspect: options.aspect as number }, 1, options);
  }

  protected uncover(options: CommandOptions): Promise<Outcome> {
    this.restyle(options);
    return this.slide({ progress: 0 }, this.effect.progress, options);
  }

  /** Tweens to `goals`, by default in a share of `duration`. */
  protected slide(goals: Record<string, number>, share: number, options: CommandOptions): Promise<Outcome> {
    return this.moveTo(goals, options, { duration: this.duration * share, easing: this.easing });
  }

  protected get isClear(): boolean {
    return this.effect.progress === 0;
  }

  protected get isShut(): boolean {
    return this.#covered === 1;
  }

  protected override get flashLevel(): Vector3 {
    return new Vector3(this.#covered / FLASH_THRESHOLD);
  }

  protected reset(): void {
    this.write({ progress: 0 });
  }

  get #covered(): number {
    const { progress, reach = 1 } = this.effect;
    return progress * reach;
  }
}
