// Barriers that are balls in the world.
import { expectAtMost, expectNear, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];

for (const way of ["canvas", "EffectPass"]) {
  test(`a shield's outline is a sphere mesh's within 1%, for seeded cameras and places: ${way}`, async ({ run }) => {
    const results = await run(({ rigFor, FX, THREE }, way) => {
      const rig = rigFor(way, { picture: null, width: 240, height: 136 });
      const [effect] = rig.mount(new FX.BarrierEffect()).effects;
      const shield = effect.add({ target: new THREE.Vector3(), ringWidth: 1, worldRadius: 1 });
      const mesh = new THREE.Mesh(
        new THREE.SphereGeometry(1, 128, 64),
        new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }),
      );
      THREE.MathUtils.seededRandom(20270104);
      const between = (low, high) => low + (high - low) * THREE.MathUtils.seededRandom();
      return Array.from({ length: 48 }, (_, index) => {
        const radius = between(0.5, 3);
        const near = between(0.1, 1);
        const isOrthographic = index % 4 === 3;
        const camera = isOrthographic
          ? new THREE.OrthographicCamera(-7, 7, 4, -4, near, 100)
          : new THREE.PerspectiveCamera(between(40, 100), 240 / 136, near, 100);
        if (index % 5 === 0) camera.setViewOffset(300, 170, 40, 20, 240, 136);
        camera.position.set(between(-9, 9), between(-9, 9), between(-9, 9));
        camera.rotation.set(between(-3, 3), between(-3, 3), between(-3, 3));
        camera.updateMatrixWorld();
        // The near plane cuts every other one.
        const ahead = index % 2 ? near + radius * between(-0.7, 0.9) : radius * between(1.5, 3);
        mesh.position
          .set(between(-1.2, 1.2) * radius, between(-0.6, 0.6) * radius, -ahead)
          .applyMatrix4(camera.matrixWorld);
        mesh.scale.setScalar(radius);
        Object.assign(shield, { target: mesh.position, worldRadius: radius });
        effect.camera = camera;
        const ours = rig.draw();
        rig.renderer.setClearColor("black");
        rig.renderer.clear();
        rig.renderer.render(mesh, camera);
        const real = rig.read();
        const wrong = ours.bounds(([red], x, y) => red > 127 !== real.at(x, y)[0] > 127).count;
        return { wrong, area: real.bounds(([red]) => red > 127).count };
      });
    }, way);
    expect(results.filter(({ area }) => area > 1000 && area < 240 * 136).length).toBeGreaterThan(30);
    expectAtMost(
      results.map(({ wrong, area }) => wrong / Math.max(area, 1000)),
      0.01,
    );
  });
}

test("walking through a shield in 200 steps, and turning inside it, no step jumps", async ({ run }) => {
  const walks = await run(({ rigFor, FX, THREE, panel }) => {
    const rig = rigFor("canvas", { picture: null, width: 64, height: 36 });
    const { camera } = rig;
    rig.scene.add(panel("#203020", [0, -0.6, 0], 60).rotateX(-Math.PI / 2));
    rig.mount(new FX.BarrierEffect()).effects[0].add({ target: new THREE.Vector3(), worldRadius: 1.2, color: "#4cf" });
    const meanChange = (one, other) =>
      one.data.reduce((sum, byte, at) => sum + Math.abs(byte - other.data[at]), 0) / (64 * 36 * 3);
    const walk = (count, place) => {
      const frames = Array.from({ length: count + 1 }, (_, step) => place(step / count) && rig.draw());
      return {
        steps: frames.slice(1).map((frame, step) => meanChange(frame, frames[step])),
        sky: frames[count / 2].at(32, 30),
      };
    };
    return {
      ahead: walk(200, (t) => camera.position.set(0, 0, 2.4 - 4.8 * t)),
      sideways: walk(200, (t) => camera.position.set(2.4 - 4.8 * t, 0.1, 0.3)),
      nodding: walk(12, (t) => camera.position.set(0, 0.5, 0) && camera.rotation.set(0.1 * t - 0.05, 0, 0)),
    };
  });
  for (const [name, { steps, sky }] of Object.entries(walks)) {
    // These are a pixel's mean change, of 255. It peaks as the outline sweeps out of the view, and never leaps.
    expect(Math.max(...steps), name).toBeLessThan(15);
    const leaps = steps.slice(1, -1).map((step, index) => step - Math.max(steps[index], steps[index + 2]));
    expect(Math.max(...leaps), name).toBeLessThan(1.5);
    // Inside, the black sky has a faint tint.
    expect(sky[2], name).toBeGreaterThan(3);
    expect(sky[2], name).toBeLessThan(30);
  }
});

