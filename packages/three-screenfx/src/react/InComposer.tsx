import { useFrame } from "@react-three/fiber";
import { type ReactNode, useInsertionEffect, useLayoutEffect, useRef } from "react";
import type { ComposerState } from "./composer.js";
import { type PassSettings, shownPasses, usePass } from "./usePass.js";

/** Puts a pass in the enclosing `<EffectComposer>`. */
export function InComposer({ state, ...settings }: PassSettings & { state: ComposerState }): ReactNode {
  const { composer, camera, requestRebuild } = state;
  const { pass, clock, arrange } = settings;
  if (!requestRebuild) throw new Error(`${pass.name} needs @react-three/postprocessing 3.2.2 or later`);

  // The only kind of effect that runs while the component is hidden.
  useInsertionEffect(() => {
    if (shownPasses.has(pass)) return;
    pass.link(composer, clock).bypass = true;
  }, [pass, composer, clock]);

  const runFrame = usePass(settings, camera);

  useLayoutEffect(() => {
    pass.link(composer, clock);
    // The composer looks for passes only when it renders, which a component between us does not make it do.
    requestRebuild();
    return requestRebuild;
  }, [pass, composer, clock, requestRebuild]);

  const seen = useRef<object>(null);
  useFrame(() => {
    const isNew = seen.current !== pass;
    seen.current = pass;
    if (composer.passes.includes(pass)) runFrame(arrange?.(composer));
    // Otherwise it is between an old composer and its successor.
    else if (isNew) throw new Error(`${pass.name} is a pass: it cannot go in a <group> or an <EffectGroup>`);
  });
  return <primitive object={pass} />;
}
