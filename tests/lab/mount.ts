import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { ScreenFxPass, toThreePass } from "three-screenfx";
import { WAYS } from "../support/ways.js";
import { createRig } from "./rig.js";

/**
 * A rig for one of the `WAYS`. Its `mount` takes a `ScreenFxPass`, or effects to make one of, and returns the pass.
 * By way of "EffectPass", each of the pass's effects gets an `EffectPass` of its own.
 */
export function rigFor(way, options) {
  const { composer: kind, output } = WAYS[way];
  const rig = createRig({ ...options, composer: kind });
  const { renderer, composer, camera } = rig;
  if (output) composer.addPass(new OutputPass());
  const index = output === "later" ? 1 : undefined;

  rig.mount = (...given) => {
    const pass = given[0] instanceof ScreenFxPass ? given[0] : new ScreenFxPass(camera, ...given);
    if (way === "EffectPass") for (const effect of pass.effects) rig.add(way, effect);
    else if (way === "addPass") composer.addPass(pass);
    else if (way === "setEffects") renderer.setEffects([toThreePass(pass, renderer)]);
    else if (way.startsWith("addTo")) pass.addTo(composer, index);
    else composer.insertPass(toThreePass(pass, renderer), index ?? composer.passes.length);
    return pass;
  };

  rig.resize = (width, height) => {
    renderer.setSize(width, height);
    composer?.setSize(width, height);
  };
  return rig;
}
