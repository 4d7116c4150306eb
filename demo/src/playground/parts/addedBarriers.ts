import type { Barrier, BarrierEffect } from "three-screenfx";
import { type Field, readNumbers, rounded } from "../settings/fields";
import { Section } from "../settings/Section";

type Center = [x: number, y: number];

const LOOK = { radius: 0.12, color: "#ffc56b" };

export const addDisc = (effect: BarrierEffect, center: Center): unknown => effect.add({ center, ...LOOK });

export const addDiscCode = (center: string): string =>
  `fx.barriers.add({ center: ${center}, radius: ${LOOK.radius}, color: "${LOOK.color}" });`;

const centers: Field<Center[]> = {
  params: null,
  expected: "points from 0 to 1, as in 0.2,0.3_0.6,0.5",
  toPlain: (live) => live as Center[],
  toLive: (plain) => plain,
  toText: (plain) => plain.join("_"),
  fromText(text) {
    const points = text ? text.split("_").map((part) => readNumbers(part, 2, 0, 1)) : [];
    return points.includes(undefined) ? undefined : (points as Center[]);
  },
  toCode: (plain) => JSON.stringify(plain).replaceAll(",", ", "),
};

/** Puts the discs that a visitor has added into the address and the code. */
export function addedBarriers(effect: BarrierEffect, discs: () => Barrier[]): Section {
  const owner = {
    get added(): Center[] {
      return discs().map(({ center }) => [rounded(center.x), rounded(center.y)]);
    },
    set added(points: Center[]) {
      for (const barrier of discs()) barrier.remove();
      for (const center of points) addDisc(effect, center);
    },
  };
  return new Section({
    title: "Added barriers",
    owner,
    fields: { added: centers },
    write: (changed) => changed.map(([, code]) => `for (const [x, y] of ${code}) {\n  ${addDiscCode("[x, y]")}\n}`),
  });
}
