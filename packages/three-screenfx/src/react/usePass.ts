import { useFrame, useThree } from "@react-three/fiber";
import { EffectComposerContext } from "@react-three/postprocessing";
import type { EffectComposer } from "postprocessing";
import { type ContextType, use, useEffect, useLayoutEffect, useRef } from "react";
import type { ScreenFxPass } from "../index.js";
import { clockOf } from "./composerClock.js";

const UNDONE = { link: null as EffectComposer | null, warmUp: false };

export function useComposer(name: string): ContextType<typeof EffectComposerContext> {
  const context = use(EffectComposerContext);
  if (!context) throw new Error(`${name} must be inside an <EffectComposer> from @react-three/postprocessing`);
  return context;
}

/**
 * Looks after a pass that the caller renders as a `<primitive>`. `arrange` runs before each frame and returns
 * whether the pass's programs have changed. Returns a ref that is true from a warm-up until the next frame.
 */
export function usePass(pass: ScreenFxPass, warmUp: boolean, arrange?: (composer: EffectComposer) => boolean) {
  const { composer, camera, requestRebuild } = useComposer(pass.name);
  const invalidate = useThree((state) => state.invalidate);
  const canvas = useThree((state) => state.gl.domElement);
  const done = useRef({ ...UNDONE }).current;
  const stalled = useRef(false);
  const seen = useRef<ScreenFxPass>(null);

  useLayoutEffect(() => {
    const redraw = (): void => invalidate();
    pass.mainCamera = camera;
    canvas.addEventListener("webglcontextrestored", redraw);
    // The composer looks for passes only when it renders, which a component between us does not make it do.
    requestRebuild();
    redraw();
    return () => {
      canvas.removeEventListener("webglcontextrestored", redraw);
      requestRebuild();
    };
  }, [pass, camera, canvas, invalidate, requestRebuild]);

  // Disposing the pass undoes both.
  useEffect(() => () => void Object.assign(done, UNDONE), [pass, done]);

  useFrame(() => {
    stalled.current = false;
    const isFirstFrame = seen.current !== pass;
    seen.current = pass;
    if (!composer.passes.includes(pass)) {
      if (isFirstFrame) throw new Error(`${pass.name} is a pass: it cannot go in a <group> or an <EffectGroup>`);
      // Between an old composer and its successor.
      return;
    }
    if (arrange?.(composer)) Object.assign(done, UNDONE);
    if (!pass.enabled) return;
    if (done.link !== composer) pass.link(composer);
    done.link = composer;
    if (warmUp && !done.warmUp) {
      done.warmUp = stalled.current = true;
      pass.warmUp();
    }
    if (pass.moving && !clockOf(composer).pause?.paused) invalidate();
  });
  return stalled;
}
