import { CircleGeometry, Color, RingGeometry, Vector3 } from "three";
import { anyAngle, around, between, chance, pick } from "../art/random";
import type { Sculpture } from "../art/Sculpture";
import { BLADE, BOULDER, GEM, LEAF, SPIKE, type Triple } from "../art/shapes";
import { ISLAND_RADIUS, isBlocked, PLAZA_RADIUS, SHRINE, TREES, WALLS } from "./layout";
import type { Theme } from "./Theme";

const TURF = new RingGeometry(0, 1, 40, 12).rotateX(-Math.PI / 2);
const CAP = new CircleGeometry(1, 12).rotateX(-Math.PI / 2);

/** Far islets: x, y, z and radius. */
const ISLETS = [
  [-24, -6, -18, 3],
  [26, -5, -22, 3.2],
  [-17, -4, -50, 3],
  [14, -5, -46, 2.4],
  [-44, 0, -52, 4.5],
  [47, -6, -56, 4],
];

/** A rim of boulders with crags hanging under it. */
function addRock(art: Sculpture, { rock }: Theme, [x, y, z]: Triple, radius: number): void {
  const paint = { color: rock.foot, foot: rock.top, turn: [Math.PI, anyAngle(), 0] as const };
  art.add(SPIKE, { ...paint, at: [x, y - 0.3, z], size: [radius, radius * 1.6, radius] });
  for (let angle = 0; angle < 2 * Math.PI; angle += 1.25 / radius) {
    const [east, south] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    const width = between(0.8, 1.2);
    art.add(BOULDER, {
      color: rock.top,
      at: [x + east * 0.94, y - width * between(0.65, 0.9), z + south * 0.94],
      size: width,
      turn: [anyAngle(), anyAngle(), 0],
    });
    const size = [width * 1.2, between(0.5, 1.1) * radius, width * 1.2] as const;
    art.add(SPIKE, { ...paint, at: [x + east * 0.82, y - 0.9, z + south * 0.82], size });
  }
}

function addTuft(art: Sculpture, { grass }: Theme, x: number, z: number): void {
  // Slow waves gather the colours and heights into drifts.
  const drift = 0.5 + 0.25 * (Math.sin(x * 0.7 + z * 0.4) + Math.sin(z * 0.9 - x * 0.3));
  const color = new Color(grass.tips[0]).lerp(new Color(grass.tips[1]), drift + around(0.15));
  for (let blade = 0; blade < 4; blade++) {
    art.add(BLADE, {
      color,
      foot: grass.root,
      at: [x + around(0.14), -0.06, z + around(0.14)],
      size: [0.06, between(0.22, 0.4) + drift * 0.22, 1],
      turn: [around(0.3), around(1), around(0.4)],
      sway: 0.06,
    });
  }
}

function addFlowers(art: Sculpture, { flowers }: Theme, x: number, z: number): void {
  const color = pick(flowers.colors);
  for (let count = 0; count < 5; count++) {
    const at = [x + around(0.45), between(0.3, 0.5), z + around(0.45)] as const;
    art.add(GEM, { color, at, size: [0.07, 0.06, 0.07], glow: flowers.glow });
  }
}

function addMeadow(art: Sculpture, theme: Theme): void {
  const place = new Vector3();
  for (let count = 0; count < 2300; count++) {
    const reach = Math.sqrt(between((PLAZA_RADIUS + 0.1) ** 2, (ISLAND_RADIUS - 0.5) ** 2));
    const { x, z } = place.setFromCylindricalCoords(reach, anyAngle(), 0);
    if (Math.abs(x) < 1.7 && z < 0) continue;
    addTuft(art, theme, x, z);
    if (chance(0.03) && !isBlocked(place, 0)) addFlowers(art, theme, x, z);
  }
  for (let count = 0; count < 260; count++) {
    const { x, z } = place.setFromCylindricalCoords(SHRINE.radius - between(0.2, 0.9), between(0.4, 5.9), 0);
    addTuft(art, theme, x, z + SHRINE.z);
  }
  for (let count = 0; count < 260; count++) {
    const { x, z } = place.setFromCylindricalCoords(PLAZA_RADIUS * between(0, 1) ** 0.3, anyAngle(), 0);
    const { colors, glow } = theme.fall;
    art.add(LEAF, { color: pick(colors), at: [x, 0.02, z], size: 0.06, turn: [0, anyAngle(), 0], glow: glow / 8 });
  }
}

/** The islands and all that grows on them. */
export function addLand(art: Sculpture, theme: Theme): void {
  const { root, tips } = theme.grass;
  art.add(TURF, { color: root, at: [0, -0.07, 0], size: ISLAND_RADIUS - 0.3 });
  addRock(art, theme, [0, 0, 0], ISLAND_RADIUS);
  art.add(TURF, { color: root, at: [0, -0.07, SHRINE.z], size: SHRINE.radius - 0.2 });
  addRock(art, theme, [0, 0, SHRINE.z], SHRINE.radius);
  addMeadow(art, theme);

  for (const { x, z, size } of TREES) theme.tree(art, [x, 0, z], size);
  for (const { x, z, length } of WALLS) theme.shrub(art, [x < 0 ? x + 0.3 : x + length - 0.3, 0, z + 0.7], 1);
  for (let angle = 0.45; angle < 2 * Math.PI - 0.4; angle += between(0.22, 0.42)) {
    const reach = ISLAND_RADIUS - between(0.9, 1.3);
    theme.shrub(art, [Math.sin(angle) * reach, 0, -Math.cos(angle) * reach], between(0.6, 1.1));
  }
  for (const [x, y, z, radius] of ISLETS) {
    addRock(art, theme, [x, y, z], radius);
    art.add(CAP, { color: tips[0], at: [x, y + 0.1, z], size: radius });
    theme.tree(art, [x + around(0.8), y, z], radius * 0.22);
    theme.shrub(art, [x + radius * 0.6, y, z + 1], 1);
  }
}
