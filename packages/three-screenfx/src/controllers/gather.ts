import type { Numbers } from "./Controller.js";

/** One object for numbers that live on several. Each name reads and writes the member of that name on its holder. */
export function gather(holders: Record<string, object>): Numbers {
  const numbers: Numbers = {};
  for (const [name, holder] of Object.entries(holders)) {
    Object.defineProperty(numbers, name, {
      get: () => Reflect.get(holder, name),
      set: (value) => Reflect.set(holder, name, value),
      enumerable: true,
    });
  }
  return numbers;
}
