import { type Camera, type Vector2, Vector3 } from "three";
import { isOrthographic } from "./depth/Depth.js";
import type { Target } from "./Placement.js";
import type { View } from "./View.js";

/** A source is fully to one side once it is this far off the line of sight: as a sine, or in shorter sides. */
const FULL_SIDE = 0.3;

const place = /* @__PURE__ */ new Vector3();

/** The way from a camera to a target, in the world. */
export function offsetFrom(camera: Camera, target: Target, into: Vector3): Vector3 {
  return ("isVector3" in target ? into.copy(target) : target.getWorldPosition(into)).sub(
    camera.getWorldPosition(place),
  );
}

/** The side of the view that such an offset points to, with behind as below. It shrinks to nothing straight ahead. */
export function sideOf(offset: Vector3, { camera, size }: View, into: Vector2): Vector2 {
  if (!camera) return into.set(0, 0);
  camera.getWorldPosition(place).add(offset).applyMatrix4(camera.matrixWorldInverse);
  if (isOrthographic(camera)) {
    place.applyMatrix4(camera.projectionMatrix);
    into.set(place.x / 2, place.y / 2).multiply(size);
  } else {
    place.normalize();
    into.set(place.x, place.y - Math.max(place.z, 0));
  }
  // A NaN written straight into a vector gets past the setters.
  return Number.isFinite(into.x + into.y) ? into.divideScalar(FULL_SIDE).clampLength(0, 1) : into.set(0, 0);
}
