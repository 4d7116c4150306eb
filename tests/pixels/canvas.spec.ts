// Drawing over a game's finished picture, with a composer or without.
import { expectAtMost, expectNear, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree, revision } from "../support/three.js";

const antialias = { renderer: { antialias: true } };
const GAMES = [
  { way: "canvas" },
  { way: "canvas", ...antialias },
  { way: "canvas of setEffects", ...antialias },
  { way: "addTo" },
  { way: "addTo after an EffectPass", dithering: true },
  { way: "addTo after an EffectPass", samples: 4, ...antialias },
  { way: "addTo after OutputPass" },
];

for (const game of GAMES) {
  test(`the game's look is unchanged, idle and wherever no effect reaches: ${JSON.stringify(game)}`, async ({
    run,
  }) => {
    needsThree(game.way);
    const { changes, ...errors } = await run(({ gameFor, FX, THREE }, { way, ...options }) => {
      const rig = gameFor(way, options);
      const plain = rig.draw();
      const fx = new FX.ScreenFx(rig.camera);
      rig.mount(fx.pass);
      const idle = rig.draw().maxDifference(plain);
      fx.barriers.add({ target: new THREE.Vector3(0, 0, -2), worldRadius: 0.3 });
      Object.assign(fx.portal.effect, { center: [0.5, 0.15], radius: 0.15 });
      const isBeside = (x) => Math.abs(x - 80) > 16;
      const small = rig.draw();
      Object.assign(fx.iris.effect, { progress: 1, radius: 0.5, softness: 0, color: "#48c" });
      const isInside = (x, y) => isBeside(x) && Math.hypot(x - 80, y - 45) < 43;
      const covered = rig.draw();
      return {
        idle,
        small: small.maxDifference(plain, isBeside),
        covered: covered.maxDifference(plain, isInside),
        changes: [small.maxDifference(plain), covered.maxDifference(small)],
      };
    }, game);
    expectVisible(changes);
    expectAtMost(errors, 0);
  });

  test(`a live portal looks as its scene does by itself: ${JSON.stringify(game)}`, async ({ run }) => {
    needsThree(game.way);
    const { error, change } = await run(({ gameFor, createWorld, FX }, { way, ...options }) => {
      const rig = gameFor(way, { ...options, dithering: false });
      const expected = rig.draw();
      rig.scene.children[0].visible = false;
      const without = rig.draw();
      rig.mount(new FX.PortalEffect({ radius: 0.7, rim: 0, source: { scene: createWorld() } }));
      const isInside = (x, y) => Math.hypot(x - 80, y - 45) < 61;
      return { error: rig.draw().maxDifference(expected, isInside), change: without.maxDifference(expected) };
    }, game);
    expectVisible(change);
    expect(error).toBeLessThanOrEqual(game.way === "canvas" ? 1 : 2);
  });
}

test("idle, update and draw make no GL call, before and after a warm-up and a command", async ({ run }) => {
  const calls = await run(async ({ createRig, countCalls, FX }) => {
    const { gl, camera, renderer } = createRig({ composer: "none", width: 32, height: 18 });
    const fx = new FX.ScreenFx(camera).addTo(renderer);
    const calls = countCalls(gl);
    const frame = () => {
      calls.length = 0;
      fx.update(0.1);
      fx.draw();
      return calls.length;
    };
    const first = frame();
    await fx.warmUp();
    const warm = frame();
    fx.invert.play({ duration: 0.15 });
    return { first, warm, playing: frame() > 0, after: frame() };
  });
  expect(calls).toEqual({ first: 0, warm: 0, playing: true, after: 0 });
});

test("draw leaves the renderer as it was, and what follows it stays sharp", async ({ run }) => {
  const { before, after, counted, hud } = await run(({ createRig, furnish, everyEffect, panel, FX, THREE }) => {
    const rig = createRig({ composer: "none", width: 131, height: 73, pixelRatio: 1.25 });
    const { renderer, gl, camera } = rig;
    const pass = new FX.ScreenFxPass(camera, ...everyEffect(furnish(rig)).map((effect) => effect.turn(true))).addTo(
      renderer,
    );
    const target = new THREE.WebGLRenderTarget(4, 4);
    renderer.setScissor(1, 1, 130, 70);
    const state = () => ({
      target: renderer.getRenderTarget()?.width,
      flags: [renderer.autoClear, renderer.info.autoReset, renderer.toneMapping, renderer.getScissorTest()],
      gl: [gl.VIEWPORT, gl.SCISSOR_BOX].map((name) => [...gl.getParameter(name)]),
    });
    const [before, after] = [[], []];
    for (const current of [null, target]) {
      renderer.render(rig.scene, camera);
      if (current) renderer.setRenderTarget(current);
      before.push(state());
      pass.draw();
      after.push(state());
      renderer.setRenderTarget(null);
    }
    const counted = renderer.info.render.calls;
    renderer.autoClear = false;
    renderer.render(new THREE.Scene().add(panel("lime", [0, 0, -1], 0.1)), camera);
    return { before, after, counted, hud: rig.read().atUv(0.5, 0.5) };
  });
  expect(after).toEqual(before);
  // The game's own two draws are still counted, with ours.
  expect(counted).toBeGreaterThan(4);
  expect(hud).toEqual([0, 255, 0, 255]);
});

