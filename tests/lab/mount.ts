import { type EffectComposer, EffectPass } from "postprocessing";
import type { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { ShaderPass } from "three/addons/postprocessing/ShaderPass.js";
import { CopyShader } from "three/addons/shaders/CopyShader.js";
import { ScreenFxPass, type StageEffect, toThreePass } from "three-screenfx";
import { WAYS } from "../support/ways.js";
import { createRig, type RigOptions } from "./rig.js";

/**
 * A rig for one of the `WAYS`. Its `mount` takes a `ScreenFxPass`, or effects to make one of, and returns the pass.
 * By way of "EffectPass", each of the pass's effects gets an `EffectPass` of its own.
 */
export function rigFor(way: string, options?: RigOptions) {
  const { composer: kind, output } = WAYS[way];
  const rig = createRig({ ...options, composer: kind });
  const { renderer, camera } = rig;
  // Each test knows which composer its way has.
  const composer = rig.composer as EffectComposer & ThreeComposer;
  if (output) composer.addPass(kind === "host" ? new EffectPass(camera) : new OutputPass());
  if (way === "canvas of setEffects") renderer.setEffects([new ShaderPass(CopyShader)]);
  const index = output === "later" ? 1 : undefined;

  function mount(pass: ScreenFxPass): ScreenFxPass;
  function mount<Effects extends StageEffect[]>(...effects: Effects): { effects: Effects } & ScreenFxPass;
  function mount(...given) {
    const pass = given[0] instanceof ScreenFxPass ? given[0] : new ScreenFxPass(camera, ...given);
    if (way === "EffectPass") for (const effect of pass.effects) rig.add(way, effect);
    else if (way.startsWith("canvas")) rig.overlays = [pass.addTo(renderer)];
    else if (way === "addPass") composer.addPass(pass);
    else if (way === "setEffects") renderer.setEffects([toThreePass(pass, renderer)]);
    else if (way.startsWith("addTo")) pass.addTo(composer, index);
    else composer.insertPass(toThreePass(pass, renderer), index ?? composer.passes.length);
    return pass;
  }

  function resize(width: number, height: number) {
    renderer.setSize(width, height);
    composer?.setSize(width, height);
  }
  return Object.assign(rig, { composer, mount, resize });
}
