import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderTransitionPass } from "three/addons/postprocessing/RenderTransitionPass.js";
import { ScreenFx } from "three-screenfx";
import { type Bench, describeSize } from "./Bench.js";
import { DELTA, loop, plainGame } from "./games.js";
import type { Row } from "./Row.js";
import { createScene } from "./sceneCases.js";
import { wipeWith } from "./uses.js";

/** What the other patterns add to a plain game's frame. */
export async function* wipePatterns(bench: Bench): AsyncGenerator<Row> {
  const names = ["clock", "blinds", "diamonds", "dissolve", "mask"] as const;
  const games = names.map((name) => {
    const fx = new ScreenFx(bench.camera);
    wipeWith(() => (name === "mask" ? bench.texture : name)).turnOn(fx, bench);
    return plainGame(bench, bench.renderer, fx);
  });
  const [copy, frame, ...times] = await bench.race(plainGame(bench, bench.renderer), ...games);
  for (const [index, pattern] of names.entries()) {
    const name = `wipe, ${pattern}; plain; ${describeSize(bench.format)}`;
    yield { group: "Added to a frame", name, frame, ours: times[index] - frame, copy };
  }
}

/** Whole frames, halfway from one heavy scene to another. three's pass draws both, and needs an `OutputPass` to tone map. */
export async function* transitionRace(bench: Bench): AsyncGenerator<Row> {
  const { renderer, camera } = bench;
  const [from, to] = [createScene(8, 4), createScene(8, 4)];
  const fx = new ScreenFx(camera).addTo(renderer);
  fx.crossFade.effect.progress = 0.5;
  const frozen = loop(renderer, fx, () => {
    renderer.render(to, camera);
    fx.draw();
  });

  const peers = [[new OutputPass()], []].map((after) => {
    const pass = new RenderTransitionPass(from, camera, to, camera);
    pass.setTransition(0.5);
    pass.useTexture(false);
    const composer = new EffectComposer(renderer);
    for (const each of [pass, ...after]) composer.addPass(each);
    const dispose = (): void => {
      for (const owned of [...composer.passes, composer]) owned.dispose();
    };
    return loop(renderer, undefined, () => composer.render(DELTA), dispose);
  });

  const [copy, ours, ...times] = await bench.race(frozen, ...peers);
  const name = `a cross-fade's whole frame, heavy scene; ${describeSize(bench.format)}`;
  for (const [index, peer] of ["RenderTransitionPass and OutputPass", "RenderTransitionPass alone"].entries())
    yield { group: "Transition", name, ours, copy, peer: { name: `three's ${peer}`, ms: times[index] } };
}
