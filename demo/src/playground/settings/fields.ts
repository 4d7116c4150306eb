import type { Color, Vector2 } from "three";
import type { BindingParams } from "tweakpane";

/** A kind of setting: how its value looks in the panel, in the address and in code. */
export interface Field<Plain = unknown> {
  readonly params: BindingParams;
  /** Completes "must be …". */
  readonly expected: string;
  /** Turns a property's value into what the panel shows. */
  toPlain(live: unknown): Plain;
  toLive(plain: Plain): unknown;
  /** Undefined for what an address cannot hold. */
  toText(plain: Plain): string | undefined;
  /** Undefined for text that is not as `expected`. */
  fromText(text: string): Plain | undefined;
  toCode(plain: Plain): string;
}

const same = <Value>(value: Value): Value => value;
const rounded = (value: number): number => Number(value.toFixed(3));

function readNumber(text: string, min: number, max: number): number | undefined {
  const value = text.trim() ? Number(text) : NaN;
  return value >= min && value <= max ? value : undefined;
}

export const number = (min: number, max: number, step = 0.001): Field<number> => ({
  params: { min, max, step },
  expected: `a number from ${min} to ${max}`,
  toPlain: (live) => rounded(live as number),
  toLive: same,
  toText: String,
  fromText: (text) => readNumber(text, min, max),
  toCode: String,
});

/** A size that is null while it is not in use, which the panel shows as 0. */
export const optionalSize = (max: number): Field<number> => ({
  ...number(0, max, 0.01),
  toPlain: (live) => rounded((live as number | null) ?? 0),
  toLive: (plain) => plain || null,
});

/** Seconds on a clock, which has no end for a slider to show. */
export const seconds: Field<number> = { ...number(0, 1e6), params: { min: 0, step: 0.01 } };

export const point = (min: number, max: number): Field<{ x: number; y: number }> => ({
  params: { x: { min, max, step: 0.01 }, y: { min, max, step: 0.01, inverted: true }, picker: "inline" },
  expected: `two numbers from ${min} to ${max}, as in 0.5,0.25`,
  toPlain: (live) => ({ x: rounded((live as Vector2).x), y: rounded((live as Vector2).y) }),
  toLive: same,
  toText: ({ x, y }) => `${x},${y}`,
  fromText(text) {
    const [x, y, ...more] = text.split(",").map((part) => readNumber(part, min, max));
    return x === undefined || y === undefined || more.length > 0 ? undefined : { x, y };
  },
  toCode: ({ x, y }) => `[${x}, ${y}]`,
});

export const color: Field<string> = {
  params: { picker: "inline" },
  expected: "six hexadecimal digits, as in 44ccff",
  toPlain: (live) => `#${(live as Color).getHexString()}`,
  toLive: same,
  toText: (plain) => plain.slice(1),
  fromText: (text) => text.match(/^#?[\da-f]{6}$/i)?.[0].replace(/^#?/, "#"),
  toCode: JSON.stringify,
};

export const flag: Field<boolean> = {
  params: {},
  expected: "true or false",
  toPlain: Boolean,
  toLive: same,
  toText: String,
  fromText: (text) => [true, false].find((value) => String(value) === text),
  toCode: String,
};
