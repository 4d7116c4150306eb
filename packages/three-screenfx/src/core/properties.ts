// Turns declared properties into accessors, option types and change tracking.
import type { Color, ColorRepresentation, Vector2 } from "three";
import type { Named, Vector2Input } from "./checks.js";
import type { Property } from "./property.js";

/** Properties by name. The comment on each is what an editor shows for the property, its option and its React prop. */
export type Properties = Record<string, Property>;

/** The options that set these properties. */
export type OptionsOf<Declared extends Properties> = {
  -readonly [Name in keyof Declared]?: Parameters<Declared[Name]["check"]>[2];
};

/** A mapped type cannot let a setter take more than its getter gives, so the names that need this are written out. */
interface WideSetters {
  color: { get color(): Color; set color(value: ColorRepresentation) };
  center: { get center(): Vector2; set center(value: Vector2Input) };
  edgeColor: { get edgeColor(): Color; set edgeColor(value: ColorRepresentation) };
  flow: { get flow(): Vector2; set flow(value: Vector2Input) };
  lean: { get lean(): Vector2; set lean(value: Vector2Input) };
  offset: { get offset(): Vector2; set offset(value: Vector2Input) };
  tint: { get tint(): Color; set tint(value: ColorRepresentation) };
}

type ValueOf<One extends Property> = ReturnType<One["check"]>;

type WideNames<Declared extends Properties> = {
  [Name in keyof Declared & keyof WideSetters]: ValueOf<Declared[Name]> extends Color | Vector2 ? Name : never;
}[keyof Declared & keyof WideSetters];

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The members that these properties add to a class. */
export type AccessorsOf<Declared extends Properties> = {
  -readonly [Name in keyof Declared]: Name extends WideNames<Declared> ? unknown : ValueOf<Declared[Name]>;
} & Intersection<WideSetters[WideNames<Declared>]>;

type VectorOrColor = Color & Vector2;

/** One property's value on one object. It has the shape of a uniform, so a shader can read it as it is. */
export interface StoredValue {
  value: unknown;
  /** What a vector or colour was when last polled. A change made in place, as by GSAP, reaches no setter. */
  polled: VectorOrColor | null;
}

/** What `withProperties` keeps on each object. */
export interface PropertyOwner extends Named {
  /** @internal */
  readonly storedValues: StoredValue[];
  /** Whether a setter has changed a value since the last poll. @internal */
  hasChanged: boolean;
  /** Called after a setter has changed a value. */
  onPropertyChange?(name: string): void;
}

// biome-ignore lint/suspicious/noExplicitAny: TypeScript knows a mixin's constructor by this very signature.
type Class<Instance> = abstract new (...args: any[]) => Instance;

function storeInitial(owner: Named, name: string, { kind, initial, initialFor, check }: Property): StoredValue {
  if (initialFor) return { value: undefined, polled: null };
  if (kind !== "vector" && kind !== "color") return { value: initial, polled: null };
  const value = check(owner, name, initial) as VectorOrColor;
  return { value: value.clone(), polled: value.clone() };
}

function defineAccessors(prototype: object, name: string, index: number, { initialFor, check }: Property): void {
  Object.defineProperty(prototype, name, {
    get(this: PropertyOwner) {
      const { value } = this.storedValues[index];
      return value === undefined ? initialFor?.(this) : value;
    },
    set(this: PropertyOwner, input: unknown) {
      const stored = this.storedValues[index];
      const value = check(this, name, input);
      if (stored.polled ? (stored.value as VectorOrColor).equals(value as VectorOrColor) : stored.value === value)
        return;
      if (stored.polled) (stored.value as VectorOrColor).copy(value as VectorOrColor);
      else stored.value = value;
      this.hasChanged = true;
      this.onPropertyChange?.(name);
    },
  });
}

/** A class with declared properties. Declaration files keep their comments only while this type has a name. */
export type WithProperties<Base, Declared extends Properties> = Base &
  Class<AccessorsOf<Declared> & PropertyOwner> & { readonly properties: Declared };

/** A subclass of `Base` that has these properties too. Its static `properties` lists them all, inherited ones first. */
export function withProperties<Base extends Class<object>, Declared extends Properties>(
  Base: Base,
  declared: Declared,
): WithProperties<Base, Declared> {
  const all = { ...(Base as { properties?: Properties }).properties, ...declared };
  const names = Object.keys(all);
  const own = Object.entries(declared).map(([name, property]) => ({ name, property, index: names.indexOf(name) }));

  abstract class Subclass extends (Base as Class<object> as Class<PropertyOwner>) {
    static readonly properties = all;
    override readonly storedValues: StoredValue[] = (this as PropertyOwner).storedValues ?? [];
    override hasChanged = false;

    constructor(...args: unknown[]) {
      super(...args);
      for (const { name, property, index } of own) this.storedValues[index] = storeInitial(this, name, property);
    }
  }
  for (const { name, property, index } of own) defineAccessors(Subclass.prototype, name, index, property);
  return Subclass as never;
}

/** A group of properties and some more. Unlike a spread, this keeps the group's comments in a declaration file. */
export function extend<Group extends Properties, Own extends Properties>(group: Group, own: Own): Group & Own {
  return { ...group, ...own };
}

/** Whether any property has changed since the last call, through its setter or in place. */
export function pollChanges(owner: PropertyOwner): boolean {
  const { storedValues } = owner;
  let changed = owner.hasChanged;
  if (changed) owner.hasChanged = false;
  for (let index = 0; index < storedValues.length; index++) {
    const stored = storedValues[index];
    if (!stored.polled || stored.polled.equals(stored.value as VectorOrColor)) continue;
    stored.polled.copy(stored.value as VectorOrColor);
    changed = true;
  }
  return changed;
}
