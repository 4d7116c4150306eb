import { useThree } from "@react-three/fiber";
import type { EffectComposer } from "postprocessing";
import { type RefObject, useLayoutEffect, useRef } from "react";
import type { Camera } from "three";
import type { GameClock, ScreenFxPass } from "../index.js";

/** The passes whose components show. One that `<Activity>` or `<Suspense>` hides stays in its composer. */
export const shownPasses = /* @__PURE__ */ new WeakSet<object>();

/** What every component that draws takes. */
export interface DrawProps {
  /** Whether to compile the shaders on mounting, so that the first use does not stutter. @defaultValue true */
  warmUp?: boolean;
  /**
   * Outside a composer, the `useFrame` priority at which the effects are drawn. What your game renders at a higher
   * priority stays sharp.
   * @defaultValue after everything else
   */
  renderPriority?: number;
}

export interface PassSettings extends DrawProps {
  pass: ScreenFxPass;
  /** Frames come in real time. This puts the effects on the game's. */
  clock?: GameClock;
  /** Set to true in a warm-up's frame, and to false in any other. */
  stalled?: RefObject<boolean>;
  /** In a composer, runs before each frame, and returns whether the pass's effects have changed. */
  arrange?(composer: EffectComposer): boolean;
}

/** What a pass needs wherever it draws. Returns a function to call in each frame, saying if its effects have changed. */
export function usePass({ pass, warmUp = true, stalled }: PassSettings, camera: Camera): (isNew?: boolean) => void {
  const invalidate = useThree((state) => state.invalidate);
  const canvas = useThree((state) => state.gl.domElement);
  const warmed = useRef<ScreenFxPass>(null);

  useLayoutEffect(() => {
    if (shownPasses.has(pass)) throw new Error("ScreenFx is mounted twice: each needs its own <ScreenFxProvider>");
    shownPasses.add(pass);
    pass.bypass = false;
    return () => {
      shownPasses.delete(pass);
      pass.bypass = pass.enabled = true;
      invalidate();
    };
  }, [pass, invalidate]);

  useLayoutEffect(() => {
    const redraw = (): void => invalidate();
    pass.mainCamera = camera;
    canvas.addEventListener("webglcontextrestored", redraw);
    redraw();
    return () => canvas.removeEventListener("webglcontextrestored", redraw);
  }, [pass, camera, canvas, invalidate]);

  return (isNew) => {
    const startsWarmUp = pass.enabled && warmUp && (isNew === true || warmed.current !== pass);
    if (stalled) stalled.current = startsWarmUp;
    if (startsWarmUp) {
      warmed.current = pass;
      // It draws between frames, though the composer may be turned off.
      pass.warmUp().then(() => invalidate());
    }
    if (pass.enabled && pass.moving) invalidate();
  };
}
