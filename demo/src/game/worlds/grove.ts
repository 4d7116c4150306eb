import { Color, SphereGeometry, TorusGeometry, Vector3 } from "three";
import { anyAngle, around, between, chance, pick } from "../art/random";
import type { Sculpture } from "../art/Sculpture";
import { BEAD, faceted, GEM, LIMB, lathe, type Triple } from "../art/shapes";
import type { Theme } from "./Theme";

const CYAN = "#22d8ff";
const MAGENTA = "#ff3fb4";

const CAP = new SphereGeometry(1, 18, 5, 0, 2 * Math.PI, 0, Math.PI / 2);
const RIM = new TorusGeometry(1, 0.035, 3, 18).rotateX(Math.PI / 2);
const STALK = lathe(
  [
    [1.7, 0],
    [1, 0.14],
    [0.7, 0.5],
    [0.8, 0.8],
    [1.8, 0.94],
    [6.2, 1],
  ],
  12,
);
const CRYSTAL = faceted(
  lathe(
    [
      [0.7, 0],
      [1, 0.72],
      [0, 1],
    ],
    5,
  ),
);

function addMushroom(art: Sculpture, foot: Vector3, toward: Vector3, radius: number, color: string): void {
  const head = foot.clone().add(toward);
  const at = head.toArray();
  const girth = radius / 6.2;
  art.add(STALK, {
    color: "#8f86d8",
    foot: "#2a2470",
    at: foot.toArray(),
    toward,
    size: [girth, toward.length(), girth],
    glow: 0.15,
  });
  art.add(CAP, {
    color: "#1c1070",
    foot: new Color(color).multiplyScalar(0.55),
    at,
    toward,
    size: [radius, radius * 0.55, radius],
    glow: 0.25,
  });
  art.add(RIM, { color, at, toward, size: radius, glow: 2.6 });
  art.lamp([head.x, head.y * 0.6 + foot.y * 0.4, head.z], color, 1.3, radius * 2.6);

  const up = toward.clone().normalize();
  const across = new Vector3(0, 0, 1).cross(up).normalize();
  const onCap = (slope: number): Vector3 =>
    across
      .clone()
      .applyAxisAngle(up, anyAngle())
      .multiplyScalar(Math.sin(slope) * radius)
      .addScaledVector(up, Math.cos(slope) * radius * 0.55)
      .add(head);
  for (let count = 0; count < radius * 11; count++) {
    const size = between(0.025, 0.06) * radius;
    art.add(BEAD, { color: "#ffe0fa", at: onCap(Math.acos(between(0.15, 1))).toArray(), size, glow: 1.6 });
    if (chance(0.45)) continue;
    const { x, y, z } = onCap(Math.PI / 2);
    const drop = between(0.15, 0.7) * radius;
    art.add(LIMB, { color, at: [x, y - drop, z], size: [0.012, drop, 0.012], glow: 1.2 });
    art.add(GEM, { color, at: [x, y - drop, z], size: 0.06, glow: 4 });
  }
}

function mushrooms(art: Sculpture, at: Triple, size: number): void {
  const foot = new Vector3(...at);
  const inward = -Math.sign(at[0]);
  const grow = (x: number, y: number, z: number): Vector3 => new Vector3(x * inward, y, z).multiplyScalar(size);
  addMushroom(art, foot, grow(0.35, 3.7, -0.5), 2.1 * size, MAGENTA);
  addMushroom(art, foot, grow(-0.9, 2.2, 0.5), 1.1 * size, "#9a5cff");
  addMushroom(art, foot, grow(0.7, 1.3, 0.6), 0.7 * size, CYAN);
}

function crystals(art: Sculpture, [x, y, z]: Triple, size: number): void {
  const color = pick([CYAN, CYAN, "#a36bff"]);
  for (let count = 0; count < 6; count++) {
    const height = size * (count ? between(0.6, 1.3) : 2);
    const toward = new Vector3(around(0.7), count ? 1 : 4, around(0.7));
    const at = [x + toward.x * 0.5, y - 0.1, z + toward.z * 0.5] as const;
    art.add(CRYSTAL, { color, foot: "#141060", at, toward, size: [height * 0.15, height, height * 0.15], glow: 0.6 });
  }
  art.lamp([x, y + 0.6, z], color, 1.5, 2.6 * size);
}

/** The same islands at midnight, lit by crystals and giant mushrooms. */
export const grove: Theme = {
  name: "Midnight Grove",
  sky: {
    zenith: "#05041c",
    middle: "#150f4a",
    horizon: "#5a2a9a",
    cloud: "#5a48c8",
    cloudShade: "#0c0a34",
    night: true,
  },
  fog: "#2a1a68",
  sun: { color: "#b8d4ff", strength: 2.3, from: [26, 22, 9] },
  ambient: { above: "#8088e0", below: "#9a5ab0", strength: 1.1 },
  stone: ["#6a6e98", "#5c608a", "#52577e", "#636290"],
  inlay: ["#1c6a94", "#7a3aa8"],
  seam: { color: CYAN, glow: 0.85 },
  rock: { top: "#45427e", foot: "#140f3a" },
  grass: { root: "#1c3a6e", tips: ["#2a6ab8", "#3ad0c8"] },
  flowers: { colors: [CYAN, MAGENTA, "#b6ff7a"], glow: 2 },
  flame: "#ff5ac8",
  fall: { colors: ["#7af0ff", "#c8fff0", "#b49bff"], glow: 1.5 },
  tree: mushrooms,
  shrub: crystals,
};
