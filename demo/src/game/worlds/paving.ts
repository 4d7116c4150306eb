import { CircleGeometry, Color, PlaneGeometry, Vector3 } from "three";
import { around, between, pick } from "../art/random";
import type { Sculpture } from "../art/Sculpture";
import { slab } from "../art/shapes";
import { BRIDGE, PLAZA_RADIUS, SHRINE } from "./layout";
import type { Theme } from "./Theme";

const DISC = new CircleGeometry(1, 48).rotateX(-Math.PI / 2);
const STRIP = new PlaneGeometry().rotateX(-Math.PI / 2);
const GAP = 0.012;

/** The plaza's rings from the middle out: how wide, how many stones, and which inlay, if any. */
const RINGS: { width: number; stones: number; inlay?: 0 | 1; teeth?: true }[] = [
  { width: 0.5, stones: 8, inlay: 1 },
  { width: 1.15, stones: 12, inlay: 0, teeth: true },
  { width: 0.25, stones: 36, inlay: 1 },
  { width: 0.7, stones: 18 },
  { width: 0.7, stones: 22 },
  { width: 0.2, stones: 64, inlay: 1 },
  { width: 0.55, stones: 40, inlay: 0, teeth: true },
  { width: 0.2, stones: 76, inlay: 1 },
  { width: 0.65, stones: 32 },
  { width: 0.65, stones: 36 },
  { width: 0.65, stones: 40 },
  { width: 0.25, stones: 80, inlay: 0 },
];

function addStone(art: Sculpture, corners: Vector3[], base: string): void {
  const color = new Color(base).multiplyScalar(between(0.88, 1.06));
  art.add(slab(corners), { color, foot: color.clone().multiplyScalar(0.75), at: [0, around(0.008), 0] });
}

function addMosaic(art: Sculpture, theme: Theme, z: number, radius: number): void {
  const polar = (reach: number, angle: number): Vector3 =>
    new Vector3(Math.sin(angle) * reach, 0, z + Math.cos(angle) * reach);
  let inner = 0.03;
  for (const { width, stones, inlay, teeth } of RINGS) {
    if (inner > radius) break;
    const [near, far, step] = [inner + GAP, inner + width - GAP, (2 * Math.PI) / stones];
    for (let stone = 0; stone < stones; stone++) {
      const [from, to] = [stone * step + GAP / far, (stone + 1) * step - GAP / far];
      const color = inlay === undefined ? pick(theme.stone) : theme.inlay[inlay];
      const base = [polar(near, from), polar(near, to)];
      if (teeth) {
        addStone(art, [...base, polar(far, (from + to) / 2)], color);
        const gap = [polar(far, from + step / 2), polar(far, to + step / 2), polar(near, (stone + 1) * step)];
        addStone(art, gap, theme.stone[0]);
      } else {
        addStone(art, [...base, polar(far, to), polar(far, from)], color);
      }
    }
    inner += width;
  }
  art.add(DISC, { ...theme.seam, at: [0, -0.045, z], size: inner });
}

function addPath(art: Sculpture, theme: Theme, start: number, end: number): void {
  const half = BRIDGE.halfWidth;
  for (let row = 0, z = start; z > end; row++, z -= 0.7) {
    const joints = row % 2 ? [-1, -0.85, -0.3, 0.3, 0.85, 1] : [-1, -0.85, -0.5, 0, 0.5, 0.85, 1];
    for (let joint = 1; joint < joints.length; joint++) {
      const [left, right] = [joints[joint - 1] * half + GAP, joints[joint] * half - GAP];
      const corners = [left, right].flatMap((x) => [new Vector3(x, 0, z - GAP), new Vector3(x, 0, z - 0.7 + GAP)]);
      addStone(art, corners, joint === 1 || joint === joints.length - 1 ? theme.inlay[0] : pick(theme.stone));
    }
  }
  art.add(STRIP, { ...theme.seam, at: [0, -0.05, (start + end) / 2], size: [2 * half, 1, start - end] });
}

/** The mosaic floors and the path between them. Their fine lines are what blur and refraction show on. */
export function addPaving(art: Sculpture, theme: Theme): void {
  addMosaic(art, theme, 0, PLAZA_RADIUS);
  addPath(art, theme, -PLAZA_RADIUS, BRIDGE.end);
  addMosaic(art, theme, SHRINE.z, SHRINE.radius - 1.3);
}
