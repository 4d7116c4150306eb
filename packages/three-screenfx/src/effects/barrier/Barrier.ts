import { Vector2, Vector3 } from "three";
import { applyOptions, copyVector2, refuse, type Vector2Input } from "../../core/checks.js";
import { Placement, placementProperties } from "../../core/Placement.js";
import { extend, type OptionsOf, withProperties } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { View } from "../../core/View.js";
import { RIPPLE_SECONDS, RIPPLES } from "./layout.js";

const properties = extend(placementProperties, {
  radius: property.length(0.2),
  /** The ring's colour. @defaultValue white */
  color: property.color(0xffffff),
  /** Fades the ring and the refraction together, from 0 to 1. @defaultValue 1 */
  opacity: property.share(1),
  /** The ring's width, as a share of the radius, from 0 to 1. @defaultValue 0.1 */
  ringWidth: property.share(0.1),
  /** The strength of the refraction, as a share of the radius. @defaultValue 0.2 */
  distortion: property.length(0.2),
});

export interface BarrierOptions extends OptionsOf<typeof properties> {}

/** A point in the world, or on screen in uv. */
export type Point = { readonly x: number; readonly y: number; readonly z: number } | Vector2Input;

/** What a barrier needs of the effect that holds it. */
export interface BarrierHolder {
  readonly view: View;
  readonly time: number;
  allowsHit?: ((screenRadius: number) => boolean) | null;
  remove(barrier: Barrier): void;
}

/** The strength of a ripple that the flash budget has no room for. A larger disc bends farther, so it gets less. */
const faintRipple = (screenRadius: number): number => Math.min(0.3, 0.06 / screenRadius);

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

/** One refracting disc. `BarrierEffect.add` makes them. Nearer geometry hides one that has a `target`. */
export class Barrier extends withProperties(class {}, properties) {
  override readonly name = "Barrier";
  /** @internal */
  readonly placement: Placement = new Placement(this);
  /** Where each ripple began, on a disc of radius 1, and when. @internal */
  readonly ripples = Array.from({ length: RIPPLES }, () => ({ origin: new Vector2(), start: -Infinity, strength: 1 }));
  readonly #holder: BarrierHolder;

  /** @internal */
  constructor(holder: BarrierHolder, options: BarrierOptions) {
    super();
    this.#holder = holder;
    applyOptions(this, options);
  }

  /** Whether it has anything to draw. */
  get active(): boolean {
    return this.opacity > 0 && this.placement.hasArea;
  }

  /** Sends a ripple across it from a point, for a second. A hit while two are spreading adds none. */
  hit(point: Point): void {
    const { time } = this.#holder;
    const seen = this.#toDisc("hit(point)", point);
    const free = this.ripples.find(({ start }) => time < start || time >= start + RIPPLE_SECONDS);
    if (!free) return;
    free.origin.copy(seen ? onDisc.clampLength(0, 1) : onDisc.set(0, 0));
    const { visible, screenRadius } = this.placement;
    free.strength = visible && this.#holder.allowsHit?.(screenRadius) === false ? faintRipple(screenRadius) : 1;
    free.start = time;
    this.hasChanged = true;
  }

  /** Whether a point is inside: in its sphere if both are in the world, and else in its disc on screen. */
  contains(point: Point): boolean {
    const { placement } = this;
    if (!placement.target || !this.#toWorld("contains(point)", point)) {
      return this.#toDisc("contains(point)", point) && onDisc.lengthSq() <= 1;
    }
    const radius = this.worldRadius ?? this.radius / (placement.resolve(this.#holder.view).scale || Infinity);
    return placement.locate().distanceToSquared(world) <= radius * radius;
  }

  /** Takes it out of its effect. */
  remove(): void {
    this.#holder.remove(this);
  }

  /** Copies a 3D point into `world`. Returns false for any other value. */
  #toWorld(method: string, point: Point): boolean {
    if (typeof point !== "object" || !point || !("z" in point)) return false;
    if (!Number.isFinite(point.x + point.y + point.z)) refuse(this, method, "a finite point", point, RangeError);
    world.copy(point);
    return true;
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
