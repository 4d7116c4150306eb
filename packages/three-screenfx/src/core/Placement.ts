import { type Camera, type Object3D, Vector2, Vector3, type Vector3Like, Vector4 } from "three";
import { checkNumber, LARGE, type Named, refuse } from "./checks.js";
import { isOrthographic } from "./depth/Depth.js";
import type { AccessorsOf, OptionsOf } from "./properties.js";
import * as property from "./property.js";
import { Sphere } from "./spheres/Sphere.js";
import type { View } from "./View.js";

/** Something in the 3D world to follow. A `Vector3` is followed too, not copied. */
export type Target = Object3D | Vector3;

export function isTarget(value: unknown): value is Target {
  return Boolean((value as Object3D | null)?.isObject3D || (value as Vector3 | null)?.isVector3);
}

/** A target, or any point in the world, such as a physics engine's. It is for a place that is read once. */
export type Place = Target | Vector3Like;

export function checkPlace(owner: Named, name: string, place: Place | null): Target | null {
  if (place === null || isTarget(place)) return place;
  const isPoint = [place?.x, place?.y, place?.z].every(Number.isFinite);
  return isPoint ? new Vector3().copy(place) : refuse(owner, name, "an Object3D, { x, y, z } or null", place);
}

/** Throws for a target that there is no camera to see. */
export function refuseWithoutCamera({ name }: Named, property: string): never {
  throw new Error(`${name}.${property} needs a camera: set the effect's camera, or use ScreenFxPass`);
}

const placement = {
  /** The centre in uv, used while there is no `target`. @defaultValue [0.5, 0.5] */
  center: /* @__PURE__ */ property.vector([0.5, 0.5]),
  /** An `Object3D` or a `Vector3` in the world, to centre on. @defaultValue null */
  target: /* @__PURE__ */ property.oneOf<Target | null>(
    null,
    "an Object3D, a new Vector3() or null",
    (it) => it === null || isTarget(it),
  ),
  /** The radius, in shorter sides of the view. @defaultValue 0, or 0.2 for a barrier and 0.4 for a blast */
  radius: /* @__PURE__ */ property.length(0),
  /** The radius in world units. It replaces `radius` while there is a `target`. @defaultValue null */
  worldRadius: /* @__PURE__ */ property.custom<number | null>(null, (owner, name, it) =>
    it === null ? it : checkNumber(owner, name, it),
  ),
};

export type PlacementProperties = { readonly [Name in keyof typeof placement]: (typeof placement)[Name] };

/** Spread these into the properties of an effect that is a disc, on screen or in the world. */
export const placementProperties: PlacementProperties = placement;

/** Where a disc is and how large. @interface */
export type PlacementOptions = OptionsOf<PlacementProperties>;

/** Anything that has those properties. */
export type Placed = Named & Readonly<AccessorsOf<PlacementProperties>>;

/** Whether it is a thing in the world, and not a disc on screen. */
export const isInWorld = ({ target, worldRadius }: Placed): boolean => target !== null && worldRadius !== null;

/** How far from the middle of the view, in half views, a target is put that is behind the camera or near its plane. */
const OFF_SCREEN = 8;

const point = /* @__PURE__ */ new Vector4();

function isInScene(object: Object3D | null): boolean {
  return object !== null && ("isScene" in object || isInScene(object.parent));
}

/** Works out where an object's placement properties put its disc in a view. */
export class Placement {
  /** The centre in uv. This and the four fields below are as of the last `resolve`. */
  readonly screenCenter = new Vector2();
  screenRadius = 0;
  /** False when the target is not in front of the camera. */
  visible = true;
  /** How far the target is in front of the camera, in world units. A disc on screen is in front of everything. */
  distance = 0;
  /** Shorter sides for each world unit, at the target. */
  scale = 1;
  readonly #owner: Placed;
  readonly #position = new Vector3();
  readonly #ball: Sphere | null;
  #seenInScene: Target | null = null;

  /** With `holdsBall`, a `worldRadius` gives a disc that holds all that shows of that ball, and not just its middle slice. */
  constructor(owner: Placed, holdsBall = false) {
    this.#owner = owner;
    this.#ball = holdsBall ? new Sphere() : null;
  }

  get target(): Target | null {
    return this.#owner.target;
  }

  /** Whether the radius that applies is above 0. */
  get hasArea(): boolean {
    const { target, radius, worldRadius } = this.#owner;
    return ((target && worldRadius) ?? radius) > 0;
  }

