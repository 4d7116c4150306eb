import { useFrame, useThree } from "@react-three/fiber";
import { EffectComposerContext } from "@react-three/postprocessing";
import type { EffectComposer } from "postprocessing";
import { type ContextType, type RefObject, useInsertionEffect, useLayoutEffect, useRef } from "react";
import type { GameClock, ScreenFxPass } from "../index.js";
import { use } from "./use.js";

/** The passes whose components show. One that `<Activity>` or `<Suspense>` hides stays in the composer. */
export const shownPasses = /* @__PURE__ */ new WeakSet<object>();

function useComposer(name: string): ContextType<typeof EffectComposerContext> {
  const context = use(EffectComposerContext);
  if (!context) throw new Error(`${name} must be inside an <EffectComposer> from @react-three/postprocessing`);
  if (!context.requestRebuild) throw new Error(`${name} needs @react-three/postprocessing 3.2.2 or later`);
  return context;
}

interface PassSettings {
  warmUp: boolean;
  /** `<EffectComposer>` renders in real time. This puts it on the game's. */
  clock?: GameClock;
  /** Runs before each frame, and returns whether the pass's effects have changed. */
  arrange?(composer: EffectComposer): boolean;
}

/** Looks after a pass that the caller renders as a `<primitive>`. Returns a ref that is true in a warm-up's frame. */
export function usePass(pass: ScreenFxPass, { warmUp, clock, arrange }: PassSettings): RefObject<boolean> {
  const { composer, camera, requestRebuild } = useComposer(pass.name);
  const invalidate = useThree((state) => state.invalidate);
  const canvas = useThree((state) => state.gl.domElement);
  const warmed = useRef<ScreenFxPass>(null);
  const stalled = useRef(false);
  const seen = useRef<ScreenFxPass>(null);

  // The only kind of effect that runs while the component is hidden.
  useInsertionEffect(() => {
    if (shownPasses.has(pass)) return;
    pass.link(composer, clock).bypass = true;
  }, [pass, composer, clock]);

  useLayoutEffect(() => {
    if (shownPasses.has(pass)) throw new Error("ScreenFx is mounted twice: each needs its own <ScreenFxProvider>");
    shownPasses.add(pass);
    pass.bypass = false;
    return () => {
      shownPasses.delete(pass);
      pass.bypass = pass.enabled = true;
    };
  }, [pass]);

  useLayoutEffect(() => {
    const redraw = (): void => invalidate();
    pass.link(composer, clock).mainCamera = camera;
    canvas.addEventListener("webglcontextrestored", redraw);
    // The composer looks for passes only when it renders, which a component between us does not make it do.
    requestRebuild();
    redraw();
    return () => {
      canvas.removeEventListener("webglcontextrestored", redraw);
      requestRebuild();
    };
  }, [pass, composer, clock, camera, canvas, invalidate, requestRebuild]);

  useFrame(() => {
    stalled.current = false;
    const isFirstFrame = seen.current !== pass;
    seen.current = pass;
    if (!composer.passes.includes(pass)) {
      if (isFirstFrame) throw new Error(`${pass.name} is a pass: it cannot go in a <group> or an <EffectGroup>`);
      // Between an old composer and its successor.
      return;
    }
    if (arrange?.(composer)) warmed.current = null;
    if (!pass.enabled) return;
    if (warmUp && warmed.current !== pass) {
      warmed.current = pass;
      stalled.current = true;
      // It draws between frames, though the composer may be turned off.
      pass.warmUp().then(() => invalidate());
    }
    if (pass.moving) invalidate();
  });
  return stalled;
}