for (const game of [{ way: "canvas" }, { way: "canvas", searches: true }, { way: "addTo after OutputPass" }]) {
  test(`its glow and its line on a wall follow their formulas: ${JSON.stringify(game)}`, async ({ run }) => {
    const errors = await run(({ rigFor, FX, THREE, panel, Picture, hideCanvasDepth }, { way, searches }) => {
      const camera = new THREE.OrthographicCamera(-1.25, 1.25, 1.25, -1.25, 0.1, 20);
      // With a stencil, Firefox can copy the canvas's depth too.
      const rig = rigFor(way, { picture: null, width: 200, height: 200, camera, renderer: { stencil: !searches } });
      if (searches) hideCanvasDepth(rig.gl);
      const look = { target: new THREE.Vector3(0, 0, -5), worldRadius: 1, color: "red", ringWidth: 0, distortion: 0 };
      const shield = rig.mount(new FX.BarrierEffect()).effects[0].add({ ...look, contact: 0 });
      const asideAt = (x, y) => Math.hypot(x - 99.5, y - 99.5) / 80;
      const isInside = (x, y) => asideAt(x, y) < 0.97;
      const reds = (red) => Picture.paint(200, 200, (x, y) => [255 * red(asideAt(x, y)), 0, 0]);
      const fresnel = (aside) => {
        const grazing = 1 - Math.sqrt(Math.max(1 - aside ** 2, 0));
        return 0.6 * (0.1 + 0.2 * grazing + 1.1 * grazing ** 2);
      };
      const bothFaces = rig.draw().maxDifference(
        reds((aside) => 1.4 * fresnel(aside)),
        isInside,
      );
      // The wall cuts the ball in a circle of radius 0.8, and hides its back face inside that.
      rig.scene.add(panel("black", [0, 0, -5.6], 9));
      const frontFace = rig.draw().maxDifference(reds(fresnel), (x, y) => asideAt(x, y) < 0.79);
      Object.assign(shield, { glow: 0, contact: 0.1 });
      const lit = rig.draw();
      const line = reds((aside) => {
        const gap = Math.hypot(aside, 0.6) - 1;
        return 0.9 * Math.max(1 - Math.max(-gap / 0.1, gap * 40), 0) ** 2;
      });
      const redOf = Picture.paint(200, 200, (x, y) => [lit.at(x, y)[0], 0, 0]);
      return { glow: [bothFaces, frontFace], line: redOf.maxDifference(line), brightest: lit.at(99 + 64, 99)[0] };
    }, game);
    expectAtMost(errors.glow, 1);
    // A search finds depth only to half a pixel.
    expect(errors.line).toBeLessThanOrEqual(game.searches ? 70 : 2);
    expect(errors.brightest).toBeGreaterThan(170);
  });
}

test("a hero inside it, near its wall, hides none of it", async ({ run }) => {
  const hidden = await run(({ rigFor, FX, THREE }) => {
    const rig = rigFor("canvas", { picture: null });
    const center = new THREE.Vector3(2, 0, -3);
    rig.mount(new FX.BarrierEffect()).effects[0].add({ target: center, worldRadius: 1.2, ringWidth: 1, color: "red" });
    const empty = rig.draw();
    const hero = new THREE.Mesh(new THREE.SphereGeometry(0.4), new THREE.MeshBasicMaterial({ color: "blue" }));
    rig.scene.add(hero);
    return [0.78, 0.95].map((away) => {
      hero.position.copy(center).addScaledVector(new THREE.Vector3(-2, 0, 3).normalize(), away);
      return rig.draw().shareDiffering(empty, 0);
    });
  });
  expect(hidden[0]).toBe(0);
  expect(hidden[1]).toBeGreaterThan(0.005);
});

