import type { Color, ColorRepresentation } from "three";
import { type Named, refuse } from "../core/checks.js";
import type { Properties } from "../core/properties.js";
import type { StageEffect } from "../core/StageEffect.js";

/** Properties that a controller drives, or that say where the effect is and not how it looks. */
const NOT_LOOK = ["progress", "camera", "center", "target", "radius", "worldRadius"] as const;

type NotLook = (typeof NOT_LOOK)[number] | keyof StageEffect | "placement" | "freeze";

/** The options of an effect that a command takes too, for that run. */
export type LookOf<Driven> = {
  [Name in keyof Driven as Exclude<Name, NotLook>]?: Name extends "color" ? ColorRepresentation : Driven[Name];
};

type Values = Record<string, unknown>;

/** Colours and vectors are changed in place, so they are copied and compared by value. */
const isMutable = (value: unknown): value is Color => typeof (value as Color)?.equals === "function";
const copyOf = (value: unknown): unknown => (isMutable(value) ? value.clone() : value);
const isSame = (a: unknown, b: unknown): boolean => (isMutable(a) && isMutable(b) ? a.equals(b) : a === b);

/** Returns a checked copy of the values that a `to` command is given. It throws for a name outside `names`. */
export function checkGoals(owner: Named, effect: object, names: string[], goals: object): Values {
  const expected = `an object with any of ${names.join(", ")}`;
  if (typeof goals !== "object" || !goals || Array.isArray(goals)) refuse(owner, "to(goals)", expected, goals);
  const unknown = Object.keys(goals).find((name) => !names.includes(name));
  if (unknown) throw new TypeError(`${owner.name}.to cannot tween "${unknown}", only ${names.join(", ")}`);
  return new Overrides(owner, effect, names).check(goals);
}

/** Sets an effect's properties from a command's options, and puts them back when the run is over. */
export class Overrides {
  /** The options that it takes. */
  readonly names: string[];
  readonly #effect: Values;
  readonly #properties: Properties;
  readonly #applied = new Map<string, { before: unknown; now: unknown }>();

  constructor(
    readonly owner: Named,
    effect: object,
    names?: string[],
  ) {
    this.#effect = effect as Values;
    this.#properties = (effect.constructor as { properties?: Properties } | undefined)?.properties ?? {};
    this.names = names ?? Object.keys(this.#properties).filter((name) => !NOT_LOOK.includes(name as never));
  }

  get isApplied(): boolean {
    return this.#applied.size > 0;
  }

  /** Returns a checked copy of those of `options` that it takes, or throws. */
  check(options: object): Values {
    const given = this.names.map((name) => [name, (options as Values | null)?.[name]] as const);
    return Object.fromEntries(
      given.flatMap(([name, value]) =>
        value === undefined ? [] : [[name, copyOf(this.#properties[name].check(this.owner, name, value))]],
      ),
    );
  }

  /** The names of the checked options that would change the effect. */
  findChanges(values: Values): string[] {
    return Object.keys(values).filter((name) => !isSame(values[name], this.#effect[name]));
  }

  apply(values: Values): void {
    for (const [name, now] of Object.entries(values)) {
      const { before } = this.#applied.get(name) ?? { before: copyOf(this.#effect[name]) };
      this.#applied.set(name, { before, now });
      this.#effect[name] = now;
    }
  }

  /** Notes that the controller has itself moved a property on. */
  follow(name: string): void {
    const entry = this.#applied.get(name);
    if (entry) entry.now = this.#effect[name];
  }

  /** A property that the game has set meanwhile keeps its new value. */
  restore(): void {
    for (const [name, { before, now }] of this.#applied)
      if (isSame(now, this.#effect[name])) this.#effect[name] = before;
    this.#applied.clear();
  }
}
