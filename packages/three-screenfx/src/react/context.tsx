import { context as canvasContext } from "@react-three/fiber";
import { createContext, type ReactNode, useCallback, useState, useSyncExternalStore } from "react";
import { ScreenFx } from "../index.js";
import { use } from "./use.js";

const ProvidedFx = /* @__PURE__ */ createContext<ScreenFx | null>(null);

/** Keyed by renderer, which a canvas shares with every `createPortal` in it. */
const canvasFx = /* @__PURE__ */ new WeakMap<object, ScreenFx>();

/** The props of `<ScreenFxProvider>`. */
export interface ScreenFxProviderProps {
  /** Your own instance, for code outside React to command too. @defaultValue a new one */
  value?: ScreenFx;
  /** The `<Canvas>`, and any menus beside it. */
  children?: ReactNode;
}

/** Goes around a `<Canvas>` and the menus beside it, so that both get the same `useScreenFx()`. */
export function ScreenFxProvider({ value, children }: ScreenFxProviderProps): ReactNode {
  const [fx, setFx] = useState(() => value ?? new ScreenFx());
  if (value !== undefined && !(value instanceof ScreenFx)) {
    throw new TypeError(`ScreenFxProvider.value must be a ScreenFx, got ${value}`);
  }
  if (value && value !== fx) setFx(value);
  return <ProvidedFx value={fx}>{children}</ProvidedFx>;
}

/** The `ScreenFx` that `<ScreenFx>` draws. It works anywhere in the `<Canvas>`, or in a `<ScreenFxProvider>`. */
export function useScreenFx(): ScreenFx {
  const provided = use(ProvidedFx);
  if (provided) return provided;
  const renderer = use(canvasContext)?.getState().gl;
  if (!renderer) throw new Error("useScreenFx is outside a <Canvas>: put a <ScreenFxProvider> around both");
  const fx = canvasFx.get(renderer) ?? new ScreenFx();
  canvasFx.set(renderer, fx);
  return fx;
}

/** Whether the game is paused. The component renders again when that changes. */
export function usePaused(): boolean {
  const { pause } = useScreenFx();
  const subscribe = useCallback(
    (notify: () => void) => {
      pause.addEventListener("change", notify);
      return () => pause.removeEventListener("change", notify);
    },
    [pause],
  );
  const isPaused = (): boolean => pause.paused;
  return useSyncExternalStore(subscribe, isPaused, isPaused);
}
