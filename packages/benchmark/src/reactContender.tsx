import { advance, createRoot, extend } from "@react-three/fiber";
import { EffectComposer } from "@react-three/postprocessing";
import { type EffectComposer as Composer, LambdaPass, type Pass } from "postprocessing";
import { Group, HalfFloatType, UnsignedByteType } from "three";
import { ScreenFx as Pack } from "three-screenfx";
import { ScreenFx, ScreenFxProvider } from "three-screenfx/react";
import type { Bench, Contender } from "./Bench.js";

const roots = new WeakMap<Bench, ReturnType<typeof createRoot>>();
let mounts = 0;

const drawsNoScene = (): Pass => new LambdaPass(() => {});

/** Mounts `<ScreenFx>` on the bench's renderer. */
export async function mountInReact(bench: Bench): Promise<Contender & { fx: Pack }> {
  const { renderer, format } = bench;
  const { width, height, halfFloat, samples = 0 } = format;
  extend({ Group });
  const root = roots.get(bench) ?? createRoot(renderer.domElement);
  roots.set(bench, root);
  await root.configure({ gl: renderer, frameloop: "never", dpr: 1, size: { width, height, top: 0, left: 0 } });
  const composer: { current: Composer | null } = { current: null };
  const fx = new Pack();
  const store = root.render(
    <EffectComposer
      key={mounts++}
      ref={composer}
      renderPass={drawsNoScene}
      multisampling={samples}
      frameBufferType={halfFloat ? HalfFloatType : UnsignedByteType}
    >
      <ScreenFxProvider value={fx}>
        <ScreenFx warmUp={false} />
      </ScreenFxProvider>
    </EffectComposer>,
  );
  while (!composer.current?.passes.includes(fx.pass)) await bench.breathe();
  const render = (): void => advance(0, false, store.getState());
  render();
  bench.fill(composer.current.inputBuffer);
  // Unmounting the root would lose the context that the bench goes on using.
  return { fx, render, dispose: () => void root.render(null) };
}
