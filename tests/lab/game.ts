// A game with all that a composer would change the look of.
import { EffectPass, ToneMappingEffect } from "postprocessing";
import * as THREE from "three";
import { rigFor } from "./mount.js";
import { panel } from "./props.js";
import type { RigOptions } from "./rig.js";

/** Fog, a background, a lit and dithered ball, a tilted edge, and a sign that is not tone mapped. */
export function createWorld(tint = "#c84") {
  const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color("#69c"), fog: new THREE.Fog("#69c", 2, 9) });
  const ball = new THREE.Mesh(new THREE.SphereGeometry(1.5), new THREE.MeshStandardMaterial({ color: tint, dithering: true }));
  const sign = panel("#fa0", [2, 1, -4], 1).rotateZ(0.3);
  sign.material.toneMapped = false;
  return scene.add(ball.translateZ(-5), sign, panel("black", [-3, -1, -4], 2), new THREE.DirectionalLight("white", 9).translateZ(2));
}

/** That world in one of the `WAYS`, tone mapped as a game of that kind would be. */
export function gameFor(way: string, options?: RigOptions & { dithering?: boolean }) {
  const rig = rigFor(way, { picture: null, halfFloat: true, ...options });
  const { background, fog, children } = createWorld();
  Object.assign(rig.scene, { background, fog }).add(...children);
  rig.renderer.toneMapping = THREE.ACESFilmicToneMapping;
  if (way === "addTo after an EffectPass") {
    rig.composer.removePass(rig.composer.passes[1]);
    rig.composer.addPass(Object.assign(new EffectPass(rig.camera, new ToneMappingEffect()), { dithering: options?.dithering }));
  }
  return rig;
}

/** Counts every call of a context from now on. */
export function countCalls(gl: WebGL2RenderingContext) {
  const calls: string[] = [];
  for (const name in gl) {
    const original = gl[name];
    if (typeof original === "function") gl[name] = (...args) => calls.push(name) && original.apply(gl, args);
  }
  return calls;
}

/** Makes a context pass for one whose canvas's depth cannot be copied. */
export function hideCanvasDepth(gl: WebGL2RenderingContext) {
  const names = { [gl.VENDOR]: "Mozilla", [gl.VERSION]: "WebGL 2.0" };
  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => names[name] ?? getParameter(name);
}
