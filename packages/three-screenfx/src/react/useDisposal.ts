import { useEffect } from "react";

const mounted = /* @__PURE__ */ new WeakSet<object>();

/**
 * Disposes an object once its component has really gone. StrictMode's trial unmount does not count: it would
 * interrupt commands that other components gave earlier, and that they will not give again.
 */
export function useDisposal(object: { name: string; dispose(): void }): void {
  useEffect(() => {
    if (mounted.has(object)) throw new Error(`${object.name} is mounted twice: each needs its own <ScreenFxProvider>`);
    mounted.add(object);
    return () => {
      mounted.delete(object);
      queueMicrotask(() => mounted.has(object) || object.dispose());
    };
  }, [object]);
}
