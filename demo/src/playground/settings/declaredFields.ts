import type { Properties, property } from "three-screenfx";
import { Choice, optionsFor, PictureChoice } from "./Choice";
import { color, type Field, flag, number, point } from "./fields";

/** Where a slider stops, for a number whose declared range is wider than is of use. */
interface Slider {
  start?: number;
  end?: number;
  step?: number;
}

/** For each property, what its declaration cannot know: a slider's ends, or a field of its own. Null leaves it out. */
export type Hints = Record<string, Slider | Field | null>;

type Declaration = Properties[string];

export const declarationsOf = (owner: object): Properties =>
  (owner.constructor as unknown as { properties: Properties }).properties;

function fieldFor(declaration: Declaration, { start, end, step }: Slider): Field | undefined {
  const { kind, choices, initialFor } = declaration;
  if (choices) return new Choice(optionsFor(choices));
  if (kind === "boolean") return flag;
  if (kind === "color") return color;
  if (kind === "vector") return point(start ?? 0, end ?? 1);
  if (kind === "texture") return new PictureChoice({ "built in": { value: null } });
  if (kind !== "number") return undefined;
  const { min, max } = declaration as property.NumberProperty;
  return { ...number(start ?? min, end ?? max, step), initialFor };
}

/** A field for each property that an object declares. One of the kind `"custom"` needs `choices` or a hint. */
export function declaredFields(owner: object, hints: Hints = {}): Record<string, Field> {
  return Object.fromEntries(
    Object.entries(declarationsOf(owner)).flatMap(([name, declaration]) => {
      const { [name]: hint = {} } = hints;
      const field = hint && ("toPlain" in hint ? hint : fieldFor(declaration, hint));
      return field ? [[name, field]] : [];
    }),
  );
}
