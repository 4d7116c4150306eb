import { MathUtils, type Vector3 } from "three";

// Both worlds share this ground plan, so the hero can step from one to the other anywhere. North is -z.

export const ISLAND_RADIUS = 12;
export const PLAZA_RADIUS = 6.4;
export const GATE = { z: -9.4, radius: 2.35 };
export const BRIDGE = { start: -11, end: -28, halfWidth: 1.6 };
export const SHRINE = { z: -32, radius: 5.2 };
export const BEACON = { x: 0, z: SHRINE.z - 1.5 };

/** Ruined walls that run east from `x`. */
export const WALLS = [
  { x: -7.4, z: 3.4, length: 4, height: 2.2 },
  { x: 4.6, z: -1.4, length: 4, height: 2.2 },
  { x: -6.9, z: GATE.z, length: 4, height: 2.8 },
  { x: 2.9, z: GATE.z, length: 4, height: 2.8 },
];

/** Where the tallest things grow. None is south of the plaza, where it would block the camera. */
export const TREES = [
  { x: -8.2, z: -4.6, size: 1.25 },
  { x: 8.6, z: -5.6, size: 1.1 },
  { x: -10.2, z: 0.6, size: 0.8 },
  { x: 10.3, z: 1.4, size: 0.72 },
];

export const LANTERNS = [
  { x: -2.7, z: -6.9 },
  { x: 2.7, z: -6.9 },
  { x: -6.8, z: -0.9 },
  { x: 5.5, z: 4.4 },
];

const GATEPOSTS = [-1, 1].map((side) => ({ x: side * GATE.radius, z: GATE.z }));
const PROPS = [...TREES, ...LANTERNS, ...GATEPOSTS, BEACON];

/** From 0 in the open to 1 in the dark stretch beyond the gate. */
export const gloom = ({ z }: Vector3): number => MathUtils.smoothstep(-z, 11, 16);

export const isAtBeacon = ({ x, z }: Vector3): boolean => Math.hypot(x - BEACON.x, z - BEACON.z) < 1.4;

/** Whether something of this radius would be inside a wall or a prop. */
export function isBlocked({ x, z }: Vector3, radius: number): boolean {
  const near = (prop: { x: number; z: number }): boolean => Math.hypot(x - prop.x, z - prop.z) < radius + 0.45;
  const nearWall = (wall: (typeof WALLS)[number]): boolean =>
    near({ x: MathUtils.clamp(x, wall.x + 0.4, wall.x + wall.length - 0.4), z: wall.z });
  return WALLS.some(nearWall) || PROPS.some(near);
}

export function isOnGround({ x, z }: Vector3): boolean {
  const onBridge = Math.abs(x) < BRIDGE.halfWidth - 0.4 && z < 0 && z > SHRINE.z;
  return onBridge || Math.hypot(x, z) < ISLAND_RADIUS - 2 || Math.hypot(x, z - SHRINE.z) < SHRINE.radius - 1;
}
