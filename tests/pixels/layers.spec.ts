// Games that draw their world in several layers, or somewhere else than on the canvas.
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

const GAMES = [
  "a sky first",
  "a weapon with its own camera, after clear",
  "a weapon, with autoClearColor off",
  "a weapon after the effects, and then a HUD",
  "postprocessing's composer",
  "three's composer",
  "an unused output buffer",
];

for (const game of GAMES) {
  test(`after addTo(renderer), walls hide a shield, and only walls do: ${game}`, async ({ run }) => {
    if (game.includes("output")) needsThree("setEffects");
    const pixels = await run(({ createRig, FX, THREE, PP, OutputPass, panel }, game) => {
      const kind = {
        "postprocessing's composer": "host",
        "three's composer": "three",
        "an unused output buffer": "output",
      }[game];
      const rig = createRig({ composer: kind ?? "none", picture: null });
      const { renderer, scene, camera, composer } = rig;
      if (kind === "host") composer.addPass(new PP.EffectPass(camera));
      if (kind === "three") composer.addPass(new OutputPass());
      const wall = panel("blue", [20, 0, -3], 40);
      const hero = new THREE.Object3D().translateZ(-8);
      scene.add(wall, hero);
      const sky = new THREE.Scene().add(panel("black", [0, 0, -1], 9), panel("black", [0, 0, -1], 9));
      const weapon = new THREE.Scene().add(panel("lime", [0.1, -0.1, -1], 0.1));
      const closeUp = new THREE.PerspectiveCamera(60, 16 / 9, 0.001, 10);
      const fx = new FX.ScreenFx(camera).addTo(renderer);
      fx.barriers.add({ target: hero, worldRadius: 2, ringWidth: 1, color: "red" });
      const show = (layer, through = camera) => renderer.render(layer, through);
      const frame = {
        "a sky first": () => [show(sky), renderer.clearDepth(), show(scene), show(weapon), fx.draw()],
        "a weapon with its own camera, after clear": () => [
          show(scene),
          renderer.clear(false, true, false),
          show(weapon, closeUp),
          fx.draw(),
        ],
        "a weapon, with autoClearColor off": () => {
          Object.assign(renderer, { autoClear: true, autoClearColor: false });
          return [show(scene), show(weapon), fx.draw()];
        },
        "a weapon after the effects, and then a HUD": () => [
          show(scene),
          fx.draw(),
          show(weapon),
          renderer.clearDepth(),
          show(new THREE.Scene()),
        ],
      }[game];
      if (!frame) scene.add(weapon.children[0]);
      for (const side of [1, -1]) {
        wall.position.x = 20 * side;
        renderer.autoClear = false;
        renderer.clear();
        if (frame) frame();
        else fx.draw(composer ? composer.render(0) : show(scene));
      }
      const picture = rig.read();
      return [picture.at(75, 50), picture.at(85, 50), picture.at(88, 37)];
    }, game);
    expect(pixels).toEqual([BLUE, RED, GREEN]);
  });
}

test("a shield that is raised behind a wall never shows, though depth is cleared for a weapon", async ({ run }) => {
  const shown = await run(({ createRig, FX, THREE, panel }) => {
    const rig = createRig({ composer: "none", picture: null });
    const { renderer, scene, camera } = rig;
    scene.add(panel("blue", [0, 0, -3], 40));
    const fx = new FX.ScreenFx(camera).addTo(renderer);
    const frame = () => {
      fx.update(0.05);
      renderer.render(scene, camera);
      renderer.clearDepth();
      fx.draw();
      return rig.read().bounds(([red]) => red > 0).count;
    };
    frame();
    fx.barriers.add({ target: new THREE.Vector3(0, 0, -8), worldRadius: 3 }).raise();
    const hidden = Array.from({ length: 8 }, frame);
    scene.clear();
    return { hidden, inTheOpen: frame() > 100 };
  });
  expect(shown).toEqual({ hidden: Array(8).fill(0), inTheOpen: true });
});

test("where depth is searched for, a shield does not light the wall that hides it", async ({ run }) => {
  const changes = await run(({ rigFor, FX, THREE, panel, hideCanvasDepth }) => {
    const rig = rigFor("canvas");
    hideCanvasDepth(rig.gl);
    const wall = panel("blue", [0, 0, -0.5], 9);
    rig.scene.add(wall);
    const plain = rig.draw();
    rig.mount(new FX.BarrierEffect()).effects[0].add({ target: new THREE.Vector3(0, 0, -6), worldRadius: 5 });
    return [-0.5, -7].map((z) => wall.position.setZ(z) && wall.scale.setScalar(-z) && rig.draw().maxDifference(plain));
  });
  expect(changes[0]).toBe(0);
  expect(changes[1]).toBeGreaterThan(10);
});

test("with multisampling, a far portal on a floor is not hidden by that floor", async ({ run }) => {
  const [occluded, free] = await run(({ rigFor, FX, panel, sceneOf }) => {
    const rig = rigFor("canvas", { picture: null, width: 480, height: 270, renderer: { antialias: true } });
    const floor = panel("blue", [0, -1.6, -14], 90).rotateX(-Math.PI / 2);
    rig.scene.add(floor);
    const look = { target: floor, worldRadius: 1.5, oriented: true, edgeGlow: 0, source: { scene: sceneOf("red") } };
    const [portal] = rig.mount(new FX.PortalEffect(look)).effects;
    return [true, false].map(
      (occlusion) => Object.assign(portal, { occlusion }) && rig.draw().bounds(([red]) => red > 127).count,
    );
  });
  expect(free).toBeGreaterThan(100);
  expect(occluded).toBe(free);
});

test("on a multisampled canvas, clearing depth never overtakes its copy", async ({ run }) => {
  const leaks = await run(({ createRig, FX, panel }) => {
    const rig = createRig({ composer: "none", picture: null, width: 640, height: 360, renderer: { antialias: true } });
    const { renderer, scene, camera } = rig;
    scene.add(panel("blue", [0, 0, -2], 40));
    const fx = new FX.ScreenFx(camera).addTo(renderer);
    fx.barriers.add({ target: camera, worldRadius: 6, color: "red" });
    return Array.from({ length: 8 }, () => {
      renderer.render(scene, camera);
      renderer.clearDepth();
      fx.draw();
      return rig.read().data.filter((byte, at) => at % 4 === 0 && byte > 0).length;
    });
  });
  expect(leaks).toEqual(Array(8).fill(0));
});
