import { type Object3D, Vector2, Vector3, Vector4 } from "three";
import { checkNumber, copyVector2, LARGE, type Named, refuse, type Vector2Input } from "./checks.js";
import type { View } from "./View.js";

/** Something in the 3D world to follow. A `Vector3` is followed too, not copied. */
export type Target = Object3D | Vector3;

/** Where a disc is and how large. */
export interface PlacementOptions {
  /** The centre in uv, used while there is no `target`. @defaultValue [0.5, 0.5] */
  center?: Vector2Input;
  /** What to follow in the 3D world. @defaultValue null */
  target?: Target | null;
  /** The radius, in shorter sides of the view. */
  radius?: number;
  /** The radius in world units. It replaces `radius` while there is a `target`. @defaultValue null */
  worldRadius?: number | null;
}

export function isTarget(value: unknown): value is Target {
  return Boolean((value as Object3D | null)?.isObject3D || (value as Vector3 | null)?.isVector3);
}

/** How far from the middle of the view, in half views, a target is put that is behind the camera or near its plane. */
const OFF_SCREEN = 8;

const point = /* @__PURE__ */ new Vector4();

function isInScene(object: Object3D | null): boolean {
  return object !== null && ("isScene" in object || isInScene(object.parent));
}

/** What a placement belongs to: errors bear its name, and it is told of changes. */
export interface PlacementOwner extends Named {
  changed<Value>(value: Value, before?: Value): Value;
}

/** A disc's position and size, on screen or in the world, and where that puts it in a view. */
export class Placement {
  readonly #owner: PlacementOwner;
  readonly #center = new Vector2(0.5, 0.5);
  #target: Target | null = null;
  #radius = 0;
  #worldRadius: number | null = null;
  #wasInScene = false;

  /** The centre in uv. This and the four fields below are as of the last `resolve`. */
  readonly screenCenter = new Vector2();
  screenRadius = 0;
  /** False when the target is not in front of the camera. */
  visible = true;
  /** How far the target is in front of the camera, in world units. */
  distance = 0;
  /** Shorter sides for each world unit, at the target. */
  scale = 1;
  readonly #position = new Vector3();

  constructor(owner: PlacementOwner) {
    this.#owner = owner;
  }

  get center(): Vector2 {
    return this.#center;
  }
  set center(value: Vector2Input) {
    copyVector2(this.#owner, "center", value, this.#center);
  }

  get target(): Target | null {
    return this.#target;
  }
  set target(value: Target | null) {
    if (value !== null && !isTarget(value))
      refuse(this.#owner, "target", "an Object3D, a new Vector3() or null", value);
    if (value !== this.#target) this.#wasInScene = false;
    this.#target = this.#owner.changed(value, this.#target);
  }

  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = this.#owner.changed(checkNumber(this.#owner, "radius", value), this.#radius);
  }

  get worldRadius(): number | null {
    return this.#worldRadius;
  }
  set worldRadius(value: number | null) {
    const checked = value === null ? null : checkNumber(this.#owner, "worldRadius", value);
    this.#worldRadius = this.#owner.changed(checked, this.#worldRadius);
  }

  /** Whether the radius that applies is above 0. */
  get hasArea(): boolean {
    return this.#target && this.#worldRadius !== null ? this.#worldRadius > 0 : this.#radius > 0;
  }

  /** The target's place in the world. One taken out of its scene stays where it was last seen. */
  locate(): Vector3 {
    const target = this.#target as Target;
    if ("isVector3" in target) return this.#position.copy(target);
    const inScene = isInScene(target);
    if (inScene || !this.#wasInScene) target.getWorldPosition(this.#position);
    this.#wasInScene ||= inScene;
    return this.#position;
  }

  /** Works out the disc on screen. Matrices are brought up to date first, so nothing lags a frame. */
  resolve(view: View): this {
    this.screenCenter.copy(this.#center);
    this.screenRadius = this.#radius;
    this.visible = true;
    if (this.#target) this.#project(view);
    // A NaN written straight into a vector gets past the setters.
    if (!Number.isFinite(this.screenCenter.x + this.screenCenter.y)) {
      this.screenCenter.set(0.5, 0.5);
      this.visible = false;
    }
    return this;
  }

  #project(view: View): void {
    const { camera } = view;
    const center = this.screenCenter;
    if (!camera) {
      throw new Error(`${this.#owner.name}.target needs a camera: set the effect's camera, or use ScreenFxPass`);
    }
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
    if (this.#worldRadius !== null) this.screenRadius = this.#worldRadius * this.scale;
    // A small disc is out of sight either way, and an iris would close on a farther one in a single frame.
    if (this.screenRadius < 1) center.clampLength(0, OFF_SCREEN);
    center.addScalar(1).divideScalar(2);
  }
}
