import { expectAtMost, expectNear, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

for (const [way, count] of [
  ["EffectPass", 64],
  ["ScreenFxPass", 4],
  ["ScreenFxPass", 200],
]) {
  test(`${count} barriers overlap with the later in front, as the table grows: ${way}`, async ({ run }) => {
    const error = await run(
      ({ createRig, FX, Picture, distanceIn }, { way, count }) => {
        const rig = createRig();
        const effect = rig.add(way, new FX.BarrierEffect());
        rig.draw();
        const discs = Array.from({ length: count }, (_, i) => ({
          center: [(i * 0.618) % 1, (i * 0.377) % 1],
          radius: 0.05 + 0.02 * (i % 5),
          color: (i << 16) + ((255 - i) << 8) + ((i * 37) % 256),
          ringWidth: 1,
        }));
        for (const disc of discs) effect.add(disc);
        const pixelsOutside = (x, y, { center, radius }) =>
          90 * (distanceIn(rig.input, [(x + 0.5) / 160, (y + 0.5) / 90], center) - radius);
        const topAt = (x, y) => discs.findLast((disc) => pixelsOutside(x, y, disc) < 0.6);
        const expected = Picture.paint(160, 90, (x, y) => {
          const color = topAt(x, y)?.color;
          return color ? [color >> 16, (color >> 8) & 255, color & 255] : rig.input.at(x, y);
        });
        const offEdges = (x, y) => !topAt(x, y) || pixelsOutside(x, y, topAt(x, y)) < -0.6;
        return rig.draw().maxDifference(expected, offEdges);
      },
      { way, count },
    );
    expect(error).toBeLessThanOrEqual(1);
  });
}

test("in the world the nearer barrier is in front, and one on screen is in front of all", async ({ run }) => {
  const pixels = await run(({ createRig, FX, THREE }) => {
    const rig = createRig();
    const effect = rig.add("ScreenFxPass", new FX.BarrierEffect());
    const onScreen = effect.add({ color: "blue", ringWidth: 1, radius: 0.05 });
    const [red] = ["red", "lime"].map((color, i) =>
      effect.add({ color, ringWidth: 1, target: new THREE.Vector3(0, 0, -4 - i) }),
    );
    const steps = [() => {}, () => onScreen.remove(), () => red.target.setZ(-6)];
    return steps.map((step) => [step(), rig.draw().at(80, 45)][1]);
  });
  expect(pixels).toEqual([BLUE, RED, GREEN]);
});

test("removing the middle of three leaves the others as they were", async ({ run }) => {
  const { errors, changes } = await run(({ createRig, FX }) => {
    const rig = createRig();
    const effect = rig.add("ScreenFxPass", new FX.BarrierEffect());
    const barriers = ["red", "lime", "blue"].map((color, i) => effect.add({ color, center: [(i + 0.5) / 3, 0.5] }));
    barriers[2].hit([0.8, 0.5]);
    const before = rig.draw(0.2);
    barriers[1].remove();
    const after = rig.draw();
    const inMiddle = (x) => x > 55 && x < 105;
    return {
      errors: [after.maxDifference(before, (x) => !inMiddle(x)), after.maxDifference(rig.input, inMiddle)],
      changes: [before.maxDifference(rig.input, inMiddle), after.maxDifference(rig.input)],
    };
  });
  expectVisible(changes);
  expect(errors).toEqual([0, 0]);
});

const DEPTHS = {
  plain: {},
  logarithmic: { logarithmicDepthBuffer: true },
  // three renamed the option in 0.179.
  reversed: { reversedDepthBuffer: true, reverseDepthBuffer: true },
};
const OCCLUSION = [
  ...Object.keys(DEPTHS).flatMap((depth) => [0, 4].map((samples) => ({ way: "addTo", depth, samples }))),
  { way: "addTo", depth: "plain", stencil: true },
  { way: "addPass", depth: "plain" },
  { way: "addTo after an EffectPass", depth: "plain" },
  { way: "addTo after OutputPass", depth: "plain" },
  { way: "addTo before OutputPass", depth: "reversed" },
  { way: "canvas of setEffects", depth: "plain", antialias: true },
  { way: "canvas", depth: "plain", stencil: true, antialias: true },
  { way: "canvas", depth: "plain", antialias: true },
  // As in a browser that cannot copy the canvas's depth.
  ...Object.keys(DEPTHS).map((depth) => ({ way: "canvas", depth, antialias: depth === "plain", searches: true })),
  { way: "EffectPass", depth: "reversed" },
  { way: "setEffects", depth: "plain" },
];

for (const setup of OCCLUSION) {
  test(`a wall at 5 hides a barrier at 10, not one at 2: ${JSON.stringify(setup)}`, async ({ run }) => {
    needsThree(`${setup.depth} depth`);
    needsThree(setup.way);
    needsThree(`${setup.way} depth`);
    if (setup.depth === "reversed") {
      const canReverse = await run(({ createRig }) => createRig().renderer.extensions.has("EXT_clip_control"));
      test.skip(!canReverse, "this browser has no EXT_clip_control");
    }
    const results = await run(
      ({ rigFor, FX, THREE, panel, hideCanvasDepth }, { way, samples, stencil, renderer, searches }) => {
        const cameras = [
          new THREE.PerspectiveCamera(60, 16 / 9, 0.1, 100),
          new THREE.OrthographicCamera(-8, 8, 4.5, -4.5, 0.1, 100),
        ];
        const rig = rigFor(way, { samples, renderer, buffers: { stencilBuffer: stencil }, camera: cameras[0] });
        if (searches) hideCanvasDepth(rig.gl);
        // It fills the left half of the view.
        rig.scene.add(panel("blue", [-20, 0, -5], 40));
        const [effect] = rig.mount(new FX.BarrierEffect()).effects;
        const barrier = effect.add({ color: "red", ringWidth: 1, target: new THREE.Vector3(), worldRadius: 0.6 });
        return cameras.slice(0, rig.composer?.setMainCamera ? 2 : 1).map((camera) => {
          rig.composer?.setMainCamera?.(camera);
          return [2, 5.3, 5.8, 10].map((distance) => {
            barrier.target.z = -distance;
            const picture = rig.draw();
            return [picture.at(78, 45), picture.at(81, 45)];
          });
        });
      },
      { ...setup, renderer: { ...DEPTHS[setup.depth], antialias: setup.antialias, stencil: setup.stencil } },
    );
    // At 5.3 the sphere's front pokes through the wall.
    for (const pixels of results) expect(pixels).toEqual([RED, RED, BLUE, BLUE].map((left) => [left, RED]));
  });
}

for (const samples of [0, 4]) {
  test(`nearer geometry is not pulled into the refraction; samples: ${samples}`, async ({ run }) => {
    const [pulled, pulledWithoutOcclusion] = await run((lab, samples) => {
      const { createRig, FX, THREE, panel, textureOf, Picture, pictures } = lab;
      const rig = createRig({ samples, picture: pictures.flat(0, 120, 0) });
      rig.scene.add(panel("red", [-20, 0, -3], 40));
      // A map that looks to the left everywhere.
      const map = textureOf(Picture.paint(1, 1, pictures.flat(0, 128, 255)));
      const effect = rig.add("ScreenFxPass", new FX.BarrierEffect({ map }));
      effect.add({ target: new THREE.Vector3(0, 0, -8), radius: 0.4, distortion: 0.7, ringWidth: 0 });
      return [true, false].map((occlusion) => {
        effect.occlusion = occlusion;
        return rig.draw().bounds(([red], x) => red > 0 && x >= 80).count;
      });
    }, samples);
    expect(pulled).toBe(0);
    expect(pulledWithoutOcclusion).toBeGreaterThan(500);
  });
}

for (const way of ["addTo", "EffectPass", "addTo after OutputPass"]) {
  test(`with no depth to read, a barrier in the world shows: ${way}`, async ({ run }) => {
    const pixel = await run(({ rigFor, FX, THREE }, way) => {
      const rig = rigFor(way, { buffers: { depthBuffer: false } });
      // Without `addTo`, the host copies depth that is not there for any pass that asks, which is a GL error.
      const [effect] = rig.mount(new FX.BarrierEffect({ occlusion: way.startsWith("addTo") })).effects;
      effect.add({ color: "red", ringWidth: 1, target: new THREE.Vector3(0, 0, -5) });
      return rig.draw().at(80, 45);
    }, way);
    expectNear(pixel, RED);
  });
}

test("depth arrives when occlusion is turned on, or the effect added, after addTo", async ({ run }) => {
  const pixels = await run(({ rigFor, FX, THREE, panel }) =>
    [true, false].map((addedLater) => {
      const rig = rigFor("addTo");
      rig.scene.add(panel("blue", [-20, 0, -5], 40));
      const effect = new FX.BarrierEffect({ occlusion: addedLater });
      effect.add({ color: "red", ringWidth: 1, target: new THREE.Vector3(0, 0, -10) });
      const pass = addedLater ? rig.mount() : rig.mount(effect);
      rig.draw();
      if (addedLater) pass.add(effect);
      else effect.occlusion = true;
      const picture = rig.draw();
      return [picture.at(78, 45), picture.at(81, 45)];
    }),
  );
  expect(pixels.flat()).toEqual([BLUE, RED, BLUE, RED]);
});

test("occlusion survives a resize while no barrier is up", async ({ run }) => {
  const pixels = await run(({ rigFor, FX, THREE, panel, effectsOn }) => {
    const rig = rigFor("addTo");
    rig.scene.add(panel("blue", [-20, 0, -5], 40));
    const [effect] = rig.mount(new FX.BarrierEffect(), ...effectsOn(["invert", "invert"])).effects;
    const look = { color: "red", ringWidth: 1, target: new THREE.Vector3(0, 0, -10) };
    const plain = rig.draw();
    const first = effect.add(look);
    const before = rig.draw();
    first.remove();
    rig.resize(200, 120);
    rig.draw();
    effect.add(look);
    const after = rig.draw();
    return [before, after, plain].map((picture) => [picture.atUv(0.48, 0.5), picture.atUv(0.52, 0.5)]);
  });
  expect(pixels[0][0]).not.toEqual(pixels[0][1]);
  expect(pixels[1]).toEqual(pixels[0]);
  // The barrier shows beside the wall, and not on it.
  expect(pixels[0][0]).toEqual(pixels[2][0]);
  expect(pixels[0][1]).not.toEqual(pixels[2][1]);
});

test("a hit's ripple spreads from its point, stays inside, and dies away", async ({ run }) => {
  const { spread, outside, afterwards } = await run(({ createRig, FX, THREE, distanceIn }) => {
    const rig = createRig();
    const effect = rig.add("ScreenFxPass", new FX.BarrierEffect({ flow: [0, 0], time: 3e7 }));
    // At this distance the view is 2 units high.
    const z = -1 / Math.tan(Math.PI / 6);
    const barrier = effect.add({ target: new THREE.Vector3(0, 0, z), radius: 0.4 });
    const calm = rig.draw();
    barrier.hit(new THREE.Vector3(-0.6, 0, z));
    const frames = [0.1, 0.25, 0.25].map((delta) => rig.draw(delta));
    const isOutside = (x, y) => distanceIn(calm, [(x + 0.5) / 160, (y + 0.5) / 90], [0.5, 0.5]) > 0.41;
    const rightmost = (picture) => {
      const { x, width } = picture.bounds((pixel, x, y) => Math.abs(pixel[0] - calm.at(x, y)[0]) > 2);
      return x + width / 2;
    };
    return {
      spread: frames.map(rightmost),
      outside: frames.map((picture) => picture.maxDifference(rig.input, isOutside)),
      afterwards: rig.draw(0.5).maxDifference(calm),
    };
  });
  // It starts 53 px from the left, and crosses the disc's 72 px in just under a second.
  expectNear(spread, [53 + 8 + 5, 53 + 28 + 5, 53 + 48 + 5], 4);
  expectAtMost({ outside, afterwards }, 0);
});

test("contains agrees with the disc that is drawn, and with the sphere in the world", async ({ run }) => {
  const { disagreements, sphere } = await run(({ createRig, FX, THREE, pictures }) => {
    const rig = createRig({ picture: pictures.flat(0, 0, 0) });
    const effect = rig.add("ScreenFxPass", new FX.BarrierEffect());
    const barrier = effect.add({ target: new THREE.Vector3(1, 0.5, -5), worldRadius: 1.5, ringWidth: 1 });
    const disagreements = rig.draw().bounds(([red], x, y) => {
      const contained = barrier.contains([(x + 0.5) / 160, (y + 0.5) / 90]);
      return contained ? red < 110 : red > 145;
    }).count;
    const sphere = [-3.4, -3.6, -6.4, -6.6].map((z) => barrier.contains(new THREE.Vector3(1, 0.5, z)));
    return { disagreements, sphere };
  });
  expect(disagreements).toBe(0);
  expect(sphere).toEqual([false, true, true, false]);
});

test("the built-in ripples drip downward, and as smoothly after a year", async ({ run }) => {
  const { moved, late } = await run(({ createRig, FX }) => {
    const rig = createRig({ width: 100, height: 100, picture: (x) => [2.5 * x, 0, 0] });
    const effect = rig.add("ScreenFxPass", new FX.BarrierEffect());
    effect.add({ radius: 0.5, ringWidth: 0, distortion: 0.5 });
    const [start, later] = [rig.draw(), rig.draw(1)];
    // A second moves the map a tenth of the disc, which is 10 px.
    const mismatch = (drop) =>
      later.bounds(([red], x, y) => Math.hypot(x - 50, y - 50) < 30 && Math.abs(red - start.at(x, y + drop)[0]) > 1)
        .count;
    effect.time = 3e7 + 1;
    return { moved: [10, 0, -10].map(mismatch), late: rig.draw().maxDifference(later) };
  });
  expect(moved[0]).toBe(0);
  expect(Math.min(moved[1], moved[2])).toBeGreaterThan(1000);
  expect(late).toBeLessThanOrEqual(1);
});

test("a radius that decays toward 0 leaves no speck", async ({ run }) => {
  const [whole, ...specks] = await run(({ createRig, FX }) => {
    // At an odd size, a pixel lies on the very centre.
    const rig = createRig({ width: 65, height: 33 });
    const barrier = rig.add("ScreenFxPass", new FX.BarrierEffect()).add({ ringWidth: 1 });
    return [0.1, 1e-4, 1e-30, 1e-60].map(
      (radius) => Object.assign(barrier, { radius }) && rig.draw().maxDifference(rig.input),
    );
  });
  expectVisible(whole);
  expect(specks).toEqual([0, 0, 0]);
});
