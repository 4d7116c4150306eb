import { Box2, type Camera, Vector2, Vector3 } from "three";
import { isOrthographic } from "../depth/Depth.js";
import type { View } from "../View.js";

const slopes = /* @__PURE__ */ new Vector2();

/** The least and the greatest `across / ahead` of a circle's points that lie ahead of the eye. */
function slopesOf(across: number, ahead: number, radius: number): Vector2 {
  if (ahead <= radius) {
    const farthest = ahead + radius;
    return slopes.set(
      across > radius ? (across - radius) / farthest : -Infinity,
      across < -radius ? (across + radius) / farthest : Infinity,
    );
  }
  const squares = ahead * ahead - radius * radius;
  const spread = radius * Math.sqrt(across * across + squares);
  return slopes.set((across * ahead - spread) / squares, (across * ahead + spread) / squares);
}

/** A ball in the world or a disc on screen, as one view sees it. */
export class Sphere {
  /** In the world: the centre in the camera's space, and the radius. On screen: uv, a distance, and shorter sides. */
  readonly center = new Vector3();
  radius = 0;
  isInWorld = false;
  /** Whether every ray of the view starts inside it. */
  holdsCamera = false;
  /** The radius on screen in shorter sides, roughly. It stops growing as the camera comes inside. */
  screenRadius = 0;
  /** The box in uv that holds it. It may reach past the view. */
  readonly box = new Box2();
  /** How far its centre is in front of the camera. */
  distance = 0;

  /** Makes it a ball. Returns false if none of it can be seen. */
  setInWorld(position: Vector3, worldRadius: number, { camera, size }: View): boolean {
    const {
      matrixWorldInverse,
      projectionMatrix,
      near = 0,
      far = Infinity,
    } = camera as Camera & { near?: number; far?: number };
    const { x, y, z } = this.center.copy(position).applyMatrix4(matrixWorldInverse);
    const projection = projectionMatrix.elements;
    const { min, max } = this.box;
    // Older releases of three let a scaled parent scale the view.
    const radius = worldRadius * matrixWorldInverse.getMaxScaleOnAxis();
    this.radius = radius;
    this.distance = -z;
    this.isInWorld = true;
    this.holdsCamera = !isOrthographic(camera as Camera) && this.center.lengthSq() < radius * radius;
    this.screenRadius = (radius * Math.abs(projection[5]) * size.y) / 2;
    if (isOrthographic(camera as Camera)) {
      min.set((x - radius) * projection[0] + projection[12], (y - radius) * projection[5] + projection[13]);
      max.set((x + radius) * projection[0] + projection[12], (y + radius) * projection[5] + projection[13]);
    } else {
      this.screenRadius /= Math.max(-z, radius);
      slopesOf(x, -z, radius).multiplyScalar(projection[0]).subScalar(projection[8]);
      min.x = slopes.x;
      max.x = slopes.y;
      slopesOf(y, -z, radius).multiplyScalar(projection[5]).subScalar(projection[9]);
      min.y = slopes.x;
      max.y = slopes.y;
    }
    // A mirrored projection swaps the sides.
    slopes.copy(min);
    min.min(max).addScalar(1).multiplyScalar(0.5);
    max.max(slopes).addScalar(1).multiplyScalar(0.5);
    return radius - z > near && -z - radius < far && this.#isInView();
  }

  /** Makes it a disc. Returns false if none of it can be seen. */
  setOnScreen({ x, y }: Vector2, radius: number, distance: number, { size }: View): boolean {
    this.center.set(x, y, distance);
    this.distance = distance;
    this.radius = this.screenRadius = radius;
    this.isInWorld = this.holdsCamera = false;
    this.box.min.set(x - radius / size.x, y - radius / size.y);
    this.box.max.set(x + radius / size.x, y + radius / size.y);
    return this.#isInView();
  }

  /** A NaN anywhere fails this too. */
  #isInView(): boolean {
    const { min, max } = this.box;
    return min.x < 1.01 && min.y < 1.01 && max.x > -0.01 && max.y > -0.01;
  }
}
