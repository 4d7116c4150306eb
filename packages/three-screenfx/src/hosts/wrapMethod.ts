// biome-ignore lint/suspicious/noExplicitAny: only `any` lets a type stand for every function.
type Method = (...args: any[]) => unknown;

/** Our wrappers that have been undone under a later one, and what each stood for. */
const undone = /* @__PURE__ */ new WeakMap<Method, Method>();

/**
 * Replaces a method of one object, where a library has no hook. Returns the function that undoes that. Under a later
 * wrapper it has to stay, and then only passes calls on.
 */
export function wrapMethod<Name extends string, Owner extends Record<Name, Method>>(
  owner: Owner,
  name: Name,
  wrap: (original: Owner[Name]) => Owner[Name],
): () => void {
  const original = owner[name];
  const bound = original.bind(owner) as Owner[Name];
  let current = wrap(bound);
  // No method that we wrap takes more arguments, and a rest parameter would make garbage in each frame.
  const wrapper: Method = (a, b, c, d, e) => current(a, b, c, d, e);
  owner[name] = wrapper as Owner[Name];
  return () => {
    current = bound;
    undone.set(wrapper, original);
    while (undone.has(owner[name])) owner[name] = undone.get(owner[name]) as Owner[Name];
  };
}
