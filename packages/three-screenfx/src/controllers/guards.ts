// JavaScript lets these slips pass in silence, or with an error that does not say what to write.
import type { Named } from "../core/checks.js";

function membersOf(object: object): [string, PropertyDescriptor][] {
  const prototype = Object.getPrototypeOf(object);
  if (!prototype || prototype === Object.prototype) return [];
  return [...Object.entries(Object.getOwnPropertyDescriptors(prototype)), ...membersOf(prototype)];
}

/** Lets every method be handed on by itself, as in `button.onclick = fx.pause.resume`. */
export function bindMethods(object: object): void {
  for (const [name, { value }] of membersOf(object)) {
    if (typeof value !== "function" || name === "constructor" || Object.hasOwn(object, name)) continue;
    Object.defineProperty(object, name, { value: value.bind(object), writable: true, configurable: true });
  }
}

/** Makes it an error to use on `owner` an option that belongs on one of `parts`, which are keyed by how to write them. */
export function refuseMisplaced(owner: Named, parts: Record<string, object>): void {
  const paths = new Map<string, string[]>();
  for (const [path, part] of Object.entries(parts)) {
    for (const [name, { set }] of membersOf(part)) {
      if (set && !(name in owner)) paths.set(name, [...(paths.get(name) ?? []), `${path}.${name}`]);
    }
  }
  for (const [name, places] of paths) {
    const refuse = (): never => {
      throw new TypeError(`${owner.name} has no option "${name}": set ${[...new Set(places)].join(" or ")}`);
    };
    Object.defineProperty(owner, name, { get: refuse, set: refuse, configurable: true });
  }
}
