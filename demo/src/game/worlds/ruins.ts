import { TorusGeometry, Vector3 } from "three";
import { around, between, chance, pick } from "../art/random";
import type { Sculpture } from "../art/Sculpture";
import { BEAD, BLOCK, faceted, GEM, LEAF, LIMB, lathe, POST, SPIKE, type Triple } from "../art/shapes";
import { BEACON, BRIDGE, GATE, LANTERNS, WALLS } from "./layout";
import type { Theme } from "./Theme";

const HOOP = new TorusGeometry(1, 0.03, 6, 56);
const ROOF = faceted(
  lathe(
    [
      [0, 0],
      [0.9, 0],
      [1, 0.16],
      [0.45, 0.34],
      [0.1, 0.75],
    ],
    6,
  ),
);

function addIvy(art: Sculpture, { grass }: Theme, [x, y, z]: Triple): void {
  for (let drop = between(0.5, 1.3); drop > 0; drop -= 0.05) {
    const at = [x + around(0.3 - drop * 0.17), y - drop + 0.1, z + between(0, 0.06)] as const;
    art.add(LEAF, { color: pick([...grass.tips, grass.root]), at, size: 0.11, turn: [1.1, around(0.6), around(0.5)] });
  }
}

/** Courses of brick that have crumbled away at the end farther from the middle. */
function addWall(art: Sculpture, theme: Theme, { x, z, length, height }: (typeof WALLS)[number]): void {
  for (let row = 0; row < height / 0.4; row++) {
    const y = 0.16 + row * 0.4;
    for (let along = row % 2 ? 0.7 : 0.4; along < length - 0.2; along += 0.8) {
      const outward = x < 0 ? 1 - along / length : along / length;
      const standing = height * (1.25 - outward * 0.85);
      if (y > standing) continue;
      const color = row === 2 ? theme.inlay[0] : pick(theme.stone);
      const at = [x + along, y, z + around(0.03)] as const;
      art.add(BLOCK, { color, at, size: [0.8, 0.4, 0.7], turn: [0, around(0.04), 0] });
      if (y + 0.4 > Math.min(standing, height) && chance(0.7)) addIvy(art, theme, [x + along, y + 0.2, z + 0.37]);
    }
  }
}

function addGate(art: Sculpture, theme: Theme): void {
  const { z, radius } = GATE;
  const middle = radius - 0.55;
  for (let stone = 0; stone < 24; stone++) {
    const angle = (stone * Math.PI) / 12;
    const onRing = (reach: number, depth: number): Triple => [
      -Math.sin(angle) * reach,
      middle + Math.cos(angle) * reach,
      z + depth,
    ];
    const isKey = stone % 3 === 0;
    const turn = [0, 0, angle] as const;
    const color = isKey ? theme.inlay[1] : pick(theme.stone);
    art.add(BLOCK, { color, at: onRing(radius + 0.4, 0), size: isKey ? [0.74, 1.1, 1.15] : [0.76, 0.8, 1], turn });
    if (isKey)
      art.add(GEM, { color: theme.flame, at: onRing(radius + 0.45, 0.58), size: [0.13, 0.24, 0.08], turn, glow: 3 });
  }
  const { color, glow } = theme.seam;
  art.add(HOOP, {
    color: glow ? color : theme.inlay[0],
    at: [0, middle, z + 0.5],
    size: radius - 0.08,
    glow: glow * 2,
  });
  art.lamp([0, middle, z + 1], color, glow * 2, 5.5);
}

