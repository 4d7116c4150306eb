// Games that change their composer, or their canvas, behind the pass's back.
import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

for (const change of ["moved to another composer", "an outer wrapper undone", "an inner wrapper undone"]) {
  test(`after addTo the picture stays, idle or not: ${change}`, async ({ run }) => {
    const errors = await run(({ createRig, FX, PP, invertFormula }, change) => {
      const rig = createRig();
      const { composer, camera, renderer, scene } = rig;
      rig.addEffects(new PP.BrightnessContrastEffect());
      const wrap = () => {
        const { render } = composer;
        composer.render = (delta) => render.call(composer, delta);
        return () => Object.assign(composer, { render });
      };
      const undoInner = change.includes("inner") && wrap();
      const fx = new FX.ScreenFx(camera).addTo(composer);
      const undoOuter = change.includes("outer") && wrap();
      rig.draw();
      if (undoInner || undoOuter) {
        (undoInner || undoOuter)();
      } else {
        const other = new PP.EffectComposer(renderer);
        composer.removePass(fx.pass);
        for (const pass of [new PP.RenderPass(scene, camera), fx.pass]) other.addPass(pass);
        composer.render = (delta) => other.render(delta);
      }
      return [0, 1, 0].map((amount) => {
        fx.invert.effect.amount = amount;
        return rig.draw().maxDifference(invertFormula(rig.input, amount));
      });
    }, change);
    expectAtMost(errors, 1);
  });
}

test("the last pass to leave gives the composer its own render back", async ({ run }) => {
  const isOwn = await run(({ createRig, FX }) => {
    const { composer, camera } = createRig();
    const { render } = composer;
    const packs = [0, 1].map(() => new FX.ScreenFx(camera).addTo(composer));
    return packs.map((fx) => fx.dispose() ?? composer.render === render);
  });
  expect(isOwn).toEqual([false, true]);
});

for (const kind of ["host", "three"] as const) {
  test(`added before the RenderPass, it says what to write: ${kind}`, async ({ run }) => {
    const drawing = run(({ createRig, FX }, kind) => {
      const rig = createRig({ composer: kind });
      new FX.ScreenFx(rig.camera).addTo(rig.composer, 0);
      rig.draw();
    }, kind);
    await expect(drawing).rejects.toThrow(/before the RenderPass.*call addTo after/);
  });
}

for (const way of ["EffectPass", "addPass", "addTo", "addTo before OutputPass", "toThreePass after OutputPass"]) {
  test(`discs stay round when the renderer is resized and the composer is not: ${way}`, async ({ run }) => {
    const boxes = await run(
      ({ rigFor, discNamed, isDisc, pictures, sceneOf, panel }, way) =>
        ["iris", "portal", "barrier"].map((name) => {
          const grey = name === "iris" ? 255 : 0;
          const rig = rigFor(way, { picture: pictures.flat(grey, grey, grey) });
          const { effect, disc } = discNamed(name);
          if (name === "portal") disc.source = { scene: sceneOf("white", panel("white", [0, 0, -1], 9)) };
          Object.assign(disc, { radius: 0.25, center: [0.4, 0.6] });
          rig.mount(effect);
          rig.draw();
          rig.renderer.setSize(120, 150);
          const { x, y, width, height } = rig.draw().bounds(isDisc);
          return [x, y, width, height];
        }),
      way,
    );
    for (const box of boxes) expectNear(box, [48, 90, 60, 60], 2);
  });
}

test("a composer that draws off screen keeps its own shape", async ({ run }) => {
  const box = await run(({ createRig, FX, PP, Picture, discNamed, isDisc, pictures }) => {
    const { composer, renderer, camera } = createRig({ picture: pictures.flat(255, 255, 255) });
    composer.autoRenderToScreen = composer.passes[0].renderToScreen = false;
    new FX.ScreenFxPass(camera, Object.assign(discNamed("iris").effect, { radius: 0.3 })).addTo(composer);
    const copy = new PP.CopyPass();
    composer.addPass(copy);
    composer.render();
    renderer.setSize(50, 150);
    composer.render();
    const picture = new Picture(160, 90);
    renderer.readRenderTargetPixels(composer.outputBuffer, 0, 0, 160, 90, picture.data);
    const { width, height } = picture.bounds(isDisc);
    return [width, height];
  });
  expectNear(box, [54, 54]);
});
