// The kinds of property. Import them together, to write `property.number(0)`.
import { Color, type ColorRepresentation, type Texture, Vector2 } from "three";
import {
  checkBoolean,
  checkNumber,
  checkTexture,
  copyVector2,
  LARGE,
  type Named,
  refuse,
  type Vector2Input,
} from "./checks.js";
import { copyColor } from "./color.js";

/** What is known of one property: all that its accessors, its option and a control for it need. */
export interface Property<Value = unknown, Input = Value> {
  readonly kind: "number" | "boolean" | "vector" | "color" | "texture" | "custom";
  /** The default. */
  readonly initial: Input;
  /** For a custom property: the names that it takes, if any, for a menu to list. */
  readonly choices?: readonly string[];
  /** For a default that depends on the owner. It applies until the property is set. */
  initialFor?(owner: Named): Value;
  /** Returns the value to store, or throws. A vector or colour that it returns is reused, so it is copied. */
  check(owner: Named, name: string, input: Input): Value;
}

/** The bounds of a number. A value outside them is clamped, since easings overshoot. */
export interface Range {
  /** @defaultValue 0 */
  readonly min?: number;
  /** @defaultValue Infinity */
  readonly max?: number;
}

export type NumberProperty = Property<number> & Required<Range>;

const checkedVector = /* @__PURE__ */ new Vector2();
const checkedColor = /* @__PURE__ */ new Color();

/** A finite number. */
export function number(initial: number, { min = 0, max = Infinity }: Range = {}): NumberProperty {
  return {
    kind: "number",
    initial,
    min,
    max,
    check: (owner, name, input) => checkNumber(owner, name, input, min, max),
  };
}

/** A number from 0 to 1. */
export function share(initial: number): NumberProperty {
  return number(initial, { max: 1 });
}

/** A length on screen. It stops at a million views, where it looks no different and its square fits a GPU's float. */
export function length(initial: number): NumberProperty {
  return number(initial, { max: LARGE });
}

export function boolean(initial: boolean): Property<boolean> {
  return { kind: "boolean", initial, check: checkBoolean };
}

/** A `Vector2` that is set from `[x, y]` or `{ x, y }`, or changed in place. */
export function vector(initial: Vector2Input): Property<Vector2, Vector2Input> {
  return { kind: "vector", initial, check: (owner, name, input) => copyVector2(owner, name, input, checkedVector) };
}

/** A `Color` that is set from any spelling of one, or changed in place. */
export function color(initial: ColorRepresentation): Property<Color, ColorRepresentation> {
  return { kind: "color", initial, check: (owner, name, input) => copyColor(owner, name, input, checkedColor) };
}

/** A texture of the user's, or null, which is the default. */
export function texture(): Property<Texture | null> {
  return { kind: "texture", initial: null, check: checkTexture };
}

/** Any value that `isValid` accepts. `expected` describes those, to complete "must be …". */
export function oneOf<Value>(initial: Value, expected: string, isValid: (input: Value) => boolean): Property<Value> {
  return custom(initial, (owner, name, input) => (isValid(input) ? input : refuse(owner, name, expected, input)));
}

/** A number whose default is `other` for as long as its owner passes a test. */
export function orElse<Owner extends Named>(
  usual: NumberProperty,
  test: (owner: Owner) => boolean,
  other: number,
): NumberProperty {
  return { ...usual, initialFor: (owner) => (test(owner as Owner) ? other : usual.initial) };
}

/** A property with a check of its own. */
export function custom<Value>(initial: Value, check: Property<Value>["check"]): Property<Value> {
  return { kind: "custom", initial, check };
}
