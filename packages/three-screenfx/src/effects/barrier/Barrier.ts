import { Color, type ColorRepresentation, Vector2, Vector3 } from "three";
import { applyOptions, checkNumber, copyVector2, refuse, type Vector2Input } from "../../core/checks.js";
import { copyColor } from "../../core/color.js";
import { Placement, type PlacementOptions, type PlacementOwner, type Target } from "../../core/Placement.js";
import type { View } from "../../core/View.js";
import { RIPPLE_SECONDS, RIPPLES } from "./layout.js";

export interface BarrierOptions extends PlacementOptions {
  color?: ColorRepresentation;
  opacity?: number;
  ringWidth?: number;
  distortion?: number;
}

/** A point in the world, or on screen in uv. */
export type Point = { readonly x: number; readonly y: number; readonly z: number } | Vector2Input;

/** What a barrier needs of the effect that holds it. */
export interface BarrierHolder extends PlacementOwner {
  readonly view: View;
  readonly time: number;
  remove(barrier: Barrier): void;
}

const world = /* @__PURE__ */ new Vector3();
const onDisc = /* @__PURE__ */ new Vector2();

/** One refracting disc. `BarrierEffect.add` makes them. */
export class Barrier {
  readonly name = "Barrier";
  /** @internal */
  readonly placement = new Placement(this);
  /** Where each ripple began, on a disc of radius 1, and when. @internal */
  readonly ripples = Array.from({ length: RIPPLES }, () => ({ origin: new Vector2(), start: -Infinity }));
  readonly #holder: BarrierHolder;
  readonly #probe = new Placement(this);
  readonly #color = new Color();
  #opacity = 1;
  #ringWidth = 0.1;
  #distortion = 0.2;

  /** @internal */
  constructor(holder: BarrierHolder, options: BarrierOptions) {
    this.#holder = holder;
    this.#probe.target = world;
    this.radius = 0.2;
    applyOptions(this, options);
  }

  /** The centre in uv, used while there is no `target`. @defaultValue [0.5, 0.5] */
  get center(): Vector2 {
    return this.placement.center;
  }
  set center(value: Vector2Input) {
    this.placement.center = value;
  }

  /** What to follow in the 3D world. Nearer geometry then hides the barrier. @defaultValue null */
  get target(): Target | null {
    return this.placement.target;
  }
  set target(value: Target | null) {
    this.placement.target = value;
  }

  /** The radius, in shorter sides of the view. @defaultValue 0.2 */
  get radius(): number {
    return this.placement.radius;
  }
  set radius(value: number) {
    this.placement.radius = value;
  }

  /** The radius in world units. It replaces `radius` while there is a `target`. @defaultValue null */
  get worldRadius(): number | null {
    return this.placement.worldRadius;
  }
  set worldRadius(value: number | null) {
    this.placement.worldRadius = value;
  }

  /** The ring's colour. @defaultValue white */
  get color(): Color {
    return this.#color;
  }
  set color(value: ColorRepresentation) {
    copyColor(this, "color", value, this.#color);
  }

  /** Fades the ring and the refraction together, from 0 to 1. @defaultValue 1 */
  get opacity(): number {
    return this.#opacity;
  }
  set opacity(value: number) {
    this.#opacity = this.changed(checkNumber(this, "opacity", value, 0, 1), this.#opacity);
  }

  /** The ring's width, as a share of the radius, from 0 to 1. @defaultValue 0.1 */
  get ringWidth(): number {
    return this.#ringWidth;
  }
  set ringWidth(value: number) {
    this.#ringWidth = this.changed(checkNumber(this, "ringWidth", value, 0, 1), this.#ringWidth);
  }

  /** The strength of the refraction, as a share of the radius. @defaultValue 0.2 */
  get distortion(): number {
    return this.#distortion;
  }
  set distortion(value: number) {
    this.#distortion = this.changed(checkNumber(this, "distortion", value), this.#distortion);
  }

  /** Whether it has anything to draw. */
  get active(): boolean {
    return this.#opacity > 0 && this.placement.hasArea;
  }

  /** Sends a ripple across it from a point, for a second. A hit while two are spreading adds none. */
  hit(point: Point): void {
    const { time } = this.#holder;
    const seen = this.#toDisc("hit(point)", point);
    const free = this.ripples.find(({ start }) => time < start || time >= start + RIPPLE_SECONDS);
    if (!free) return;
    free.origin.copy(seen ? onDisc.clampLength(0, 1) : onDisc.set(0, 0));
    free.start = this.changed(time);
  }

  /** Whether a point is inside: in its sphere if both are in the world, and else in its disc on screen. */
  contains(point: Point): boolean {
    const { placement } = this;
    if (!placement.target || !this.#toWorld("contains(point)", point)) {
      return this.#toDisc("contains(point)", point) && onDisc.lengthSq() <= 1;
    }
    const radius = placement.worldRadius ?? placement.radius / (placement.resolve(this.#holder.view).scale || Infinity);
    return placement.locate().distanceToSquared(world) <= radius * radius;
  }

  /** Takes it out of its effect. */
  remove(): void {
    this.#holder.remove(this);
  }

  /** @internal */
  changed<Value>(value: Value, before?: Value): Value {
    return this.#holder.changed(value, before);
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
      seen = this.#probe.resolve(view).visible;
      onDisc.copy(this.#probe.screenCenter);
    } else {
      copyVector2(this, method, point, onDisc);
    }
    const { screenCenter, screenRadius, visible } = this.placement.resolve(view);
    onDisc.sub(screenCenter).multiply(view.size).divideScalar(screenRadius);
    return seen && visible && screenRadius > 0;
  }
}
