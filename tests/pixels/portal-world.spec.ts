// Portals with a target and a worldRadius.
import { expectAtMost, expectNear, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

test("an oriented portal's hole is a circle mesh's within 1%, on its wall, from seeded places", async ({ run }) => {
  const results = await run(({ rigFor, FX, THREE, panel, sceneOf }) => {
    const rig = rigFor("canvas", { picture: null, width: 240, height: 136 });
    const wall = panel("blue", [1, 2, -3], 40).rotateY(0.7).rotateX(0.2);
    wall.material.side = THREE.DoubleSide;
    rig.scene.add(wall);
    const look = {
      target: wall,
      worldRadius: 1.5,
      rim: 0.2,
      oriented: true,
      edgeGlow: 0,
      source: { scene: sceneOf("red") },
    };
    rig.mount(new FX.PortalEffect(look));
    const circle = new THREE.Mesh(
      new THREE.CircleGeometry(1.2, 256),
      new THREE.MeshBasicMaterial({ color: "red", side: THREE.DoubleSide }),
    );
    THREE.MathUtils.seededRandom(20270104);
    const between = (low, high) => low + (high - low) * THREE.MathUtils.seededRandom();
    return Array.from({ length: 24 }, (_, index) => {
      // Some are so close that part of the disc is behind the camera, and some see it from the back.
      const away = (index % 3 ? between(1, 4) : between(0.4, 0.8)) * (index % 4 ? 1 : -1);
      wall.updateMatrixWorld();
      rig.camera.position.copy(wall.localToWorld(new THREE.Vector3(between(-2, 2), between(-1, 1), away)));
      rig.camera.lookAt(wall.localToWorld(new THREE.Vector3(between(-1.5, 1.5), between(-1, 1), 0)));
      const ours = rig.draw();
      circle.position.copy(wall.position);
      circle.quaternion.copy(wall.quaternion);
      rig.renderer.render(circle, rig.camera);
      const real = rig.read();
      const wrong = ours.bounds(([red], x, y) => red > 187 !== real.at(x, y)[0] > 127).count;
      return { wrong, area: real.bounds(([red]) => red > 127).count };
    });
  });
  expect(Math.min(...results.map(({ area }) => area))).toBeGreaterThan(500);
  expectAtMost(
    results.map(({ wrong, area }) => wrong / area),
    0.01,
  );
});

for (const game of [
  { way: "canvas" },
  { way: "canvas", searches: true },
  { way: "EffectPass" },
  { way: "addTo after OutputPass" },
]) {
  test(`it keeps its proportions at any distance, has a lit edge, and a wall hides it: ${JSON.stringify(game)}`, async ({
    run,
  }) => {
    const { widths, edge, onWall } = await run(
      ({ rigFor, FX, THREE, panel, sceneOf, hideCanvasDepth }, { way, searches }) => {
        const rig = rigFor(way, { picture: null, width: 320, height: 180 });
        if (searches) hideCanvasDepth(rig.gl);
        const look = {
          target: new THREE.Vector3(),
          worldRadius: 1.5,
          edgeColor: "lime",
          source: { scene: sceneOf("red") },
        };
        const [portal] = rig.mount(new FX.PortalEffect({ ...look, edgeGlow: 0 })).effects;
        const widths = [4, 9, 30].map(
          (away) => portal.target.setZ(-away) && rig.draw().bounds(([red]) => red > 187).width * away,
        );
        portal.edgeGlow = 1;
        portal.target.setZ(-4);
        const edge = rig.draw().at(160 + 51, 90);
        rig.scene.add(panel("blue", [-20, 0, -3], 40));
        return { widths, edge, onWall: rig.draw().bounds(([red, green], x) => x < 160 && red + green > 0).count };
      },
      game,
    );
    // The hole is 0.876 of the radius, and a unit at a distance of 1 is 155.9 pixels.
    expectNear(
      widths.map((width) => width / (3 * 0.876 * 155.9)),
      [1, 1, 1],
      0.07,
    );
    expect(edge[1]).toBeGreaterThan(200);
    expect(onWall).toBe(0);
  });
}

test("of two portals that overlap, the nearer shows, whichever is first in the pass", async ({ run }) => {
  const pixels = await run(({ rigFor, FX, THREE, sceneOf }) => {
    const rig = rigFor("canvas", { picture: null });
    const portals = ["red", "lime"].map((color, index) => {
      const target = new THREE.Vector3(index - 0.5, 0, -5);
      return new FX.PortalEffect({ target, worldRadius: 1.5, edgeGlow: 0, source: { scene: sceneOf(color) } });
    });
    rig.mount(...portals);
    return [-4, -6].map((z) => portals[0].target.setZ(z) && [60, 80, 100].map((x) => rig.draw().at(x, 45)));
  });
  expect(pixels).toEqual([
    [RED, RED, GREEN],
    [RED, GREEN, GREEN],
  ]);
});

for (const game of [{ way: "canvas", renderer: { antialias: true } }, { way: "addTo after OutputPass" }]) {
  test(`a shield over a live portal is hidden by what is seen there: ${game.way}`, async ({ run }) => {
    const pixels = await run(({ rigFor, FX, THREE, panel, sceneOf }, { way, ...options }) => {
      const rig = rigFor(way, { ...options, picture: null });
      // Each world has a wall, on opposite sides.
      rig.scene.add(panel("blue", [-20, 0, -3], 40));
      const source = { scene: sceneOf("black", panel("lime", [20, 0, -3], 40)) };
      const [, barriers] = rig.mount(
        new FX.PortalEffect({ radius: 0.15, rim: 0, source }),
        new FX.BarrierEffect(),
      ).effects;
      barriers.add({ target: new THREE.Vector3(0, 0, -8), worldRadius: 3, ringWidth: 1, color: "red" });
      const picture = rig.draw();
      return [58, 74, 86, 102].map((x) => picture.at(x, 45));
    }, game);
    expect(pixels).toEqual([BLUE, RED, GREEN, RED]);
  });
}

test("expanding from a tilted wall behind a pillar, no step pops, and it ends as the other scene", async ({ run }) => {
  const { steps, last } = await run(({ rigFor, FX, panel, sceneOf }) => {
    const rig = rigFor("canvas", { picture: null, width: 96, height: 54 });
    const wall = panel("#446", [-1, 0, -6], 30).rotateY(1);
    rig.scene.add(wall, panel("#a52", [0.5, 0, -2], 0.2, 9).rotateX(-0.5));
    const beyond = sceneOf("#2a6", panel("white", [1, 0, -5], 1));
    const [portal] = rig.mount(
      new FX.PortalEffect({ target: wall, worldRadius: 1.5, oriented: true, source: { scene: beyond } }),
    ).effects;
    const frames = Array.from(
      { length: 101 },
      (_, step) => Object.assign(portal, { expansion: step / 100 }) && rig.draw(),
    );
    rig.renderer.render(beyond, rig.camera);
    return {
      steps: frames.slice(1).map((frame, step) => frame.shareDiffering(frames[step], 30)),
      last: frames[100].maxDifference(rig.read()),
    };
  });
  expect(Math.max(...steps)).toBeLessThan(0.1);
  expect(Math.max(...steps)).toBeGreaterThan(0);
  expect(last).toBe(0);
});

test("the rim averages the detail that it squeezes, and does not alias it", async ({ run }) => {
  const { ours, unfiltered } = await run(({ rigFor, FX, portalFormula, toLinear }) => {
    const rings = (x, y) => Array(3).fill(127.5 + 127.5 * Math.cos(Math.PI * 0.5 * Math.hypot(x - 149.5, y - 149.5)));
    const rig = rigFor("canvas", { width: 300, height: 300, picture: rings });
    rig.mount(new FX.PortalEffect({ radius: 0.48, rim: 0.12 }));
    // In the middle of the rim, each pixel takes in more than one of the rings.
    const spread = (picture) => {
      const light = Array.from({ length: 14 }, (_, step) => toLinear(picture.at(150 + 119 + step, 150)[0]));
      return Math.max(...light) - Math.min(...light);
    };
    const plain = portalFormula(rig.input, { center: [0.5, 0.5], radius: 0.48, rim: 0.12, source: () => [0, 0, 0] });
    return { ours: spread(rig.draw()), unfiltered: spread(plain) };
  });
  expectVisible(100 * unfiltered);
  expect(ours).toBeLessThan(unfiltered / 3);
});
