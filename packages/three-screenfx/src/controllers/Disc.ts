import { Vector3 } from "three";
import type { Vector2Input } from "../core/checks.js";
import type { Placement, Target } from "../core/Placement.js";
import type { View } from "../core/View.js";

/** The properties by which a controller knows an iris or a portal. */
export interface Disc {
  center: Vector2Input;
  target: Target | null;
  radius: number;
  worldRadius: number | null;
  readonly placement?: Placement;
  readonly view?: View;
}

/** The goals that shrink a disc to nothing, whichever of its radii applies. */
export function noSize({ worldRadius }: Disc): Record<string, number> {
  return typeof worldRadius === "number" ? { radius: 0, worldRadius: 0 } : { radius: 0 };
}

/** Its centre in uv as x and y, and its radius on screen as z. Null if that takes a camera which it lacks. */
export function locate({ placement, view, target }: Disc): Vector3 | null {
  if (!placement || !view || (target && !view.camera)) return null;
  const { screenCenter, screenRadius } = placement.resolve(view);
  return new Vector3(screenCenter.x, screenCenter.y, screenRadius);
}

/** A disc of this radius, in shorter sides, reaches past every corner of the view. */
export const FULL_RADIUS = 2;

/** Its radius in shorter sides. With no camera, a world unit stands for one of those. */
export function screenRadiusOf(disc: Disc): number {
  return locate(disc)?.z ?? disc.worldRadius ?? disc.radius;
}
