// What is allocated, drawn and freed.
import { expect, test } from "../support/fixtures.js";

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

test("warming up again at a new size, after a shield has been drawn over a portal, leaks no texture", async ({
  run,
}) => {
  const counts = await run(async ({ rigFor, sceneOf, FX, THREE }) => {
    const rig = rigFor("canvas");
    const portal = new FX.PortalEffect({ radius: 0.4, source: { scene: sceneOf("teal") } });
    const pass = rig.mount(portal, new FX.BarrierEffect());
    pass.effects[1].add({ target: new THREE.Vector3(0, 0, -4), worldRadius: 1 });
    const counts = [];
    for (let round = 0; round < 3; round++) {
      rig.renderer.setSize(40 + round, 30);
      await pass.addTo(rig.renderer).warmUp();
      rig.draw();
      pass.dispose();
      counts.push(rig.watch.live.Texture);
    }
    return counts;
  });
  expect(counts).toEqual(Array(3).fill(counts[0]));
});
