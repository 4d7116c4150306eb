import type { Vector2Input } from "../core/checks.js";
import type { Target } from "../core/Placement.js";

/** The placement properties by which a controller knows an iris or a portal. */
export interface Disc {
  center: Vector2Input;
  target: Target | null;
  radius: number;
  worldRadius: number | null;
}

/** The goals that shrink a disc to nothing, whichever of its radii applies. */
export function noSize({ worldRadius }: Disc): Record<string, number> {
  return typeof worldRadius === "number" ? { radius: 0, worldRadius: 0 } : { radius: 0 };
}