for (const pixelRatio of [1, 1.25]) {
  test(`split screen is one ScreenFx for each player; pixel ratio ${pixelRatio}`, async ({ run }) => {
    const { disc, walled, blur, dark, lit } = await run((lab, pixelRatio) => {
      const { createRig, FX, THREE, Picture, panel, pictures, exactBlur, near } = lab;
      const rig = createRig({ composer: "none", width: 170, height: 88, pixelRatio, picture: pictures.edge });
      const { renderer, scene } = rig;
      const camera = new THREE.PerspectiveCamera(60, 85 / 88, 0.1, 100);
      const players = [0, 1].map(() => new FX.ScreenFx(camera).addTo(renderer));
      const draw = () => {
        renderer.setScissorTest(true);
        for (const [index, fx] of players.entries()) {
          renderer.setViewport(85 * index, 0, 85, 88);
          renderer.setScissor(85 * index, 0, 85, 88);
          renderer.render(scene, camera);
          fx.draw();
        }
        return rig.read();
      };
      const half = Math.round(85 * pixelRatio);
      const rightOf = (picture) =>
        Picture.paint(picture.width - half, picture.height, (x, y) => picture.at(half + x, y));
      const plain = draw();
      const barrier = players[1].barriers.add({ radius: 0.2, ringWidth: 1, color: "red" });
      const { x, width, height } = draw().bounds(near([255, 0, 0], 100));

      const wall = panel("blue", [-20, 0, -3], 40);
      scene.add(wall);
      Object.assign(barrier, { target: new THREE.Vector3(0, 0, -6), worldRadius: 1 });
      const walled = [0.73, 0.77].map((u) => draw().atUv(u, 0.5));
      scene.remove(wall);
      barrier.remove();

      players[1].pause.effect.sigma = 4;
      const blur = rightOf(draw()).psnr(exactBlur(rightOf(plain), 4 * pixelRatio));
      players[1].pause.effect.sigma = 0;
      Object.assign(players[0].iris.effect, { progress: 1, color: "red" });
      const covered = draw();
      const dark = covered.bounds(near([255, 0, 0]));
      const lit = covered.maxDifference(plain, (x) => x >= half);
      return {
        disc: [x, width, height].map((length) => length / pixelRatio),
        walled,
        blur,
        dark: dark.count / half / plain.height,
        lit,
      };
    }, pixelRatio);
    expectNear(disc, [127.5, 34, 34], 1.5);
    expect(walled).toEqual([
      [0, 0, 255, 255],
      [255, 0, 0, 255],
    ]);
    expect(blur).toBeGreaterThan(50);
    expect({ dark, lit }).toEqual({ dark: 1, lit: 0 });
  });
}

test("the effects' time moves by the last update's delta, and stands still in a pause", async ({ run }) => {
  const times = await run(({ createRig, FX }) => {
    const { camera, renderer } = createRig({ composer: "none", width: 8, height: 8 });
    const fx = new FX.ScreenFx(camera).addTo(renderer);
    return [() => {}, () => fx.pause.pause({ duration: 0 }), () => fx.pause.resume({ duration: 0 })].map((step) => {
      step();
      fx.update(0.25);
      fx.draw();
      return fx.barriers.time;
    });
  });
  expect(times).toEqual([0.25, 0.25, 0.5]);
});

test("with setEffects and ACES, a white iris is white, and the effects run once", async ({ run }) => {
  needsThree("setEffects");
  const seen = await run(({ gameFor, FX, ThreeShaderPass, CopyShader }) => {
    const rig = gameFor("canvas of setEffects");
    const effect = new ThreeShaderPass(CopyShader);
    rig.renderer.setEffects([effect]);
    rig.mount(new FX.InvertEffect({ amount: 1 }), new FX.IrisEffect({ progress: 1, color: "white" }));
    rig.draw();
    let runs = 0;
    const { render } = effect;
    effect.render = (...args) => ++runs && render.apply(effect, args);
    return { pixel: rig.draw().at(5, 5), runs };
  });
  expect(seen).toEqual({ pixel: [255, 255, 255, 255], runs: 1 });
});

for (const way of ["canvas", "EffectPass", "addTo", "addTo after OutputPass"]) {
  test(`with linear output, the negative of 128 is 127, and an image keeps its numbers: ${way}`, async ({ run }) => {
    const pixels = await run(({ rigFor, FX, THREE, Picture, pictures, textureOf }, way) => {
      const rig = rigFor(way, { picture: null, halfFloat: true });
      rig.renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
      rig.scene.background = new THREE.Color().setScalar(128 / 255);
      const source = textureOf(Picture.paint(1, 1, pictures.flat(128, 128, 128)), { colorSpace: THREE.NoColorSpace });
      rig.mount(new FX.InvertEffect({ amount: 1 }), new FX.PortalEffect({ radius: 0.3, source }));
      const picture = rig.draw();
      return [picture.at(2, 2)[0], picture.at(80, 45)[0]];
    }, way);
    expectNear(pixels, [127, 128], 0);
  });
}

