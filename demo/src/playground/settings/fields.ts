import type { Color, Vector2 } from "three";
import type { BindingParams } from "tweakpane";

/** A kind of setting: how its value looks in the panel, in the address and in code. */
export interface Field<Plain = unknown> {
  /** Null for a setting that has no control. */
  readonly params: BindingParams | null;
  /** Completes "must be …". */
  readonly expected: string;
  /** The default, where that depends on the owner's other properties. */
  initialFor?(owner: object): unknown;
  /** Turns a property's value into what the panel shows. */
  toPlain(live: unknown): Plain;
  toLive(plain: Plain): unknown;
  /** Undefined for what an address does not hold. */
  toText(plain: Plain): string | undefined;
  /** Undefined for text that is not as `expected`. */
  fromText(text: string): Plain | undefined;
  toCode(plain: Plain): string;
  /** What that code needs of the visitor's game. */
  standIn?(plain: Plain): string | undefined;
}

const same = <Value>(value: Value): Value => value;
export const rounded = (value: number): number => Number(value.toFixed(4));

function readNumber(text: string, min: number, max: number): number | undefined {
  const value = text.trim() ? Number(text) : NaN;
  return Number.isFinite(value) && value >= min && value <= max ? value : undefined;
}

/** Reads `count` numbers with commas between them. */
export function readNumbers(text: string, count: number, min: number, max: number): number[] | undefined {
  const numbers = text.split(",").map((part) => readNumber(part, min, max));
  return numbers.length === count && numbers.every((value) => value !== undefined) ? numbers : undefined;
}

const stepFor = (span: number): number => (span >= 50 ? 0.1 : span >= 8 ? 0.01 : 0.001);

/** A slider, or a plain box where an end is infinite. */
export function number(min: number, max: number, step?: number): Field<number> {
  const hasEnds = Number.isFinite(max - min);
  const from = Number.isFinite(min) ? ` from ${min}` : "";
  return {
    params: hasEnds ? { min, max, step: step ?? stepFor(max - min) } : { ...(from && { min }), step: step ?? 0.001 },
    expected: `a number${from}${hasEnds ? ` to ${max}` : ""}`,
    toPlain: (live) => rounded(live as number),
    toLive: same,
    toText: String,
    fromText: (text) => readNumber(text, min, max),
    toCode: String,
  };
}

/** A size that is null while it is not in use, which the panel shows as 0. */
export const optionalSize = (max: number): Field<number> => ({
  ...number(0, max, 0.01),
  toPlain: (live) => rounded((live as number | null) ?? 0),
  toLive: (plain) => plain || null,
  toCode: (plain) => String(plain || null),
});

/** Seconds on a clock, which has no end for a slider to show. */
export const seconds = number(0, Infinity, 0.01);

export const point = (min: number, max: number): Field<{ x: number; y: number }> => ({
  params: { x: { min, max, step: 0.01 }, y: { min, max, step: 0.01, inverted: true }, picker: "inline" },
  expected: `two numbers from ${min} to ${max}, as in 0.5,0.25`,
  toPlain: (live) => ({ x: rounded((live as Vector2).x), y: rounded((live as Vector2).y) }),
  toLive: same,
  toText: ({ x, y }) => `${x},${y}`,
  fromText(text) {
    const numbers = readNumbers(text, 2, min, max);
    return numbers && { x: numbers[0], y: numbers[1] };
  },
  toCode: ({ x, y }) => `[${x}, ${y}]`,
});

/** Tweakpane's names for the parts of a vector. */
export const AXES = "xyzw";

/** An array of two to four numbers. */
export function numbers(count: number, step: number): Field<Record<string, number>> {
  const toPlain = (live: unknown): Record<string, number> =>
    Object.fromEntries((live as number[]).map((value, axis) => [AXES[axis], rounded(value)]));
  return {
    // Four boxes in a row have no room for trailing zeros.
    params: { step, picker: "inline", format: (value: number) => String(rounded(value)) },
    expected: `${count} numbers with commas between them`,
    toPlain,
    toLive: Object.values,
    toText: (plain) => Object.values(plain).join(","),
    fromText(text) {
      const read = readNumbers(text, count, -Infinity, Infinity);
      return read && toPlain(read);
    },
    toCode: (plain) => `[${Object.values(plain).join(", ")}]`,
  };
}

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
