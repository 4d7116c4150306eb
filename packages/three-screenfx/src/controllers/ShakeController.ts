import { MathUtils, Vector2, Vector3 } from "three";
import { applyOptions, checkNumber, copyVector2, type Vector2Input } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { cubicOut, linear } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import type { ControllerOptions, Numbers } from "./Controller.js";
import { gather } from "./gather.js";
import { type Hit, ImpactController } from "./ImpactController.js";
import type { SwingRules } from "./SwingMeter.js";

const properties = {
  /** A standing trauma, as for an engine or an earthquake, from 0 to 1. Hits add to it. @defaultValue 0 */
  level: property.share(0),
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

/** The farthest that kicks add up to, in shorter sides, and the most that punches do. */
const MOST_KICK = 0.25;
const MOST_ZOOM = 0.5;

/** In shorter sides. A smaller move turns too thin a band along the picture's edges to be a flash. */
const HARMLESS_MOVE = 0.012;
const USUAL_KICK = 0.01;

/** A heavier kick carries the edges over so many places that a strong shake would make too wide a band flicker. */
const HEAVY_KICK = 0.036;

/** Up to this trauma, a shake moves the picture by about that much. */
const HARMLESS_TRAUMA = 0.5;

/** Over lines, which have two edges each, only this much is harmless for long. */
const TRAUMA_OVER_DETAIL = 0.25;

/** A strong shake drains at least this fast, so that it has too few swings to flash. */
const STRONG_DECAY = 1.25;

/** Hits in the first moment of a strong shake are part of it. */
const FLARE_SECONDS = 0.14;

interface Jolt extends Hit {
  /** For trauma: the effect's time as it was added. */
  startTime?: number;
}

const kicked = /* @__PURE__ */ new Vector2();

const Base = withProperties(ImpactController, properties);

/** Shakes, kicks and punches the picture, on real time. All three add to one another. */
export class ShakeController<Driven extends Shaken = Shaken> extends Base<Driven, Jolt> {
  /** Whether other effects have drawn lines or slopes, which a strong shake would make flicker. @internal */
  isOverDetail = (): boolean => false;
  /** When the last strong shake began, on the flash budget's clock. */
  #flareTime = -Infinity;
  /** Whether the picture has been still since then. Until it has, small hits cannot build another. */
  #hasRested = true;
  /** The effect's time when it was last still. */
  #stillTime = 0;

  constructor(effect: Driven, options: ShakeControllerOptions = {}) {
    super("ShakeController", effect, "trauma");
    this.numbers = gather({ trauma: effect, x: effect.offset, y: effect.offset, zoom: effect });
    applyOptions(this, options);
  }

  /** Adds trauma, which stops at 1 and drains away: about 0.4 for a hit, and 1 for an explosion. */
  add(trauma = 0.4, options: CommandOptions = {}): Promise<Outcome> {
    const added = checkNumber(this, "add(trauma)", trauma, 0, 1);
    return this.command(options, () => {
      const strength = this.#traumaStrength;
      const before = this.strongest("trauma");
      const total = Math.min(before + added * strength, strength);
      const { duration = total / (strength || 1) / this.decay } = options;
      const startTime = this.effect.time;
      if (before === 0) [this.#hasRested, this.#stillTime] = [true, startTime];
      if (total > HARMLESS_TRAUMA && this.#admitFlare(added)) {
        this.#hasRested = false;
        const brief = { duration: Math.min(duration, total / strength / STRONG_DECAY), easing: linear };
        this.strike({ peak: { trauma: total }, startTime }, { signal: options.signal }, brief);
      }
      const peak = { trauma: Math.min(total, HARMLESS_TRAUMA) };
      return this.strike({ peak, startTime }, options, { duration, easing: linear });
    });
  }

  /** Knocks the picture right and up, in shorter sides, as for recoil or a landing. The default is `[0, -0.01]`. */
  kick(offset: Vector2Input = [0, -USUAL_KICK], options: CommandOptions = {}): Promise<Outcome> {
    const move = copyVector2(this, "kick(offset)", offset, new Vector2()).multiplyScalar(this.strengthOf("motion"));
    // Automatic fire would use up the flash budget, and hide the hits that the player takes.
    if (this.pulses.some(({ peak, age }) => "x" in peak && age > 0)) move.clampLength(0, USUAL_KICK);
    return this.#knock({ x: move.x, y: move.y }, options);
  }

  /** Zooms the picture in at once, and lets it come home. 0.1 is a tenth larger. */
  punch(zoom = 0.1, options: CommandOptions = {}): Promise<Outcome> {
    const added = checkNumber(this, "punch(zoom)", zoom, -MOST_ZOOM, MOST_ZOOM);
    return this.#knock({ zoom: added * this.strengthOf("motion") }, options);
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    if (name === "level") this.standAt({ trauma: this.level * this.#traumaStrength }, {}, 0);
  }

  /** @internal */
  override onStrengthChange(): void {
    if (this.level > 0) this.onPropertyChange("level");
  }

  protected combine(goals: Numbers): void {
    const { effect } = this;
    const strength = this.strengthOf("motion");
    kicked.set(this.total("x"), this.total("y")).clampLength(0, MOST_KICK * strength);
    goals.x += kicked.x;
    goals.y += kicked.y;
    goals.zoom += MathUtils.clamp(this.total("zoom"), -MOST_ZOOM * strength, MOST_ZOOM * strength);
    // A pulse's age stops at its end, so the next shake starts from the same time at any frame rate.
    const shakes = this.pulses.filter(({ startTime }) => startTime !== undefined);
    if (shakes.length > 0) effect.time = Math.max(...shakes.map(({ startTime = 0, age }) => startTime + age));
    effect.isTimedByController = shakes.some(({ tween }) => tween.running);
    const trauma = this.strongest("trauma");
    const harmless = Math.max(HARMLESS_TRAUMA - STRONG_DECAY * (effect.time - this.#stillTime), TRAUMA_OVER_DETAIL);
    goals.trauma += trauma > harmless && (kicked.length() > HEAVY_KICK || this.isOverDetail()) ? harmless : trauma;
  }

  protected override get flashLevel(): Vector3 {
    const { offset, zoom } = this.effect;
    return new Vector3(offset.x, offset.y, 0.7 * zoom).divideScalar(HARMLESS_MOVE);
  }

  protected override get swingRules(): SwingRules {
    // A line that is dragged over a pixel turns it twice.
    const dragsLines = this.flashLevel.lengthSq() > 1 && this.isOverDetail();
    return { isHit: true, isFlourish: true, changes: dragsLines ? 2 : 1 };
  }

  protected override reset(): void {
    this.level = 0;
    super.reset({ trauma: 0, x: 0, y: 0, zoom: 0 });
    this.effect.isTimedByController = false;
  }

  /** The picture moves by the square of trauma. */
  get #traumaStrength(): number {
    return Math.sqrt(this.strengthOf("motion"));
  }

  /** Whether a shake may be a strong one. Its swings are too quick to refuse one by one, so there is one a second at most. */
  #admitFlare(added: number): boolean {
    const budget = this.flashBudget;
    budget.catchUp();
    if (budget.now - this.#flareTime < FLARE_SECONDS) return true;
    const mayBegin = !budget.isRecent({ end: this.#flareTime }) && (this.#hasRested || added > HARMLESS_TRAUMA);
    if (!mayBegin || !budget.admitFlash()) return false;
    this.#flareTime = budget.now;
    return true;
  }

  #knock(peak: Numbers, options: CommandOptions): Promise<Outcome> {
    return this.command(options, () => this.strike({ peak }, options, { duration: this.duration, easing: cubicOut }));
  }
}
