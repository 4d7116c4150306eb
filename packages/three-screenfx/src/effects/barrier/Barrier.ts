import { Ray, Vector2, Vector3 } from "three";
import { applyOptions, checkNumber, copyVector2, type Named, refuse, type Vector2Input } from "../../core/checks.js";
import { type CommandOptions, checkCommandOptions } from "../../core/commands.js";
import { cubicOut, type Easing, linear } from "../../core/easings.js";
import { isInWorld, Placement, placementProperties } from "../../core/Placement.js";
import { type AccessorsOf, extend, type OptionsOf, pollChanges, withProperties } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { Limits } from "../../core/spheres/Limits.js";
import { Sphere } from "../../core/spheres/Sphere.js";
import { type Outcome, Tween } from "../../core/Tween.js";
import type { View } from "../../core/View.js";
import { anySpreading, findFree, MOST_ON_A_DISC, MOST_RIPPLES, type Ripple } from "./ripples.js";

const properties = extend(placementProperties, {
  radius: property.length(0.2),
  /** The colour of its ring and its light. @defaultValue white */
  color: property.color(0xffffff),
  /** The opacity of the whole barrier, from 0 to 1. @defaultValue 1 */
  opacity: property.share(1),
  /** The solid outline's width, as a share of the radius, from 0 to 1. @defaultValue 0.1, or 0.02 for a shield */
  ringWidth: property.orElse(property.share(0.1), isInWorld, 0.02),
  /** The strength of the refraction, as a share of the radius. @defaultValue 0.2, or 0.06 for a shield */
  distortion: property.orElse(property.length(0.2), isInWorld, 0.06),
  /** The strength of a shield's light, which is brightest at its outline, from 0 to 4. @defaultValue 0.6 */
  glow: property.number(0.6, { max: 4 }),
  /**
   * The width of the line of light where a shield meets the ground or a wall, as a share of the radius, from 0 to 0.3.
   * @defaultValue 0.06
   */
  contact: property.number(0.06, { max: 0.3 }),
  /** About how many hexagons span a shield, from 0 (none) to 200. They light up round a hit. @defaultValue 0 */
  cells: property.number(0, { max: 200 }),
});

/** The options of one barrier, for `fx.barriers.add`. */
export interface BarrierOptions extends OptionsOf<typeof properties> {}

/** A point in the world, or on screen in uv. */
export type Point = { readonly x: number; readonly y: number; readonly z: number } | Vector2Input;

/** What a barrier needs of the effect that holds it. */
export interface BarrierHolder {
  readonly view: View;
  readonly time: number;
  /** @internal */
  readonly limits: Limits;
  readonly barriers: readonly Barrier[];
  adopt(barrier: Barrier): void;
  remove(barrier: Barrier): void;
  requestRedraw(): void;
}

/** How much it swells as it shatters. */
const SWELL = 0.2;

/** The farthest that a ripple bends a ray, in radii. */
const RIPPLE_BEND = 0.12;

const world = /* @__PURE__ */ new Vector3();
const onDisc = /* @__PURE__ */ new Vector2();
/** Finds where `world` is on screen. */
const probe = /* @__PURE__ */ new Placement({
  name: "Barrier",
  center: onDisc,
  target: world,
  radius: 0,
  worldRadius: null,
});

/** With a `target` and a `worldRadius` it is a shield: a ball in the world. Otherwise it is a disc on screen. */
export class Barrier extends withProperties(class {}, properties) {
  override readonly name = "Barrier";
  /** Its properties as plain fields, which a frame of a thousand barriers reads far quicker than accessors. @internal */
  readonly values = { name: this.name } as Named & AccessorsOf<typeof properties>;
  /** @internal */
  readonly placement: Placement = new Placement(this.values);
  /** @internal */
  readonly sphere = new Sphere();
  /** @internal */
  readonly ripples: Ripple[] = [];
  /** Runs `raise` and `shatter`. Null until the first. @internal */
  tween: Tween | null = null;
  /** How far it has grown in, and how far it has broken up, each from 0 to 1. @internal */
  growth = 1;
  /** @internal */
  breakage = 0;
  readonly #holder: BarrierHolder;
  /** As of the last poll. Hiding a target reaches no setter. */
  #targetShowed = true;