  /** False while the target is invisible, or out of its scene. A camera need not be in one. */
  get targetShows(): boolean {
    let object = this.target;
    if (!object || "isVector3" in object) return true;
    for (; object.visible && object.parent; object = object.parent);
    return object.visible && ("isScene" in object || "isCamera" in object);
  }

  /** The view's camera. Throws if there is none. @internal */
  requireCamera(view: View): Camera {
    return view.camera ?? refuseWithoutCamera(this.#owner, "target");
  }

  /** Makes a sphere this ball or disc, at `scale` times its size. Returns false if none of it is in view. @internal */
  resolveSphere(view: View, scale: number, sphere: Sphere): boolean {
    const { target, worldRadius } = this.#owner;
    if (target && worldRadius !== null) {
      this.requireCamera(view);
      return sphere.setInWorld(this.locate(), worldRadius * scale, view);
    }
    return (
      this.resolve(view).visible &&
      sphere.setOnScreen(this.screenCenter, this.screenRadius * scale, this.distance, view)
    );
  }

  /** The target's place in the world. One taken out of its scene stays where it was last seen. */
  locate(): Vector3 {
    const target = this.target as Target;
    if ("isVector3" in target) return target;
    const inScene = isInScene(target);
    if (inScene || target !== this.#seenInScene) {
      target.getWorldPosition(this.#position);
      this.#seenInScene = inScene ? target : null;
    }
    return this.#position;
  }

  /** Works out the disc on screen. Matrices are brought up to date first, so nothing lags a frame. */
  resolve(view: View): this {
    this.screenCenter.copy(this.#owner.center);
    this.screenRadius = this.#owner.radius;
    this.visible = true;
    this.distance = -Infinity;
    if (this.target) this.#project(view);
    // A NaN written straight into a vector gets past the setters.
    if (!Number.isFinite(this.screenCenter.x + this.screenCenter.y)) {
      this.screenCenter.set(0.5, 0.5);
      this.visible = false;
    }
    return this;
  }

  #project(view: View): void {
    const camera = this.requireCamera(view);
    const center = this.screenCenter;
    camera.updateWorldMatrix(true, false);
    const { x, y, z } = this.locate();
    this.distance = -point.set(x, y, z, 1).applyMatrix4(camera.matrixWorldInverse).z;
    point.applyMatrix4(camera.projectionMatrix);
    // An orthographic camera sees behind itself when its near plane is negative.
    this.visible = point.w > 1 / LARGE && this.distance > Math.min(0, (camera as { near?: number }).near ?? 0);
    center.set(point.x, point.y);
    if (this.visible) {
      center.divideScalar(point.w);
      this.scale = (Math.abs(camera.projectionMatrix.elements[5]) * view.size.y) / 2 / point.w;
    } else {
      // Dividing by a negative w would mirror it: keep the side that it is on.
      if (point.x === 0 && point.y === 0) center.y = -1;
      center.setLength(OFF_SCREEN);
      this.scale = 0;
    }
    const { worldRadius } = this.#owner;
    if (worldRadius !== null) this.screenRadius = Math.min(worldRadius * this.scale, LARGE);
    // Far off screen, an iris would sweep across the view in one frame. A small disc is out of sight at this distance too.
    if (this.screenRadius < 1) center.clampLength(0, OFF_SCREEN);
    center.addScalar(1).divideScalar(2);
    if (worldRadius && this.#ball?.setInWorld(this.locate(), worldRadius, view) && !isOrthographic(camera))
      this.#hold(this.#ball, view);
  }

  /** In perspective, a ball's outline reaches farthest from its centre on the side away from the middle of the view. */
  #hold({ center, radius, box }: Sphere, view: View): void {
    const { x, y } = this.screenCenter;
    const across = Math.max(x - Math.max(box.min.x, 0), Math.min(box.max.x, 1) - x) * view.size.x;
    const up = Math.max(y - Math.max(box.min.y, 0), Math.min(box.max.y, 1) - y) * view.size.y;
    const offAxis = Math.acos(-center.z / center.length());
    const farSide = offAxis + Math.asin(radius / center.length());
    const outline =
      farSide < Math.PI / 2 ? (Math.tan(farSide) - Math.tan(offAxis)) * this.scale * this.distance : Infinity;
    this.screenRadius = Math.min(outline, Math.max(Math.hypot(across, up), this.screenRadius));
  }
}
