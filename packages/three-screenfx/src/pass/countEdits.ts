import type { Copied } from "../core/StageEffect.js";

const lastSeen = /* @__PURE__ */ new WeakMap<Copied, Copied>();

/** How many of these vectors and colours differ from when they were last counted. */
export function countEdits(values: readonly Copied[]): number {
  let count = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (lastSeen.get(value)?.equals(value as never)) continue;
    lastSeen.set(value, value.clone());
    count++;
  }
  return count;
}
