import { Color, Vector3 } from "three";
import { anyAngle, around, between } from "../art/random";
import type { Sculpture } from "../art/Sculpture";
import { LEAF, LIMB, PUFF, type Triple } from "../art/shapes";
import type { Theme } from "./Theme";

const BLOSSOM = { top: "#ffe4e0", foot: "#ff7ba2" };
const BOXWOOD = { top: "#a9d162", foot: "#1f7566" };

/** A solid core under loose leaves that face outward, pale on top and deep below. */
function addCrown(art: Sculpture, middle: Vector3, radius: number, { top, foot }: typeof BLOSSOM): void {
  art.add(PUFF, {
    color: top,
    foot,
    at: middle.toArray(),
    size: [radius * 0.88, radius * 0.6, radius * 0.88],
    glow: 0.1,
  });
  for (let count = 0; count < 24 + 80 * radius * radius; count++) {
    const out = new Vector3().setFromSphericalCoords(1, Math.acos(between(-0.7, 1)), anyAngle());
    const at = new Vector3(1, 0.7, 1).multiply(out).multiplyScalar(radius * between(0.88, 1.1));
    art.add(LEAF, {
      color: new Color(foot).lerp(new Color(top), Math.min(0.45 + out.y * 0.5 + around(0.1), 1)),
      at: at.add(middle).toArray(),
      size: between(0.13, 0.21),
      toward: out.add(new Vector3(around(0.5), between(0, 0.6), around(0.5))),
      glow: 0.14,
      sway: 0.05,
    });
  }
}

/** Adds a length of wood and returns where it ends. */
function addLimb(art: Sculpture, from: Vector3, toward: Vector3, radius: number): Vector3 {
  const size = [radius, toward.length() * 1.08, radius] as const;
  art.add(LIMB, { color: "#96605c", at: from.toArray(), toward, size });
  return from.clone().add(toward);
}

function cherryTree(art: Sculpture, at: Triple, size: number): void {
  const lean = -Math.sign(at[0]) * size;
  const knee = addLimb(art, new Vector3(...at), new Vector3(-0.2 * lean, 1.1 * size, 0), 0.4 * size);
  const fork = addLimb(art, knee, new Vector3(0.35 * lean, 1.1 * size, 0), 0.3 * size);
  addCrown(art, addLimb(art, fork, new Vector3(0.2 * lean, 1.9 * size, 0), 0.2 * size), 1.25 * size, BLOSSOM);
  for (let branch = 0; branch < 6; branch++) {
    const reach = new Vector3().setFromCylindricalCoords(between(1.4, 2), branch * 1.05, between(0.6, 1.5));
    const tip = addLimb(art, fork, reach.multiplyScalar(size), 0.14 * size);
    addCrown(art, tip, between(0.8, 1.05) * size, BLOSSOM);
  }
}

function bush(art: Sculpture, [x, y, z]: Triple, size: number): void {
  addCrown(art, new Vector3(x, y + size * 0.35, z), size * 0.75, BOXWOOD);
  addCrown(art, new Vector3(x + around(0.8), y + size * 0.2, z + 0.4), size * 0.45, BOXWOOD);
}

/** Cherry blossom and warm stone, an hour before sunset. */
export const garden: Theme = {
  name: "Sunset Garden",
  sky: {
    zenith: "#5f78d8",
    middle: "#f7a0ae",
    horizon: "#ffd9a0",
    cloud: "#fff0d6",
    cloudShade: "#b58ad0",
    night: false,
  },
  fog: "#f9bfae",
  sun: { color: "#ffe2b0", strength: 3.7, from: [-30, 22, 11] },
  ambient: { above: "#b0bcff", below: "#f0b0a8", strength: 1.55 },
  stone: ["#f1dfc6", "#e8cfb4", "#dfc2ac", "#eed6b6"],
  inlay: ["#2f9c9c", "#d9644a"],
  seam: { color: "#8d6f74", glow: 0 },
  rock: { top: "#c79a8c", foot: "#6a4f94" },
  grass: { root: "#4f9462", tips: ["#6fb862", "#d3dc6a"] },
  flowers: { colors: ["#fff6e6", "#ffe07a", "#c9a8ff"], glow: 0.4 },
  flame: "#ffb04a",
  fall: { colors: ["#ff8fb0", "#ffc2d0", "#ff6f9c"], glow: 1.1 },
  tree: cherryTree,
  shrub: bush,
};
