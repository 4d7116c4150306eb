import { useFrame, useThree } from "@react-three/fiber";
import { type RefObject, useLayoutEffect } from "react";
import type { Color, Vector2 } from "three";
import type { Target } from "../index.js";

const REF_PROPS = ["target", "from"] as const;

/** Options as props: the same, except that `target` and `from` may be refs. */
export type LiveProps<Options> = {
  [Key in keyof Options]: Key extends (typeof REF_PROPS)[number]
    ? Options[Key] | RefObject<Target | null>
    : Options[Key];
};

type Values = Record<string, unknown>;

/** For each object, the props that are set on it: what each was given, and what it replaced. */
const applied = /* @__PURE__ */ new WeakMap<object, Map<string, { given: unknown; initial: unknown }>>();

const isRef = (value: unknown): value is RefObject<unknown> => value instanceof Object && "current" in value;

const isLiteral = (value: unknown): value is Values => Array.isArray(value) || value?.constructor === Object;

/** Inline arrays and objects are new in each render, and must not undo what a controller has done since. */
function isSame(a: unknown, b: unknown): boolean {
  if (!isLiteral(a) || !isLiteral(b)) return Object.is(a, b);
  return Object.keys({ ...a, ...b }).every((key) => Object.is(a[key], b[key]));
}

/** Setters copy into colours and 2D vectors, so a default has to be a copy. */
function snapshot(value: unknown): unknown {
  const copied = value as (Color & Vector2) | null;
  return copied?.isColor || copied?.isVector2 ? copied.clone() : value;
}

/** A disc whose ref is empty has no place to be, so it has no size. */
function resolveTarget(props: Values): Values {
  if (isRef(props.from)) return { ...props, from: props.from.current ?? null };
  if (!isRef(props.target)) return props;
  const target = props.target.current;
  return target ? { ...props, target } : { ...props, target: null, radius: 0 };
}

/** Sets the props that changed, and puts back those that have gone. Returns whether there were any. */
function applyProps(object: { name: string }, props: Values): boolean {
  const entries = applied.get(object) ?? new Map();
  applied.set(object, entries);
  let changed = false;
  for (const key of new Set([...entries.keys(), ...Object.keys(props)])) {
    const entry = entries.get(key);
    const given = props[key];
    if (isSame(entry?.given, given)) continue;
    if (!(key in object)) throw new TypeError(`${object.name} has no prop "${key}"`);
    const initial = entry ? entry.initial : snapshot((object as Values)[key]);
    (object as Values)[key] = given === undefined ? initial : given;
    if (given === undefined) entries.delete(key);
    else entries.set(key, { given, initial });
    changed = true;
  }
  return changed;
}

/** Keeps an object's properties in step with props. `get` is called in a layout effect, so it may read a ref. */
export function useLiveProps(get: () => { name: string }, props: object = {}): void {
  const invalidate = useThree((state) => state.invalidate);
  const values = props as Values;
  useLayoutEffect(() => {
    if (applyProps(get(), resolveTarget(values))) invalidate();
  });
  // Nothing renders when a ref is filled or emptied.
  useFrame(() => {
    for (const name of REF_PROPS) {
      const ref = values[name];
      if (isRef(ref) && (ref.current ?? null) !== applied.get(get())?.get(name)?.given)
        applyProps(get(), resolveTarget(values));
    }
  });
}
