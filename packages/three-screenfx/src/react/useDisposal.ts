import { useInsertionEffect } from "react";

/** How many mounted components hold each object. */
const holders = /* @__PURE__ */ new WeakMap<object, number>();

/**
 * Disposes an object once its last component has really gone. StrictMode's trial unmount and hiding by `<Activity>`
 * do not count: they would interrupt commands that other components will not give again.
 */
export function useDisposal(object: { dispose(): void }): void {
  useInsertionEffect(() => {
    const count = (change: number): unknown => holders.set(object, (holders.get(object) ?? 0) + change);
    count(1);
    return () => {
      count(-1);
      queueMicrotask(() => holders.get(object) || object.dispose());
    };
  }, [object]);
}
