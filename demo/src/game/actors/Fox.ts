import { Group, type Mesh, TorusGeometry } from "three";
import { createBlobShadow } from "../art/blobShadow";
import { Sculpture } from "../art/Sculpture";
import { BALL, GEM, LIMB, lathe } from "../art/shapes";

const FUR = { color: "#ff8a2e", glow: 0.35 };
const CREAM = { color: "#fff3df", glow: 0.35 };
const CLOAK = { color: "#2a62c9", foot: "#1d3590", glow: 0.35 };
const GOLD = { color: "#ffc93f", glow: 0.3 };
const INK = { color: "#2a1626" };

const BELL = lathe(
  [
    [0, 0],
    [0.95, 0],
    [1, 0.08],
    [0.82, 0.5],
    [0.5, 0.92],
    [0, 1],
  ],
  16,
);
const FLAME = lathe(
  [
    [0, 0],
    [0.65, 0.12],
    [1, 0.36],
    [0.85, 0.6],
    [0.4, 0.85],
    [0, 1],
  ],
  12,
);
const COLLAR = new TorusGeometry(1, 0.36, 8, 18).rotateX(Math.PI / 2);
const HEM = new TorusGeometry(1, 0.07, 6, 20).rotateX(Math.PI / 2);
const CROOK = new TorusGeometry(1, 0.15, 6, 16, 1.6 * Math.PI);

function createHead(): Mesh {
  const art = new Sculpture()
    .add(BALL, { ...FUR, at: [0, 0.28, 0], size: [0.42, 0.35, 0.37] })
    .add(FLAME, { ...CREAM, at: [0, 0.19, 0.17], size: [0.17, 0.4, 0.12], turn: [Math.PI / 2, 0, 0] })
    .add(BALL, { ...INK, at: [0, 0.21, 0.54], size: [0.055, 0.04, 0.04] });
  for (const side of [-1, 1]) {
    const tilt = [0, 0, -side * 0.32] as const;
    art
      .add(FLAME, { ...FUR, at: [side * 0.19, 0.4, -0.02], size: [0.18, 0.56, 0.09], turn: tilt })
      .add(FLAME, { ...INK, at: [side * 0.3, 0.73, -0.02], size: [0.092, 0.26, 0.055], turn: tilt })
      .add(FLAME, { ...CREAM, at: [side * 0.21, 0.48, 0.035], size: [0.1, 0.33, 0.05], turn: tilt })
      .add(FLAME, {
        ...CREAM,
        at: [side * 0.04, 0.19, 0.16],
        size: [0.14, 0.52, 0.19],
        turn: [0, side * 0.2, -side * 1.68],
      })
      .add(BALL, { ...INK, at: [side * 0.17, 0.35, 0.315], size: [0.048, 0.075, 0.035] })
      .add(BALL, { color: "#fff", at: [side * 0.17 - 0.014, 0.38, 0.344], size: 0.017, glow: 1 });
  }
  return art.toMesh();
}

function createBody(): Mesh {
  return new Sculpture()
    .add(BELL, { ...CLOAK, at: [0, 0.2, 0], size: [0.42, 0.72, 0.38] })
    .add(HEM, { ...GOLD, at: [0, 0.25, 0], size: [0.42, 0.42, 0.38] })
    .add(COLLAR, { color: "#f23a4c", glow: 0.35, at: [0, 0.86, 0], size: 0.24 })
    .add(GEM, { ...GOLD, at: [0, 0.68, 0.3], size: [0.07, 0.1, 0.05] })
    .add(FLAME, { ...CLOAK, at: [-0.5, 0.6, 0.18], size: [0.12, 0.45, 0.12], turn: [0, 0.4, -1.2] })
    .add(BALL, { ...INK, at: [-0.53, 0.61, 0.2], size: 0.08 })
    .add(LIMB, { color: "#8a4a30", glow: 0.2, at: [-0.55, 0.08, 0.2], size: [0.035, 1.2, 0.035] })
    .add(CROOK, { ...GOLD, at: [-0.55, 1.43, 0.2], size: 0.16, turn: [0, 0, 2.6] })
    .add(GEM, { color: "#5ef2ff", at: [-0.55, 1.43, 0.2], size: [0.08, 0.12, 0.08], glow: 5 })
    .toMesh();
}

function createTail(): Mesh {
  return new Sculpture()
    .add(FLAME, { ...FUR, size: [0.24, 0.9, 0.24] })
    .add(FLAME, { ...CREAM, at: [0, 0.45, 0], size: [0.2, 0.55, 0.2] })
    .toMesh();
}

const createFoot = (): Mesh => new Sculpture().add(BALL, { ...INK, size: [0.1, 0.11, 0.15] }).toMesh();

/** The hero's figure, about 1.8 tall. It stands on its origin and faces +z. */
export class Fox extends Group {
  readonly #body = createBody();
  readonly #head = createHead();
  readonly #tail = createTail();
  readonly #feet = [createFoot(), createFoot()];

  constructor() {
    super();
    this.#head.position.y = 0.9;
    this.#tail.position.set(0, 0.35, -0.25);
    this.#body.add(this.#head, this.#tail);
    this.add(this.#body, ...this.#feet, createBlobShadow(1));
    this.pose(0);
  }

  /** `pace` goes from 0, standing, to 1, running, and `reeling` from 0, upright, to 1, fallen. */
  pose(time: number, pace = 0, reeling = 0): void {
    const stride = Math.sin(time * 13) * pace;
    this.#body.position.y = Math.abs(stride) * 0.09 + Math.sin(time * 2.4) * 0.015 + reeling * 0.2;
    this.#body.rotation.set(pace * 0.18 - reeling * 0.7, 0, stride * 0.06 + reeling * 1.2);
    this.#head.rotation.set(-0.14, Math.sin(time * 0.7) * 0.2 * (1 - pace), Math.sin(time * 1.1) * 0.06);
    this.#tail.rotation.set(-0.7 - pace * 0.6, 0, -0.85 * (1 - pace) + Math.sin(time * 3) * 0.2 + stride * 0.3);
    this.#feet[0].position.set(-0.16, 0.1 + Math.max(stride, 0) * 0.1, 0.08 + stride * 0.25);
    this.#feet[1].position.set(0.16, 0.1 + Math.max(-stride, 0) * 0.1, 0.08 - stride * 0.25);
  }
}
