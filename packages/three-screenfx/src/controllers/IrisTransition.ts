import { MathUtils, Vector2, Vector3 } from "three";
import { applyOptions, checkNumber, copyVector2, refuse, type Vector2Input } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { isTarget, type Target } from "../core/Placement.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions } from "./Controller.js";
import { type Disc, FULL_RADIUS, locate, noSize, screenRadiusOf } from "./Disc.js";
import type { LookOf } from "./Overrides.js";
import type { SwingRules } from "./SwingMeter.js";
import { type CoverOptions, Transition } from "./Transition.js";

const properties = {
  /** Seconds to close, and to open. Starting halfway takes half as long. @defaultValue 1.5 */
  duration: property.number(1.5),
  /** The least time that a transition stays closed, in seconds. @defaultValue 0.8 */
  hold: property.number(0.8),
};

/** The options of {@link IrisTransition}. */
export interface IrisTransitionOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** Something in the world, or a place on screen in uv. */
export type Focus = Target | Vector2Input;

/** The options of one {@link IrisTransition.follow}. */
export interface FollowOptions extends CommandOptions {
  /** The spotlight's radius, in shorter sides. @defaultValue the effect's, or 0.25 if that is 0 */
  radius?: number;
  /** Its radius in world units, in place of `radius`. @defaultValue the effect's */
  worldRadius?: number;
}

/** The options of one `transition` of an iris. */
export interface TransitionOptions extends CoverOptions {
  /** The target or uv position to close on. @defaultValue where the iris is */
  closeOn?: Focus;
  /** The target or uv position to open from. @defaultValue where it closed */
  openOn?: Focus;
}

/** One that has no `lag` and `lagBy` jumps to a new placement, and does not glide. */
type Iris = Disc & { progress: number; lag?: number; readonly lagBy?: Vector3 };

/** In shorter sides. A soft edge that moves by less changes no pixel by a tenth. */
const FLASH_THRESHOLD = 0.01;

const SPOTLIGHT_RADIUS = 0.25;

const Base = withProperties(Transition, properties);

/** Closes and opens an iris: between levels, or as a spotlight. */
export class IrisTransition<Driven extends Iris = Iris> extends Base<Driven, TransitionOptions> {
  /** Where the iris was before a transition moved it. It goes back there once it is open. */
  #home: Pick<Disc, "center" | "target"> | null = null;

  constructor(effect: Driven, options: IrisTransitionOptions = {}) {
    super("IrisTransition", effect, "progress");
    applyOptions(this, options);
  }

  /** Narrows to a spotlight that stays on `target`, until `open` or `close`. From another spotlight it glides. */
  follow(target: Target, options: FollowOptions & LookOf<Driven> = {}): Promise<Outcome> {
    if (!isTarget(target)) refuse(this, "follow(target)", "an Object3D or a Vector3", target);
    const { effect } = this;
    const { radius, worldRadius = radius === undefined ? effect.worldRadius || undefined : undefined } = options ?? {};
    const size: Record<string, number> =
      worldRadius === undefined
        ? { radius: checkNumber(this, "radius", radius === undefined ? effect.radius || SPOTLIGHT_RADIUS : radius) }
        : { worldRadius: checkNumber(this, "worldRadius", worldRadius) };
    const start = (): Promise<Outcome> => {
      this.restyle(options);
      this.#home = null;
      this.#place({ target, worldRadius: worldRadius === undefined ? null : (effect.worldRadius ?? 0) });
      return this.#shrinkTo(size, options);
    };
    return this.takeOver(options, start, ["radius", "worldRadius"]);
  }

  protected cover(options: TransitionOptions): Promise<Outcome> {
    this.restyle(options);
    this.#focus(options.closeOn);
    return this.#shrinkTo(noSize(this.effect), options);
  }

  protected uncover(options: TransitionOptions): Promise<Outcome> {
    this.restyle(options);
    this.#focus(options.openOn);
    const duration = this.duration * this.effect.progress;
    const outcome = this.moveTo({ progress: 0 }, options, { duration });
    this.#tidyUp();
    return outcome;
  }

  protected override checkTransitionOptions({ closeOn, openOn }: TransitionOptions): TransitionOptions {
    return { closeOn: this.#checkFocus("closeOn", closeOn), openOn: this.#checkFocus("openOn", openOn) };
  }

  protected get isClear(): boolean {
    return this.effect.progress === 0;
  }

  protected get isShut(): boolean {
    return this.effect.progress === 1 && screenRadiusOf(this.effect) === 0;
  }

  protected override get flashLevel(): Vector3 {
    const { progress, lag = 0, lagBy = new Vector3() } = this.effect;
    const radius = MathUtils.clamp(screenRadiusOf(this.effect) + lagBy.z * lag, 0, FULL_RADIUS);
    return new Vector3(lagBy.x * lag, lagBy.y * lag, FULL_RADIUS - radius).multiplyScalar(progress / FLASH_THRESHOLD);
  }

  protected override get swingRules(): SwingRules {
    // A gliding spotlight lights a pixel on its way, and then leaves it dark again.
    return { longSwing: this.effect.lag ? SPOTLIGHT_RADIUS / FLASH_THRESHOLD : Infinity };
  }

  protected reset(): void {
    this.write("lag" in this.effect ? { progress: 0, lag: 0 } : { progress: 0 });
    this.#tidyUp();
  }

  protected override step(seconds: number): void {
    super.step(seconds);
    this.#tidyUp();
  }

  #checkFocus(property: string, focus: Focus | undefined): Focus | undefined {
    return focus === undefined || isTarget(focus) ? focus : copyVector2(this, property, focus, new Vector2());
  }

  #focus(focus: Focus | undefined): void {
    if (!focus) return;
    const { center, target } = this.effect;
    this.#home ??= { center: copyVector2(this, "center", center, new Vector2()), target };
    this.#place(isTarget(focus) ? { target: focus } : { target: null, center: focus });
  }

  /** Changes the placement, and sets the lag that keeps the opening where it was, to glide from there. */
  #place(placement: Partial<Disc>): void {
    const { effect } = this;
    const { progress, lag = 0, lagBy } = effect;
    const before = locate(effect);
    this.write(placement);
    const after = locate(effect);
    if (!lagBy || !before || !after || after.equals(before)) return;
    const isEdgeInView = progress > 0 && (progress < 1 || before.z > 0 || lag > 0);
    if (!isEdgeInView) return;
    lagBy.multiplyScalar(lag).add(before).sub(after);
    this.write({ lag: 1 });
    // Else a command with the same goals would carry on the last glide, not start this one.
    this.tween.stop();
  }

  #tidyUp(): void {
    if (this.tween.running) return;
    // A glide that was cut short must not leave the iris beside its target.
    if (this.effect.lag) this.moveTo({ lag: 0 }, {}, { duration: 0 });
    if (!this.#home || this.effect.progress > 0) return;
    Object.assign(this.effect, this.#home);
    this.#home = null;
  }

  #shrinkTo(size: Record<string, number>, options: CommandOptions): Promise<Outcome> {
    const { effect } = this;
    if ("lag" in effect) size.lag = 0;
    // An open iris shows no radius, so there is nothing to tween from.
    if (effect.progress === 0) Object.assign(effect, size);
    const resizes = Object.entries(size).some(([key, value]) => effect[key as keyof Iris] !== value);
    const duration = this.duration * Math.max(1 - effect.progress, resizes ? 0.5 : 0);
    return this.moveTo({ ...size, progress: 1 }, options, { duration });
  }
}