function addLantern(art: Sculpture, theme: Theme, x: number, z: number): void {
  const [color] = theme.stone;
  art.add(POST, { color, at: [x, -0.1, z], size: [0.42, 0.3, 0.42] });
  art.add(POST, { color, foot: theme.rock.top, at: [x, 0.2, z], size: [0.17, 0.75, 0.17] });
  art.add(POST, { color, at: [x, 0.92, z], size: [0.38, 0.12, 0.38] });
  art.add(POST, { color: theme.flame, at: [x, 1.04, z], size: [0.21, 0.4, 0.21], glow: 2.4 });
  for (const east of [-0.19, 0.19]) {
    for (const south of [-0.19, 0.19]) {
      art.add(POST, { color: theme.inlay[1], at: [x + east, 1.04, z + south], size: [0.04, 0.4, 0.04] });
    }
  }
  art.add(ROOF, { color: theme.inlay[0], at: [x, 1.42, z], size: 0.56 });
  art.add(BEAD, { color: theme.inlay[1], at: [x, 1.9, z], size: 0.1 });
  art.lamp([x, 1.1, z], theme.flame, theme.sky.night ? 3 : 0.4, 3.2);
}

function addBridge(art: Sculpture, theme: Theme): void {
  for (let z = BRIDGE.start - 1, bay = 0; z > BRIDGE.end; z -= 1.7, bay++) {
    art.add(BLOCK, { color: theme.rock.top, at: [0, -0.4, z], size: [3.9, 0.66, 1.75] });
    art.add(SPIKE, { color: theme.rock.foot, at: [0, -0.7, z], size: [1.5, between(1, 3), 1], turn: [Math.PI, 0, 0] });
    for (const x of [-1.75, 1.75]) {
      art.add(BLOCK, { color: pick(theme.stone), at: [x, 0.35, z], size: [0.34, 0.95, 0.34] });
      art.add(BLOCK, { color: theme.inlay[1], at: [x, 0.55, z - 0.85], size: [0.13, 0.13, 1.6] });
      if (bay % 2 === 0) continue;
      art.add(GEM, { color: theme.flame, at: [x, 1.08, z], size: [0.12, 0.22, 0.12], glow: 4 });
      art.lamp([x, 1, z], theme.flame, theme.sky.night ? 2 : 0.6, 2.8);
    }
  }
}

/** Black ribs that arch over the bridge, to tell from afar that the way is dark. */
function addRibs(art: Sculpture, { rock }: Theme): void {
  for (let z = BRIDGE.start - 3.5; z > BRIDGE.end; z -= 2.3) {
    for (const side of [-1, 1]) {
      const joint = new Vector3(side * 1.9, -0.6, z + around(0.5));
      for (let bone = 0; bone < 4; bone++) {
        const toward = new Vector3(side * (0.75 - bone * 0.5), between(1, 1.3), around(0.25));
        const girth = 0.32 * 0.72 ** bone;
        const paint = { color: rock.foot, at: joint.toArray() };
        art.add(bone < 3 ? LIMB : SPIKE, { ...paint, toward, size: [girth, toward.length() * 1.1, girth] });
        art.add(SPIKE, { ...paint, toward: new Vector3(side, 0.6, around(1)), size: [girth / 2, 0.8, girth / 2] });
        joint.add(toward);
      }
    }
  }
}

function addShrine(art: Sculpture, theme: Theme): void {
  const { z } = BEACON;
  art.add(POST, { color: theme.stone[0], at: [0, 0, z], size: [0.6, 0.5, 0.6] });
  art.add(SPIKE, { color: theme.inlay[0], at: [0, 0.5, z], size: [0.42, 1.3, 0.42] });
  art.add(GEM, { color: "#9ff4ff", foot: "#0a78ff", at: [0, 2.7, z], size: [0.42, 0.75, 0.42], glow: 1.2 });
  art.add(HOOP, { color: theme.inlay[1], at: [0, 2.7, z], size: 1, glow: 0.8 });
  art.lamp([0, 1.5, z], theme.flame, theme.sky.night ? 4 : 0.5, 5);
  for (const side of [-1, 1]) theme.tree(art, [side * 3.9, 0, z - 1.2], 0.7);
}

/** All that was built: walls, the moon gate, lanterns, the bridge and the shrine at its end. */
export function addRuins(art: Sculpture, theme: Theme): void {
  for (const wall of WALLS) addWall(art, theme, wall);
  for (const { x, z } of LANTERNS) addLantern(art, theme, x, z);
  addGate(art, theme);
  addBridge(art, theme);
  addRibs(art, theme);
  addShrine(art, theme);
}