for (const game of [
  { way: "canvas" },
  { way: "canvas", searches: true },
  { way: "addTo" },
  { way: "addTo after OutputPass" },
]) {
  test(`a weapon drawn after depth is cleared hides it, and so do the walls: ${JSON.stringify(game)}`, async ({
    run,
  }) => {
    const pixels = await run((lab, { way, searches }) => {
      const rig = lab.rigFor(way, { picture: null });
      const { renderer, camera, composer } = rig;
      if (searches) lab.hideCanvasDepth(rig.gl);
      rig.scene.add(lab.panel("blue", [-20, 0, -3], 40));
      const weapon = new lab.THREE.Scene().add(lab.panel("lime", [0.1, -0.1, -1], 0.1));
      if (way === "addTo") {
        const pass = new lab.PP.RenderPass(weapon, camera);
        pass.clearPass.setClearFlags(false, true, false);
        composer.addPass(pass);
      } else if (composer) {
        composer.insertPass(
          Object.assign(new lab.ThreeRenderPass(weapon, camera), { clear: false, clearDepth: true }),
          1,
        );
      }
      const pass = rig.mount(new lab.FX.BarrierEffect());
      pass.effects[0].add({ target: new lab.THREE.Vector3(0, 0, -8), worldRadius: 2, ringWidth: 1, color: "red" });
      const draw = () => {
        if (composer) return rig.draw();
        renderer.autoClear = false;
        renderer.clear();
        renderer.render(rig.scene, camera);
        renderer.clearDepth();
        renderer.render(weapon, camera);
        pass.draw();
        return rig.read();
      };
      const picture = draw() && draw();
      return [picture.at(75, 50), picture.at(85, 50), picture.at(88, 37)];
    }, game);
    expect(pixels).toEqual([BLUE, RED, [0, 255, 0, 255]]);
  });
}

test("it is hidden while its target is invisible or out of the scene, and a paused game is told", async ({ run }) => {
  const seen = await run(({ rigFor, FX, THREE }) => {
    const rig = rigFor("canvas");
    const fx = new FX.ScreenFx(rig.camera);
    rig.mount(fx.pass);
    const enemy = new THREE.Object3D().translateZ(-4);
    const squad = new THREE.Group().add(enemy);
    fx.barriers.add({ target: enemy, worldRadius: 1 });
    fx.update(0);
    const steps = [
      () => rig.scene.add(squad),
      () => Object.assign(squad, { visible: false }),
      () => Object.assign(squad, { visible: true }),
      () => enemy.removeFromParent(),
      // A first-person camera need not be in the scene.
      () => rig.camera.add(enemy),
    ];
    return steps.map((step) => step() && [fx.update(0), rig.draw().maxDifference(rig.input) > 10]);
  });
  expect(seen).toEqual([true, false, true, false, true].map((shows) => [true, shows]));
});

test("eight ripples travel over its surface, each from its own hit, and die away", async ({ run }) => {
  const { fronts, separate, afterwards } = await run(({ rigFor, FX, THREE }) => {
    const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 20);
    const rig = rigFor("canvas", { picture: null, width: 200, height: 200, camera });
    const look = { target: new THREE.Vector3(0, 0, -5), worldRadius: 1, glow: 0, ringWidth: 0, distortion: 0 };
    const shield = rig.mount(new FX.BarrierEffect()).effects[0].add(look);
    const calm = rig.draw();
    shield.hit([0.5, 0.5]);
    const fronts = [0.15, 0.1].map((delta) => {
      const picture = rig.draw(delta);
      const row = Array.from({ length: 80 }, (_, x) => picture.at(120 + x, 100)[0]);
      return (20.5 + row.indexOf(Math.max(...row))) / 100;
    });
    const afterwards = rig.draw(0.8).maxDifference(calm);
    const places = Array.from({ length: 8 }, (_, index) =>
      [Math.cos(index * 0.785), Math.sin(index * 0.785)].map((v) => 0.7 * v),
    );
    for (const [x, y] of places) shield.hit(new THREE.Vector3(x, y, -5 + Math.sqrt(0.51)));
    const picture = rig.draw(0.01);
    return { fronts, afterwards, separate: places.map(([x, y]) => picture.at(100 + 100 * x, 100 + 100 * y)[0]) };
  });
  // The front lies a chord of 2 (1 - (1 - age)²) from the hit, and is seen from straight above it.
  const seenAt = (age) => Math.sin(2 * Math.asin(1 - (1 - age) ** 2));
  expectNear(fronts, [seenAt(0.15), seenAt(0.25)], 0.025);
  expect(Math.min(...separate)).toBeGreaterThan(200);
  expect(afterwards).toBe(0);
});

