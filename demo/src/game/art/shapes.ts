import {
  BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  LatheGeometry,
  OctahedronGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";

export type Triple = readonly [x: number, y: number, z: number];

export function faceted(geometry: BufferGeometry): BufferGeometry {
  const facets = geometry.index ? geometry.toNonIndexed() : geometry;
  facets.computeVertexNormals();
  return facets;
}

/** Spins an outline of radii and heights, listed from the bottom up. */
export function lathe(outline: readonly (readonly [number, number])[], sides: number): BufferGeometry {
  const points = outline.map(([radius, y]) => new Vector2(radius, y));
  return new LatheGeometry(points, sides);
}

/** A paving stone with bevelled edges, whose top is at 0. */
export function slab(corners: Vector3[]): BufferGeometry {
  const middle = corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length);
  const top = corners.map((corner) => middle.clone().sub(corner).setLength(0.06).add(corner));
  return new ConvexGeometry([...top, ...corners.map((corner) => corner.clone().setY(-0.06))]);
}

function chamferedCube(): BufferGeometry {
  const points = [];
  for (let corner = 0; corner < 8; corner++) {
    const signs = new Vector3(corner & 1 || -1, corner & 2 || -1, corner & 4 || -1).clampScalar(-1, 1);
    for (const axis of [0, 1, 2]) points.push(new Vector3(0.44, 0.42, 0.44).setComponent(axis, 0.5).multiply(signs));
  }
  return new ConvexGeometry(points);
}

/** Seen from both sides and lit as if it faced up, which is what makes a mass of leaves look soft. */
function foliage(positions: number[], front: number[]): BufferGeometry {
  const normals = positions.map((_, index) => (index % 3 === 1 ? 1 : 0));
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setIndex([...front, ...front.toReversed()]);
}

// Round shapes have a radius of 1. Upright ones stand on the origin and are 1 tall.
export const BALL = new SphereGeometry(1, 16, 10);
export const BEAD = new SphereGeometry(1, 6, 4);
export const PUFF = new SphereGeometry(1, 9, 6);
export const BOULDER = new DodecahedronGeometry();
export const GEM = new OctahedronGeometry();
export const GEODE = faceted(new IcosahedronGeometry(1, 1));
export const BLOCK = chamferedCube();
export const POST = faceted(new CylinderGeometry(1, 1, 1, 8).translate(0, 0.5, 0));
export const LIMB = new CylinderGeometry(0.72, 1, 1, 7, 1, true).translate(0, 0.5, 0);
export const SPIKE = faceted(new ConeGeometry(1, 1, 6).translate(0, 0.5, 0));
export const BLADE = foliage([-1, 0, 0, 1, 0, 0, 0, 1, 0], [0, 1, 2]);
export const LEAF = foliage([0, 0, 1, 0.62, 0.2, 0, 0, 0, -1, -0.62, 0.2, 0], [0, 1, 2, 0, 2, 3]);
