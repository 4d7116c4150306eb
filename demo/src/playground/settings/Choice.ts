import type { BindingParams } from "tweakpane";
import type { Field } from "./fields";

export interface Option {
  value: unknown;
  /** @defaultValue the value as JSON */
  code?: string;
  /** What `code` needs of the visitor's game. */
  standIn?: string;
}

/** The name under which a visitor's file joins the options. */
export const OWN_FILE = "your file";

/** An error lists the options, unless there are more than this. */
const MOST_LISTED = 12;

/** Options that are named as they are written. */
export const optionsFor = (values: readonly unknown[]): Record<string, Option> =>
  Object.fromEntries(values.map((value) => [String(value), { value }]));

/** A setting that is one of a few named values. */
export class Choice implements Field<string> {
  readonly options: Map<string, Option>;

  constructor(options: Record<string, Option>) {
    this.options = new Map(Object.entries(options));
  }

  get params(): BindingParams {
    return { options: [...this.options.keys()].map((name) => ({ text: name, value: name })) };
  }

  get expected(): string {
    const names = [...this.options.keys()];
    return names.length > MOST_LISTED ? "one of the names in its list" : `one of ${names.join(", ")}`;
  }

  toPlain(live: unknown): string {
    return [...this.options].find(([, { value }]) => value === live)?.[0] ?? "";
  }

  toLive(name: string): unknown {
    return this.options.get(name)?.value;
  }

  toText(name: string): string | undefined {
    return name === OWN_FILE ? undefined : name;
  }

  fromText(text: string): string | undefined {
    return this.options.has(text) ? text : undefined;
  }

  toCode(name: string): string {
    return this.options.get(name)?.code ?? JSON.stringify(this.toLive(name));
  }

  standIn(name: string): string | undefined {
    return this.options.get(name)?.standIn;
  }
}

/** A choice that a visitor's image or video can join. */
export class PictureChoice extends Choice {}