  /** @internal */
  constructor(holder: BarrierHolder, options: BarrierOptions) {
    super();
    this.#holder = holder;
    for (const name in properties) this.onPropertyChange(name);
    applyOptions(this, options);
  }

  /** Whether it has anything to draw. It is false while its target is invisible or out of the scene. */
  get active(): boolean {
    return this.values.opacity > 0 && this.growth > 0 && this.placement.hasArea && this.placement.targetShows;
  }

  /** @internal */
  get mayShow(): boolean {
    return this.active || this.tween?.running === true;
  }

  /** @internal */
  get isRippling(): boolean {
    return this.ripples.length > 0 && anySpreading(this.ripples, this.#holder.time);
  }

  /** @internal */
  get reach(): number {
    return this.values.distortion / 2 + (this.isRippling ? this.ripples.length * RIPPLE_BEND : 0);
  }

  /**
   * Sends a ripple over it from a point, for a second. A shield has up to eight, and a further one replaces the oldest.
   * A hit on a disc while two are spreading adds none.
   */
  hit(point: Point): void {
    const { time, limits, view } = this.#holder;
    const { ripples } = this;
    const isShield = isInWorld(this);
    const origin = isShield ? this.#toDirection(point) : this.#toDiscOrigin(point);
    if (limits.strength.flashes === 0) return;
    const ripple = isShield
      ? (findFree(ripples, time, MOST_RIPPLES) ?? ripples.reduce((a, b) => (b.start < a.start ? b : a)))
      : findFree(ripples, time, MOST_ON_A_DISC);
    if (!ripple) return;
    ripple.origin.copy(origin);
    ripple.start = time;
    ripple.strength = Math.min(limits.strength.flashes, limits.limitRipple(this, view));
    this.hasChanged = true;
  }

  /**
   * Grows it in from nothing, by default over 0.35 s of game time. It brings back a removed or shattering barrier too.
   */
  raise(options: CommandOptions = {}): Promise<Outcome> {
    const [growth, breakage] = this.tween?.running ? [this.growth, this.breakage] : [0, 0];
    return this.#command(options, 0.35, cubicOut, (t) => [growth + (1 - growth) * t, breakage * Math.max(1 - t, 0)]);
  }

  /** Breaks it up, by default over 0.6 s of game time, and then removes it. */
  shatter(options: CommandOptions = {}): Promise<Outcome> {
    const { growth, breakage } = this;
    return this.#command(options, 0.6, linear, (t) => [growth, breakage + (1 - breakage) * Math.min(t, 1)], true);
  }

  /** Whether a point is inside: in its sphere if both are in the world, and else in its outline on screen. */
  contains(point: Point): boolean {
    const { placement } = this;
    const isWorldPoint = this.#toWorld("contains(point)", point);
    if (isInWorld(this) && !isWorldPoint) {
      return this.#toRay("contains(point)", point).distanceToPoint(placement.locate()) <= Number(this.worldRadius);
    }
    if (!placement.target || !isWorldPoint) return this.#toDisc("contains(point)", point) && onDisc.lengthSq() <= 1;
    const radius = this.worldRadius ?? this.radius / (placement.resolve(this.#holder.view).scale || Infinity);
    return placement.locate().distanceToSquared(world) <= radius * radius;
  }

  /** Takes it out of its effect. */
  remove(): void {
    this.#holder.remove(this);
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    // These two make it a shield or a disc, which changes the others' defaults.
    if (name === "target" || name === "worldRadius") {
      this.values.target = this.target;
      this.values.worldRadius = this.worldRadius;
      this.values.ringWidth = this.ringWidth;
      this.values.distortion = this.distortion;
    } else Reflect.set(this.values, name, Reflect.get(this, name));
  }

  /** @internal */
  pollChanges(): boolean {
    const { targetShows } = this.placement;
    if (targetShows !== this.#targetShowed) this.hasChanged = true;
    this.#targetShowed = targetShows;
    return pollChanges(this);
  }

  /** @internal */
  resolve(view: View): boolean {
    return (
      this.active &&
      this.placement.resolveSphere(view, this.growth * (1 + SWELL * cubicOut(this.breakage)), this.sphere)
    );
  }

  /** `stateAt` gives its growth and breakage as the command goes from 0 to 1. */
  #command(
    options: CommandOptions,
    seconds: number,
    usual: Easing,
    stateAt: (t: number) => [number, number],
    removes = false,
  ): Promise<Outcome> {
    checkCommandOptions(this, options, []);
    const { duration = seconds, easing = usual, signal } = options;
    if (signal?.aborted) return Promise.resolve("interrupted");
    if (removes && !this.#holder.barriers.includes(this)) return Promise.resolve("finished");
    this.#holder.adopt(this);
    if (duration > 0) [this.growth, this.breakage] = stateAt(0);
    this.tween ??= new Tween();
    const outcome = this.tween.start({
      duration,
      signal,
      waitsToBeShown: true,
      show: (t) => {
        const [growth, breakage] = stateAt(t < 1 ? checkNumber(this, "easing(t)", easing(t), 0, 2) : 1);
        // Its shards light up as soon as it starts to break.
        const [from, to] = [this.growth * (1 - Math.sqrt(this.breakage)), growth * (1 - Math.sqrt(breakage))];
        this.#holder.requestRedraw();
        const { limits, view } = this.#holder;
        if ((t < 1 || from !== to) && !limits.admitChange(this, view, from, to)) return false;
        [this.growth, this.breakage] = [growth, breakage];
        if (t === 1 && removes) {
          this.tween?.stop("finished");
          this.remove();
        }
        return true;
      },
      onAbort: () => {
        [this.growth, this.breakage] = [1, 0];
        this.#holder.requestRedraw();
      },
    });
    this.tween.update(0);
    return outcome;
  }

  /** Copies a 3D point into `world`. Returns false for any other value. */
  #toWorld(method: string, point: Point): boolean {
    if (typeof point !== "object" || !point || !("z" in point)) return false;
    if (!Number.isFinite(point.x + point.y + point.z)) refuse(this, method, "a finite point", point, RangeError);
    world.copy(point);
    return true;
  }

  /** The ray in the world that a uv sees along. */
  #toRay(method: string, point: Point): Ray {
    const { x, y } = copyVector2(this, method, point, onDisc).multiplyScalar(2).subScalar(1);
    const camera = this.placement.requireCamera(this.#holder.view);
    const [one, other] = [0.25, 0.75].map((z) => new Vector3(x, y, z).unproject(camera));
    const ahead = camera.getWorldDirection(new Vector3());
    const direction = other.sub(one).normalize();
    return new Ray(one, direction.multiplyScalar(Math.sign(direction.dot(ahead))));
  }

  /** The direction from a shield's centre to a point, or to where it shows at a uv. */
  #toDirection(point: Point): Vector3 {
    const center = this.placement.locate();
    if (!this.#toWorld("hit(point)", point)) {
      const ray = this.#toRay("hit(point)", point);
      if (!ray.intersectSphere({ center, radius: this.worldRadius } as never, world))
        ray.closestPointToPoint(center, world);
    }
    return world.equals(center) ? world.set(0, 1, 0) : world.sub(center).normalize();
  }

  #toDiscOrigin(point: Point): Vector3 {
    const { x, y } = this.#toDisc("hit(point)", point) ? onDisc.clampLength(0, 1) : onDisc.set(0, 0);
    return world.set(x, y, 0);
  }

  /** Puts a point into `onDisc`, where the rim is at 1. Returns false if it or the disc is not in view. */
  #toDisc(method: string, point: Point): boolean {
    const { view } = this.#holder;
    let seen = true;
    if (this.#toWorld(method, point)) {
      seen = probe.resolve(view).visible;
      onDisc.copy(probe.screenCenter);
    } else {
      copyVector2(this, method, point, onDisc);
    }
    const { screenCenter, screenRadius, visible } = this.placement.resolve(view);
    onDisc.sub(screenCenter).multiply(view.size).divideScalar(screenRadius);
    return seen && visible && screenRadius > 0;
  }
}
