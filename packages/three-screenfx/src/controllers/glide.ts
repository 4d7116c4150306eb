import { Vector3 } from "three";
import type { Placement } from "../core/Placement.js";
import type { View } from "../core/View.js";

/** What an iris needs so as to glide to a new placement. One that lacks it jumps there. */
export interface Gliding {
  progress: number;
  placement: Placement;
  view: View;
  lag: number;
  lagBy: Vector3;
}

/** The centre in uv and the radius that the placement gives now, or null if that takes a camera which it lacks. */
function discOf({ placement, view }: Gliding): Vector3 | null {
  if (placement.target && !view.camera) return null;
  const { screenCenter, screenRadius } = placement.resolve(view);
  return new Vector3(screenCenter.x, screenCenter.y, screenRadius);
}

/** Runs `place`, and sets the lag that keeps the opening where it was. Returns whether any was needed. */
export function holdStill(iris: Gliding, place: () => void): boolean {
  const { progress, placement, lag } = iris;
  const edgeShows = "lag" in iris && progress > 0 && (progress < 1 || placement.hasArea || lag > 0);
  const before = edgeShows && discOf(iris);
  place();
  const after = before && discOf(iris);
  if (!after || after.equals(before)) return false;
  iris.lagBy.multiplyScalar(lag).add(before).sub(after);
  iris.lag = 1;
  return true;
}
