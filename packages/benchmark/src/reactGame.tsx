import { advance, createRoot, extend } from "@react-three/fiber";
import { EffectComposer, ToneMapping } from "@react-three/postprocessing";
import { ToneMappingMode } from "postprocessing";
import { Group } from "three";
import type { ScreenFx as Pack } from "three-screenfx";
import { ScreenFx, ScreenFxProvider } from "three-screenfx/react";
import type { Bench, Contender } from "./Bench.js";
import { createScene, DELTA } from "./games.js";

/** A game of React Three Fiber's, with or without a composer. Each takes a canvas of its own. */
export async function reactGame(bench: Bench, hasComposer: boolean, fx?: Pack): Promise<Contender> {
  const { width, height } = bench.format;
  extend({ Group });
  const root = createRoot(document.createElement("canvas"));
  const size = { width, height, top: 0, left: 0 };
  const gl = { antialias: false, alpha: false };
  // React Three Fiber would fit the shared camera to this canvas.
  const camera = Object.assign(bench.camera.clone(), { manual: true });
  await root.configure({ gl, frameloop: "never", dpr: 1, size, scene: createScene(bench), camera });
  const pack = fx && (
    <ScreenFxProvider value={fx}>
      <ScreenFx warmUp={false} />
    </ScreenFxProvider>
  );
  const composer = (
    <EffectComposer multisampling={0}>
      <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
      {pack}
    </EffectComposer>
  );
  const store = root.render(hasComposer ? composer : pack);
  // The composer mounts in several steps.
  for (let turn = 0; turn < 20; turn++) await bench.breathe();
  let time = 0;
  const render = (): void => {
    time += DELTA;
    advance(time, true, store.getState());
  };
  return { renderer: store.getState().gl, render, dispose: () => root.unmount() };
}
