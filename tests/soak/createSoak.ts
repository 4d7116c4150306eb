import { ToneMappingEffect } from "postprocessing";
import * as THREE from "three";
import { ScreenFx } from "three-screenfx";
import { Picture } from "../lab/Picture.js";
import { gradient } from "../lab/pictures.js";
import { createRig, loseContext, textureOf } from "../lab/rig.js";

const SIZE = [48, 32];
const DELTAS = [...Array(40).fill(1 / 60), 1 / 144, 1 / 30, 0.3, 60, 0, -1, NaN, undefined];

/** The Park-Miller generator. */
function createRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** A small game under random play. `play(frames)` runs it, and `rest()` brings it to one fixed state. */
export function createSoak(seed) {
  const random = createRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const rig = createRig({ width: SIZE[0], height: SIZE[1], halfFloat: true, samples: 4 });
  const { composer, renderer, gl, watch } = rig;
  const canvas = renderer.domElement;
  const createBox = () => new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshNormalMaterial()).translateZ(-4);
  const hero = createBox();
  rig.scene.add(hero);
  const toneMapping = rig.addEffects(new ToneMappingEffect());
  const texture = textureOf(Picture.paint(8, 8, gradient));
  const sources = [{ scene: new THREE.Scene().add(createBox()) }, texture, null];
  const fx = new ScreenFx(rig.camera).addTo(composer);
  const tally = { frames: 0, commands: 0, resizes: 0, losses: 0, unsettled: 0, glErrors: [] };

  function options() {
    const abort = new AbortController();
    if (random() < 0.2) queueMicrotask(() => abort.abort());
    return { duration: pick([undefined, 0, 0.1, 0.4]), signal: abort.signal };
  }

  function remount() {
    fx.dispose();
    fx.addTo(composer);
    fx.pause.connect(canvas);
    fx.portal.connect(canvas);
  }

  const commands = [
    () => fx.pause.toggle(options()),
    () => fx.iris[pick(["open", "open", "close"])](options()),
    () => fx.iris.follow(hero, options()),
    () => fx.iris.transition(nextTask, { ...options(), closeOn: hero }),
    () => fx.portal[pick(["open", "close", "close", "expand"])](options()),
    () => pick([fx.glitch, fx.invert]).play(options()),
    () => fx.barriers.barriers.length < 8 && fx.barriers.add({ target: pick([hero, null]), radius: random() }),
    () =>
      fx.barriers.barriers.length < 8 &&
      fx.barriers.add({ target: hero, worldRadius: pick([0.3, 1, 9]), cells: pick([0, 9]) }),
    () => pick(fx.barriers.barriers)?.[pick(["raise", "shatter"])](options()),
    () => fx.blasts.add({ target: pick([hero, null]), worldRadius: 3 }),
    () => pick([fx.flash, fx.hurt, fx.rush]).play(options()),
    () => fx.shake.add(random(), options()),
    () => (random() < 0.5 ? fx.grade.to({ saturation: random() }, options()) : fx.grade.clear(options())),
    () => pick([fx.fade, fx.wipe, fx.crossFade]).transition(nextTask, options()),
    () => fx.time.hitStop(),
    () => pick(fx.barriers.barriers)?.remove(),
    () => pick(fx.barriers.barriers)?.hit([random(), random()]),
    () => Object.assign(fx.portal.effect, { source: pick(sources), center: [random(), random()] }),
    () => Object.assign(fx.iris.effect, { shape: pick([texture, null]) }),
    () => Object.assign(fx.pause, { sigma: 128 * random() ** 3 }),
    () => hero.position.set(random() * 4 - 2, random() * 4 - 2, random() * 8 - 7),
  ];

  function draw(delta) {
    fx.update(delta);
    watch.draws.length = 0;
    composer.render(delta * fx.timeScale);
    const error = gl.getError();
    if (error !== gl.NO_ERROR && error !== gl.CONTEXT_LOST_WEBGL) tally.glErrors.push([tally.frames, error]);
  }

  async function loseAndRestore() {
    const restore = await loseContext(rig);
    draw(1 / 60);
    // Unless the game disposes its own things now, three holds on to the old context, and deletes its objects in the new.
    const { inputBuffer, outputBuffer } = composer;
    const meshes = [...rig.scene.children, ...sources[0].scene.children, toneMapping.screen];
    const textures = [texture, rig.backdrop.material.uniforms.map.value];
    const parts = meshes.flatMap(({ geometry, material }) => [geometry, material]);
    for (const owned of [inputBuffer, outputBuffer, ...textures, ...parts]) owned.dispose();
    // As it restores, three makes a few objects of its own in place of those that went with the context. None is a program.
    const live = { ...watch.live };
    await restore();
    Object.assign(watch.live, live, { Program: watch.live.Program });
    tally.losses++;
  }

  async function play(frames, { losses }) {
    for (let frame = 0; frame < frames; frame++, tally.frames++) {
      if (random() < 0.3) {
        tally.commands++;
        tally.unsettled++;
        Promise.resolve(pick(commands)()).then(() => tally.unsettled--);
      }
      if (random() < 0.02) {
        tally.resizes++;
        renderer.setPixelRatio(pick([1, 1.5, 2]));
        composer.setSize(1 + Math.floor(random() * 48), 1 + Math.floor(random() * 48));
      }
      if (random() < 0.002) remount();
      if (losses && random() < 0.002) await loseAndRestore();
      draw(pick(DELTAS));
      await (frame % 20 ? null : nextTask());
    }
  }

  async function rest() {
    remount();
    for (const barrier of fx.barriers.barriers) barrier.remove();
    fx.pause.resume();
    fx.iris.open();
    fx.portal.close();
    renderer.setPixelRatio(1);
    composer.setSize(...SIZE);
    fx.iris.effect.shape = texture;
    fx.portal.effect.source = sources[0];
    hero.position.set(0, 0, -4);
    for (let frame = 0; frame < 60; frame++) fx.update(0.1);
    await fx.warmUp();
    draw(0);
    await nextTask();
    return { ...tally, objects: { ...watch.live }, picture: rig.draw() };
  }

  return { play, rest };
}
