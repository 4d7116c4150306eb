// What is compiled, allocated, drawn and freed.
import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { WAYS } from "../support/ways.js";

const SETUPS = [...Object.keys(WAYS).map((way) => ({ way })), { way: "addTo", halfFloat: true, samples: 4 }];

for (const setup of SETUPS) {
  test(`after warmUp, no effect, mix or sigma compiles or allocates: ${JSON.stringify(setup)}`, async ({ run }) => {
    needsThree(setup.way);
    const { compiles, allocations } = await run(async (lab, { way, ...options }) => {
      const { rigFor, effectNamed, NAMES, PP, THREE, WAYS, sceneOf, panel, canvasOf } = lab;
      const rig = rigFor(way, { ...options, width: 48, height: 32 });
      if (WAYS[way].composer === "host") rig.addEffects(new PP.ToneMappingEffect());
      const pass = rig.mount(...NAMES.map(effectNamed));
      const [portal, barriers, , , blur, iris] = pass.effects;
      // The camera turns to it only later.
      portal.source = { scene: sceneOf("teal", panel("red", [0, 0, 3], 1)) };
      iris.shape = new THREE.CanvasTexture(canvasOf(8, (context) => context.fillRect(2, 2, 4, 4)));
      if (way !== "EffectPass") await pass.warmUp();
      // Only `addTo` can reach the composer. The other ways finish warming up in the next frame.
      if (!way.startsWith("addTo")) rig.draw();

      Object.assign(rig.watch, { compiles: 0, allocations: 0 });
      rig.camera.rotateY(Math.PI);
      barriers.barriers[0].target = new THREE.Vector3(0, 0, 4);
      const cycles = way === "addTo" && !options.samples ? 200 : 64;
      for (let frame = 0; frame < cycles; frame++) {
        const mix = frame < 64 ? frame : (frame % 2) * 63;
        for (const [index, effect] of pass.effects.entries()) effect.turn((mix >> index) & 1);
        if (blur.active) blur.sigma = 0.3 * 1.5 ** (frame % 16);
        if (rig.composer) rig.composer.render(0.1);
        else rig.renderer.render(rig.scene, rig.camera);
      }
      return rig.watch;
    }, setup);
    expect({ compiles, allocations }).toEqual({ compiles: 0, allocations: 0 });
  });
}

test("warmUp leaves the true picture on screen, and moves no clock", async ({ run }) => {
  const { errors, time } = await run(async ({ rigFor, FX, invertFormula }) => {
    const rig = rigFor("addTo");
    const [glitch, invert] = [new FX.ScreenGlitchEffect(), new FX.InvertEffect()];
    const pass = rig.mount(glitch, invert);
    const errors = [];
    for (invert.amount of [0, 1]) {
      await pass.warmUp();
      errors.push(rig.read().maxDifference(invertFormula(rig.input, invert.amount)));
    }
    return { errors, time: glitch.time };
  });
  expectAtMost(errors, 1);
  expect(time).toBe(0);
});

test("paused and settled, the loop draws nothing until something changes", async ({ run }) => {
  const frames = await run(({ rigFor, FX }) => {
    const rig = rigFor("addTo", { width: 48, height: 32 });
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    const shield = fx.barriers.add();
    const framesDrawnAfter = (step) => {
      step();
      let count = 0;
      for (let frame = 0; frame < 20; frame++) {
        rig.watch.draws.length = 0;
        if (fx.update(0.05) || !fx.pause.paused) rig.composer.render(0.05 * fx.timeScale);
        count += rig.watch.draws.length > 0;
      }
      return count;
    };
    return [
      () => fx.pause.pause(),
      () => {},
      () => rig.resize(64, 32),
      () => Object.assign(shield, { color: "red" }),
      () => [Object.assign(shield, { opacity: 1, radius: 0.2 }), Object.assign(fx.iris.effect, { progress: 0 })],
      () => fx.pause.resume(),
    ].map(framesDrawnAfter);
  });
  expect(frames).toEqual([3, 0, 1, 1, 0, 20]);
});

test("the blur's targets have no multisampling and no depth", async ({ run }) => {
  const { renderbuffers, textures } = await run(({ rigFor, effectNamed }) => {
    const rig = rigFor("addTo", { samples: 4 });
    const [invert, blur] = rig.mount(...["invert", "blur"].map(effectNamed)).effects;
    invert.turn(true);
    rig.draw();
    const before = { ...rig.watch.live };
    for (blur.sigma of [1, 4, 15, 128]) rig.draw();
    const { Renderbuffer, Texture } = rig.watch.live;
    return { renderbuffers: Renderbuffer - before.Renderbuffer, textures: Texture - before.Texture };
  });
  expect(renderbuffers).toBe(0);
  expect(textures).toBeGreaterThan(1);
});

test("a texture that the user has let go of is not uploaded again by an idle effect", async ({ run }) => {
  const [before, after] = await run(({ rigFor, effectsOn, THREE, canvasOf }) => {
    const rig = rigFor("addTo");
    const users = effectsOn(["portal", "barrier", "glitch", "iris"]);
    rig.mount(...users, ...effectsOn(["invert", "invert"]));
    const give = (texture) => {
      users[0].source = users[1].map = users[2].map = users[3].shape = texture;
    };
    give(null);
    const before = rig.draw() && rig.watch.live.Texture;
    const texture = new THREE.CanvasTexture(canvasOf(8, (context) => context.fillRect(2, 2, 4, 4)));
    give(texture);
    rig.draw();
    for (const effect of users) effect.turn(false);
    give(null);
    texture.dispose();
    return [before, rig.draw() && rig.watch.live.Texture];
  });
  expect(after).toBe(before);
});
