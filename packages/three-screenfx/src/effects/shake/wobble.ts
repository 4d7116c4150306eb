import { MathUtils, type Vector3 } from "three";
import { random, seedBits } from "../../core/random.js";

/** The path has this many points in one swing to and fro. With exactly two, 15 Hz would stand still at 30 frames a second. */
const POINTS_PER_SWING = 2.4;

/** How far a point strays from its even step round the middle, in radians each way. */
const STRAY = 0.6;

/** No point is nearer the middle than this, so no hit is lost in a lull. */
const LEAST_REACH = 0.6;

/** Smooth noise after a number of swings: x and y within the unit circle, and z, for a roll, from -1 to 1. */
export function wobble(seed: number, swings: number, into: Vector3): Vector3 {
  const bits = seedBits(seed);
  const first = Math.floor(swings * POINTS_PER_SWING);
  const blend = MathUtils.smoothstep(swings * POINTS_PER_SWING - first, 0, 1);
  into.set(0, 0, 0);
  for (let step = 0; step < 2; step++) {
    const point = first + step;
    const weight = step === 0 ? 1 - blend : blend;
    const angle = (2 * Math.PI * point) / POINTS_PER_SWING + STRAY * (2 * random(bits, point, 0) - 1);
    const reach = weight * MathUtils.lerp(LEAST_REACH, 1, random(bits, point, 1));
    into.x += reach * Math.cos(angle);
    into.y += reach * Math.sin(angle);
    into.z += weight * (2 * random(bits, point, 2) - 1);
  }
  return into;
}
