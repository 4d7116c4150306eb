import { type EffectComposer, EffectPass, RenderPass, ToneMappingEffect } from "postprocessing";
import { IcosahedronGeometry, Mesh, MeshStandardMaterial, PlaneGeometry, PointLight, Scene } from "three";
import { PortalEffect, ScreenFx, ScreenFxPass } from "three-screenfx";
import type { Bench } from "./Bench.js";
import { compare } from "./effectCases.js";
import type { Row } from "./Row.js";

/** A lit ball before `layers` see-through walls that each fill the view. */
function createScene(layers: number, lights: number): Scene {
  const scene = new Scene();
  const wall = new MeshStandardMaterial({ transparent: true, opacity: 0.5 });
  scene.add(new Mesh(new IcosahedronGeometry(1, 3), new MeshStandardMaterial()).translateZ(-4));
  for (let layer = 0; layer < layers; layer++)
    scene.add(new Mesh(new PlaneGeometry(99, 99), wall).translateZ(-6 - layer));
  for (let light = 0; light < lights; light++) scene.add(new PointLight(0xffffff, 9).translateX(light - 2));
  return scene;
}

export async function* livePortal(bench: Bench): AsyncGenerator<Row> {
  const { camera } = bench;
  const scene = createScene(3, 4);
  const ours = bench.composer([new ScreenFxPass(camera, new PortalEffect({ radius: 0.267, source: { scene } }))]);
  yield compare(
    bench,
    "Portal",
    "a live scene",
    ours,
    "that scene in full",
    bench.composer([new RenderPass(scene, camera)]),
  );
}

/** One turn of a game's loop. */
const gameFrame = (fx: ScreenFx, composer: EffectComposer) => (): void => {
  fx.update(1 / 60);
  composer.render(1 / 60);
};

/** A light scene, so that whatever the idle pack adds shows. */
export async function* idle(bench: Bench): AsyncGenerator<Row> {
  const { camera } = bench;
  const scene = createScene(0, 1);
  const fx = new ScreenFx(camera);
  const passes = (): [RenderPass, EffectPass] => [
    new RenderPass(scene, camera),
    new EffectPass(camera, new ToneMappingEffect()),
  ];
  const composer = bench.composer(passes(), (it) => fx.addTo(it));
  const render = gameFrame(fx, composer);
  const ours = { render, dispose: () => composer.dispose() };
  yield compare(bench, "Idle", "a whole frame with the pack", ours, "without it", bench.composer(passes()));
}

/** Times of our own JavaScript, which no copy bounds. */
export async function* onTheCpu(bench: Bench): AsyncGenerator<Row> {
  const [copy] = await bench.race();
  const fx = new ScreenFx(bench.camera);
  const drawsNothing = Object.assign(new EffectPass(), { render: (): void => {} });
  const composer = bench.composer([drawsNothing], (it) => fx.addTo(it));

  const render = gameFrame(fx, composer);
  yield { group: "CPU", name: "an idle frame", ours: bench.timeBlock({ render }, 20_000), copy };
  composer.dispose();
}