test("on a Display P3 canvas, a colour comes out as three would draw it", async ({ run }) => {
  const { ring, cover, expected, outside } = await run((lab) => {
    const { rigFor, FX, THREE, panel, DisplayP3ColorSpace, DisplayP3ColorSpaceImpl } = lab;
    THREE.ColorManagement.define({ [DisplayP3ColorSpace]: DisplayP3ColorSpaceImpl });
    const rig = rigFor("canvas");
    rig.renderer.outputColorSpace = DisplayP3ColorSpace;
    rig.scene.add(panel("#e04020", [0, 0, -1], 0.2));
    const plain = rig.draw();
    const [barriers, iris] = rig.mount(
      new FX.BarrierEffect(),
      new FX.IrisEffect({ softness: 0, color: "#e04020" }),
    ).effects;
    barriers.add({ center: [0, 0], ringWidth: 1, color: "#e04020" });
    const picture = rig.draw();
    iris.progress = 1;
    const outside = picture.maxDifference(plain, (x, y) => Math.hypot(x, y) > 20);
    return { ring: picture.at(2, 2), cover: rig.draw().at(2, 80), expected: plain.at(80, 45), outside };
  });
  // three 0.170 converts its own colours wrongly.
  for (const color of revision > 170 ? [ring, cover, expected] : [ring, cover]) expectNear(color, [207, 77, 48, 255]);
  expect(outside).toBe(0);
});

for (const game of [
  { way: "canvas" },
  { way: "addTo", samples: 4 },
  { way: "addTo after an EffectPass" },
  { way: "addTo after OutputPass" },
]) {
  test(`on a transparent canvas, a white ring at a quarter is 64: ${JSON.stringify(game)}`, async ({ run }) => {
    const pixel = await run(({ rigFor, FX }, { way, ...options }) => {
      const rig = rigFor(way, { ...options, picture: null, halfFloat: true, renderer: { alpha: true } });
      rig.renderer.setClearAlpha(0);
      rig.mount(new FX.BarrierEffect()).effects[0].add({ ringWidth: 1, opacity: 0.25 });
      return rig.draw().at(80, 45);
    }, game);
    expectNear(pixel, [64, 64, 64, 64]);
  });
}

test("a dark iris is blended with no copy, and close to its formula; a coloured one is exact", async ({ run }) => {
  const [black, dark, coloured] = await run(({ rigFor, countCalls, irisFormula, pictures, FX }) =>
    [
      [0, 0, 0],
      [5, 4, 15],
      [200, 80, 30],
    ].map((color) => {
      const rig = rigFor("canvas", { picture: pictures.harsh });
      rig.mount(new FX.IrisEffect({ progress: 1, radius: 0.4, color: `rgb(${color})` }));
      const calls = countCalls(rig.gl);
      const error = rig
        .draw()
        .maxDifference(irisFormula(rig.input, { center: [0.5, 0.5], opening: 0.4, softness: 0.1, color }));
      return { error, copies: calls.filter((name) => /blit|copyTex/.test(name)).length };
    }),
  );
  expect([black.copies, dark.copies, coloured.copies]).toEqual([0, 0, 1]);
  expect(black.error).toBeLessThanOrEqual(7);
  expect(dark.error).toBeLessThanOrEqual(10);
  expect(coloured.error).toBeLessThanOrEqual(1);
});

for (const way of ["canvas", "addTo after an EffectPass", "addTo before an EffectPass", "addTo after OutputPass"]) {
  test(`two small shields copy and shade only their boxes, and add no multisampled draw before them: ${way}`, async ({
    run,
  }) => {
    const { copied, shaded, change, multisampled } = await run(({ rigFor, FX, THREE, watchAreas }, way) => {
      // Without a stencil, Firefox cannot copy a canvas's depth, and searches for it in several draws.
      const rig = rigFor(way, { width: 320, height: 180, samples: 4, renderer: { stencil: true } });
      const areas = watchAreas(rig.gl);
      const plain = rig.draw();
      const without = areas.take();
      const [barriers] = rig.mount(new FX.BarrierEffect()).effects;
      for (const side of [-1, 1])
        barriers.add({ target: new THREE.Vector3(3 * side, 1.5 * side, -5), worldRadius: 0.4 });
      rig.draw();
      areas.take();
      const change = rig.draw().maxDifference(plain);
      const { copied, shaded, multisampled } = areas.take();
      return {
        copied: copied - without.copied,
        shaded: shaded - without.shaded,
        multisampled: multisampled - without.multisampled,
        change,
      };
    }, way);
    expectVisible(change);
    // Their boxes are 3% of the view, and the one box round both is 45%.
    expect(shaded).toBeGreaterThan(0.02);
    expect(shaded).toBeLessThan(0.08);
    expect(multisampled).toBeLessThan(0.04);
    // In the middle of a composer, the resolve of that one box follows.
    expect(copied).toBeLessThan(way.includes("before") ? 0.55 : 0.08);
  });
}
