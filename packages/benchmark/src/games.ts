import {
  type Effect,
  EffectComposer,
  EffectPass,
  type Pass,
  RenderPass,
  ToneMappingEffect,
  ToneMappingMode,
} from "postprocessing";
import {
  ACESFilmicToneMapping,
  DirectionalLight,
  HalfFloatType,
  IcosahedronGeometry,
  Mesh,
  MeshStandardMaterial,
  NoToneMapping,
  Scene,
  type WebGLRenderer,
} from "three";
import { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass as ThreeRenderPass } from "three/addons/postprocessing/RenderPass.js";
import type { ScreenFx } from "three-screenfx";
import type { Bench, Contender } from "./Bench.js";

export const DELTA = 1 / 60;

/** Sets a game up, with the pack in it if one is given. Its `render` is one whole turn of the game's loop. */
export type Game = (bench: Bench, fx?: ScreenFx) => Contender | Promise<Contender>;

/** What a user of postprocessing would add: effects to merge into the tone mapping pass, and passes after that. */
export interface HostEffects {
  effects?: Effect[];
  passes?: Pass[];
}

/** A light scene, so that what an effect adds shows: a picture and one lit mesh. */
export function createScene({ texture }: Bench): Scene {
  const ball = new Mesh(new IcosahedronGeometry(0.5, 3), new MeshStandardMaterial()).translateZ(-4);
  return Object.assign(new Scene().add(ball, new DirectionalLight(0xffffff, 3).translateZ(1)), { background: texture });
}

/** Contenders share renderers, so each sets what it needs for the length of its frame. */
export function loop(
  renderer: WebGLRenderer,
  fx: ScreenFx | undefined,
  draw: () => void,
  dispose?: () => void,
): Contender {
  return {
    renderer,
    render() {
      renderer.toneMapping = ACESFilmicToneMapping;
      renderer.autoClear = true;
      fx?.update(DELTA);
      draw();
      renderer.toneMapping = NoToneMapping;
      renderer.autoClear = false;
    },
    dispose() {
      fx?.dispose();
      dispose?.();
    },
  };
}

export function plainGame(bench: Bench, renderer: WebGLRenderer, fx?: ScreenFx): Contender {
  const scene = createScene(bench);
  fx?.addTo(renderer);
  return loop(renderer, fx, () => {
    renderer.render(scene, bench.camera);
    fx?.draw();
  });
}

/** postprocessing's composer, half float, with a tone mapping pass. */
export function composerGame(
  bench: Bench,
  renderer: WebGLRenderer,
  multisampling: number,
  added?: ScreenFx | HostEffects,
): Contender {
  const { camera } = bench;
  const fx = added && "pass" in added ? added : undefined;
  const { effects = [], passes = [] } = fx ? {} : ((added ?? {}) as HostEffects);
  const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType, multisampling });
  const grading = new EffectPass(camera, new ToneMappingEffect({ mode: ToneMappingMode.ACES_FILMIC }), ...effects);
  for (const pass of [new RenderPass(createScene(bench), camera), grading, ...passes]) composer.addPass(pass);
  fx?.addTo(composer);
  const draw = (): void => {
    renderer.autoClear = false;
    composer.render(DELTA);
  };
  return loop(renderer, fx, draw, () => composer.dispose());
}

export function threeComposerGame(bench: Bench, fx?: ScreenFx): Contender {
  const composer = new ThreeComposer(bench.renderer);
  composer.addPass(new ThreeRenderPass(createScene(bench), bench.camera));
  composer.addPass(new OutputPass());
  fx?.addTo(composer);
  return loop(
    bench.renderer,
    fx,
    () => composer.render(DELTA),
    () => composer.dispose(),
  );
}