test("cells are as many as asked for, and stay put as the camera rolls", async ({ run }) => {
  const { lines, rolled, change } = await run(({ rigFor, FX, THREE, Picture }) => {
    const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 20);
    const rig = rigFor("canvas", { picture: null, width: 300, height: 300, camera });
    rig.scene.add(
      new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshBasicMaterial({ color: "black" })).translateZ(-5),
    );
    const look = {
      target: new THREE.Vector3(0, 0, -5),
      worldRadius: 1,
      glow: 0,
      contact: 0,
      ringWidth: 0,
      distortion: 0,
    };
    rig.mount(new FX.BarrierEffect()).effects[0].add({ ...look, cells: 14 });
    const picture = rig.draw();
    // The cells that lie within 0.7 radii of the middle, found by flooding.
    const isDark = (x, y) => picture.at(x, y)[0] < 10 && Math.hypot(x - 150, y - 150) < 105;
    const flooded = new Set();
    let lines = 0;
    for (let start = 0; start < 300 * 300; start++) {
      if (flooded.has(start) || !isDark(start % 300, Math.floor(start / 300))) continue;
      lines++;
      for (const waiting = [start]; waiting.length > 0; ) {
        const at = waiting.pop();
        if (flooded.has(at) || !isDark(at % 300, Math.floor(at / 300))) continue;
        flooded.add(at);
        waiting.push(at - 1, at + 1, at - 300, at + 300);
      }
    }
    camera.rotateZ(Math.PI / 2);
    const turned = Picture.paint(300, 300, (x, y) => picture.at(299 - y, x));
    return { lines, rolled: rig.draw().shareDiffering(turned, 3), change: picture.shareDiffering(turned, 3) };
  });
  // Five divisions make 252 cells. That cap is a seventh of the ball, and cuts about as many again in half.
  expect(lines).toBeGreaterThan(36);
  expect(lines).toBeLessThan(62);
  expect(change).toBeGreaterThan(0.05);
  expect(rolled).toBeLessThan(0.002);
});

test("raise grows it in, and shatter breaks it up and removes it", async ({ run }) => {
  const seen = await run(async ({ rigFor, FX, THREE }) => {
    const camera = new THREE.OrthographicCamera(-2, 2, 2, -2, 0.1, 20);
    const rig = rigFor("canvas", { picture: null, width: 100, height: 100, camera });
    const [effect] = rig.mount(new FX.BarrierEffect()).effects;
    const shield = effect.add({ target: new THREE.Vector3(0, 0, -5), worldRadius: 1 });
    const lit = (delta) => rig.draw(delta).bounds(([red]) => red > 5);
    const raised = shield.raise({ duration: 0.2, easing: (t) => t });
    const widths = [0, 0.1, 0.1].map((delta) => Math.max(lit(delta).width, 0));
    const stopper = new AbortController();
    const stopped = shield.shatter({ signal: stopper.signal });
    lit(0.1);
    stopper.abort();
    const mended = lit(0).width;
    const shattered = shield.shatter({ duration: 0.5 });
    const areas = [0.1, 0.1, 0.1, 0.1, 0.1].map((delta) => lit(delta).count);
    const left = effect.barriers.length;
    await Promise.all([shield.raise({ duration: 0.1 }), lit(0.1)]);
    return {
      raisedAgain: lit(0).width,
      widths,
      mended,
      areas,
      outcomes: await Promise.all([raised, stopped, shattered]),
      left,
    };
  });
  expectNear([...seen.widths, seen.mended, seen.raisedAgain], [0, 25, 50, 50, 50], 2);
  expectVisible(seen.areas[2]);
  expect(seen.areas.slice(1)).toEqual(seen.areas.slice(1).toSorted((a, b) => b - a));
  expect(seen).toMatchObject({ areas: { 4: 0 }, outcomes: ["finished", "interrupted", "finished"], left: 0 });
});

