import { Vector2, Vector3 } from "three";
import { applyOptions, checkNumber, copyVector2, type Vector2Input } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { cubicOut, linear } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions } from "./Controller.js";
import { gather } from "./gather.js";
import { ImpactController } from "./ImpactController.js";

const properties = {
  /** How much trauma drains away in a second. @defaultValue 1.25 */
  decay: property.number(1.25, { min: 0.01 }),
  /** Seconds in which a kick or a punch comes home. @defaultValue 0.25 */
  duration: property.number(0.25),
};

/** The options of {@link ShakeController}. */
export interface ShakeControllerOptions extends ControllerOptions, OptionsOf<typeof properties> {}

interface Shaken {
  trauma: number;
  time: number;
  zoom: number;
  readonly offset: Vector2;
  /** @internal */
  isTimedByController?: boolean;
}

/** The farthest that kicks add up to, in shorter sides, and the least and the most that punches do. */
const MOST_KICK = 0.25;
const [LEAST_ZOOM, MOST_ZOOM] = [-0.25, 1];

/** In shorter sides. A smaller move turns too thin a band along the picture's edges to be a flash. */
const HARMLESS_MOVE = 0.012;

/** Up to this trauma, a shake moves the picture by about that much. */
const HARMLESS_TRAUMA = 0.5;

const Base = withProperties(ImpactController, properties);

/** Shakes, kicks and punches the picture, on real time. All three add to one another. */
export class ShakeController<Driven extends Shaken = Shaken> extends Base<Driven> {
  readonly #trauma = this.createPulse();
  readonly #kick = this.createPulse();
  readonly #punch = this.createPulse();
  /** The effect's time as the present trauma was added. */
  #startTime = 0;
  /** Whether the picture has been still since the last strong shake. Until then, small hits cannot build another. */
  #hasRested = true;

  constructor(effect: Driven, options: ShakeControllerOptions = {}) {
    super("ShakeController", effect, "trauma", ["trauma", "x", "y", "zoom"]);
    this.numbers = gather({ trauma: effect, x: effect.offset, y: effect.offset, zoom: effect });
    applyOptions(this, options);
  }

  /** Adds trauma, which stops at 1 and drains away: about 0.4 for a hit, and 1 for an explosion. */
  add(trauma = 0.4, options: CommandOptions = {}): Promise<Outcome> {
    const added = checkNumber(this, "add(trauma)", trauma, 0, 1);
    return this.command(options, () => {
      // The picture moves by the square of trauma.
      const strength = Math.sqrt(this.strengthOf("motion"));
      const before = this.#trauma.now("trauma");
      const wanted = Math.max(Math.min(before + added * strength, strength), before);
      this.#hasRested ||= before === 0;
      const isAllowed =
        wanted <= HARMLESS_TRAUMA || this.flashBudget.admitFlare(this.#hasRested || added > HARMLESS_TRAUMA);
      if (wanted > HARMLESS_TRAUMA && isAllowed) this.#hasRested = false;
      const total = isAllowed ? wanted : Math.max(before, HARMLESS_TRAUMA);
      this.#startTime = this.effect.time;
      this.effect.isTimedByController = true;
      const duration = total / (strength || 1) / this.decay;
      return this.strike(this.#trauma, { trauma: total }, options, { duration, easing: linear });
    });
  }

  /** Knocks the picture right and up, in shorter sides, as for recoil or a landing. */
  kick(offset: Vector2Input = [0, -0.02], options: CommandOptions = {}): Promise<Outcome> {
    const added = copyVector2(this, "kick(offset)", offset, new Vector2());
    return this.command(options, () => {
      const pulse = this.#kick;
      const total = new Vector2(pulse.now("x"), pulse.now("y"));
      const { x, y } = total.addScaledVector(added, this.strengthOf("motion")).clampLength(0, MOST_KICK);
      return this.strike(pulse, { x, y }, options, { duration: this.duration, easing: cubicOut });
    });
  }

  /** Zooms the picture in at once, and lets it come home. 0.1 is a tenth larger. */
  punch(zoom = 0.1, options: CommandOptions = {}): Promise<Outcome> {
    const added = checkNumber(this, "punch(zoom)", zoom, LEAST_ZOOM, MOST_ZOOM);
    return this.command(options, () => {
      const total = this.#punch.now("zoom") + added * this.strengthOf("motion");
      const peak = { zoom: checkNumber(this, "zoom", total, LEAST_ZOOM, MOST_ZOOM) };
      return this.strike(this.#punch, peak, options, { duration: this.duration, easing: cubicOut });
    });
  }

  protected override get flashLevel(): Vector3 {
    const { offset, zoom } = this.effect;
    return new Vector3(offset.x, offset.y, 0.7 * zoom).divideScalar(HARMLESS_MOVE);
  }

  protected override present(): boolean {
    const { effect } = this;
    const pulse = this.#trauma;
    if (effect.isTimedByController) effect.time = this.#startTime + pulse.age;
    effect.isTimedByController &&= pulse.tween.running;
    return super.present();
  }

  protected override reset(): void {
    super.reset();
    this.effect.isTimedByController = false;
  }
}