test("1024 shields are drawn, and one more is refused", async ({ run }) => {
  const { wrong, message } = await run(({ rigFor, FX, THREE }) => {
    const camera = new THREE.OrthographicCamera(0, 32, 32, 0, 0.1, 20);
    const rig = rigFor("canvas", { picture: null, width: 160, height: 160, camera });
    const [effect] = rig.mount(new FX.BarrierEffect()).effects;
    const placeOf = (index) => [(index % 32) + 0.5, (index >> 5) + 0.5];
    const shields = Array.from({ length: 1024 }, (_, index) =>
      effect.add({
        target: new THREE.Vector3(...placeOf(index), -2 - (index % 7)),
        worldRadius: 0.4,
        ringWidth: 1,
        color: index * 0x4001,
      }),
    );
    const picture = rig.draw();
    const colorAt = ([x, y]) =>
      picture
        .at(5 * x, 5 * y)
        .slice(0, 3)
        .reduce((sum, byte) => sum * 256 + byte);
    const wrong = shields.filter((shield, index) => colorAt(placeOf(index)) !== shield.color.getHex()).length;
    try {
      effect.add();
    } catch ({ message }) {
      return { wrong, message };
    }
  });
  expect({ wrong, message }).toEqual({ wrong: 0, message: expect.stringMatching(/at most 1024/) });
});

test("an iris holds all of its target's ball, off centre too, and little more", async ({ run }) => {
  const results = await run(({ rigFor, FX, THREE }) => {
    const camera = new THREE.PerspectiveCamera(75, 16 / 9, 0.1, 100);
    const rig = rigFor("canvas", { picture: null, camera });
    rig.scene.background = new THREE.Color("blue");
    const ball = new THREE.Mesh(new THREE.SphereGeometry(1, 64, 32), new THREE.MeshBasicMaterial({ color: "red" }));
    rig.scene.add(ball);
    const [iris] = rig.mount(new FX.IrisEffect({ target: ball, softness: 0 })).effects;
    return [
      [0, 0, -2],
      [4, 1, -4],
      [-2, 0, -2.5],
    ].map((place) => {
      ball.position.fromArray(place);
      const [whole, held, tighter] = [
        [0, 1],
        [1, 1.02],
        [1, 0.85],
      ].map(([progress, worldRadius]) => {
        Object.assign(iris, { progress, worldRadius });
        return rig.draw().bounds(([red]) => red > 127).count;
      });
      return { held: held / whole, tighter: tighter / whole };
    });
  });
  for (const { held, tighter } of results) {
    expect(held).toBeGreaterThan(0.995);
    expect(tighter).toBeLessThan(0.98);
  }
});

test("its line on the ground is unbroken at a shallow angle", async ({ run }) => {
  const dimmest = await run(({ rigFor, FX, THREE, panel }) => {
    const rig = rigFor("canvas", { picture: null, width: 320, height: 180 });
    rig.scene.add(panel("black", [0, -1.5, -20], 200).rotateX(-Math.PI / 2));
    const look = { target: new THREE.Vector3(0, -1.5, -14), worldRadius: 6, glow: 0, ringWidth: 0, distortion: 0 };
    rig.mount(new FX.BarrierEffect()).effects[0].add(look);
    const picture = rig.draw();
    // The far arc lies between rows 75 and 80 in these columns.
    const brightestIn = (x) => Math.max(...[74, 75, 76, 77, 78, 79, 80].map((y) => picture.at(x, y)[0]));
    return Math.min(...Array.from({ length: 90 }, (_, column) => brightestIn(115 + column)));
  });
  expect(dimmest).toBeGreaterThan(50);
});

test("from inside, calm or hit, a shield is blended onto a canvas with no copy, and looks as in a composer", async ({
  run,
}) => {
  const { errors, changes, copies } = await run(({ rigFor, panel, FX, THREE }) => {
    const [blended, drawn] = ["canvas", "EffectPass"].map((way) => {
      const rig = rigFor(way, { halfFloat: true });
      rig.scene.add(panel("blue", [-20, 0, -2], 40));
      const plain = rig.draw();
      const [effect] = rig.mount(new FX.BarrierEffect({ flow: [0, 0] })).effects;
      const shield = effect.add({ target: new THREE.Vector3(0, 0.5, 0), worldRadius: 2.5, color: "#4cf" });
      const calm = rig.draw();
      shield.hit(new THREE.Vector3(1, 0, -3));
      const masks = [];
      const { blitFramebuffer } = rig.gl;
      rig.gl.blitFramebuffer = (...args) => masks.push(args[8]) && blitFramebuffer.apply(rig.gl, args);
      return { plain, pictures: [calm, rig.draw(0.1)], masks };
    });
    const [calm, hit] = blended.pictures;
    return {
      // Where depth has to be searched for, the contact line may be up to a pixel off.
      errors: blended.pictures.map((picture, index) => picture.shareOutside(drawn.pictures[index], 3)),
      changes: [calm.maxDifference(blended.plain), hit.maxDifference(calm)],
      copies: blended.masks.filter((mask) => mask === WebGL2RenderingContext.COLOR_BUFFER_BIT).length,
    };
  });
  expectVisible(changes);
  expectAtMost(errors, 0.01);
  // Firefox searches for the canvas's depth, and copies its answers.
  if (process.env.LAB_BROWSER !== "firefox") expect(copies).toBe(0);
});

for (const way of ["canvas", "addTo"]) {
  test(`every mix of shields looks as the whole shader draws it, and none compiles after warmUp: ${way}`, async ({
    run,
  }) => {
    const { errors, changes, stalls } = await run(async ({ rigFor, panel, slowCompiler, FX, THREE }, way) => {
      // An EffectPass has one program, which holds all of the chunk.
      const [ours, whole] = [way, "EffectPass"].map((name) =>
        rigFor(name, { halfFloat: true, renderer: { stencil: true } }),
      );
      const compiler = slowCompiler(ours.gl);
      const [pass, other] = [ours, whole].map((rig) => {
        rig.scene.add(panel("blue", [-21, 0, -2], 40));
        return rig.mount(new FX.BarrierEffect({ flow: [0, 0] }), new FX.InvertEffect());
      });
      const warming = pass.warmUp();
      compiler.finish();
      await warming;
      compiler.finish();
      const plain = ours.draw();
      compiler.stalls = 0;

      const [errors, changes] = [[], []];
      const small = { target: new THREE.Vector3(0.5, 0, -6), worldRadius: 0.7, color: "red" };
      for (const worldRadius of [1, 3, 7]) {
        for (const look of [{}, { cells: 9 }, { distortion: 2 }]) {
          for (const second of [null, small, { ...small, cells: 6 }, { radius: 0.1, color: "lime" }]) {
            const [one, two] = [pass, other].map(({ effects: [barriers, invert] }, index) => {
              for (const barrier of barriers.barriers) barrier.remove();
              barriers.add({ target: new THREE.Vector3(0, 0, -4), worldRadius, color: "#4cf", ...look });
              if (second) barriers.add(second);
              // With an effect after it, a shield is not blended.
              invert.amount = "distortion" in look ? 0.001 : 0;
              return [ours, whole][index].draw();
            });
            errors.push(one.shareOutside(two, 3));
            changes.push(one.maxDifference(plain));
          }
        }
      }
      return { errors, changes, stalls: compiler.stalls };
    }, way);
    expectVisible(changes);
    expectAtMost(errors, 0.001);
    expect(stalls).toBe(0);
  });
}

test("inside a shield, only the box of another is copied", async ({ run }) => {
  const { alone, together } = await run(({ rigFor, watchAreas, FX, THREE }) => {
    const rig = rigFor("canvas");
    const [effect] = rig.mount(new FX.BarrierEffect({ occlusion: false })).effects;
    const areas = watchAreas(rig.gl);
    const copiedWith = (options) => effect.add(options) && rig.draw() && areas.take().copied;
    return {
      alone: copiedWith({ target: rig.camera, worldRadius: 1.2 }),
      together: copiedWith({ target: new THREE.Vector3(0, 0, -8), worldRadius: 1 }),
    };
  });
  expect(alone).toBe(0);
  expect(together).toBeGreaterThan(0.02);
  expect(together).toBeLessThan(0.1);
});

test("a small shield beside a large one changes no pixel outside itself", async ({ run }) => {
  const { inside, around } = await run(({ rigFor, FX, THREE }) => {
    const camera = new THREE.OrthographicCamera(-8, 8, 4.5, -4.5, 0.1, 20);
    const rig = rigFor("canvas", { camera });
    const plain = rig.draw();
    const [effect] = rig.mount(new FX.BarrierEffect()).effects;
    effect.add({ target: new THREE.Vector3(-4, 0, -9), worldRadius: 4, distortion: 0.5 });
    effect.add({ target: new THREE.Vector3(5, 0, -9), worldRadius: 0.8 });
    const picture = rig.draw();
    const fromSmall = (x, y) => Math.hypot(x - 129.5, y - 44.5);
    return {
      inside: picture.maxDifference(plain, (x, y) => fromSmall(x, y) < 9),
      around: picture.maxDifference(plain, (x, y) => x > 81 && fromSmall(x, y) > 9),
    };
  });
  expectVisible(inside);
  expect(around).toBe(0);
});
