// What every effect in `lab/effects.ts` must come through unharmed, and what it must free.
import { expectAtMost, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { MAIN_WAYS } from "../support/ways.js";

for (const way of MAIN_WAYS) {
  const tag = way === "canvas" || way === "addTo" ? [] : "@slow";
  test(`the picture returns after sizes of nothing and of one pixel, and a lost context: ${way}`, { tag }, async ({
    run,
  }) => {
    needsThree(way);
    const { changes, ...errors } = await run(async (lab, way) => {
      const { rigFor, furnish, everyEffect, drawEachAndAll, errorsOf, changesOf, loseContext } = lab;
      const rig = rigFor(way);
      const pass = rig.mount(...everyEffect(furnish(rig)));
      const plain = rig.draw();
      const before = drawEachAndAll(rig, pass.effects);
      const redraw = () => errorsOf(drawEachAndAll(rig, pass.effects), before);

      const resized = [
        [0, 0],
        [160, 0],
        [1, 1],
      ].map(([width, height]) => {
        rig.resize(width, height);
        // Drawing the scene itself into an empty buffer is a GL error, which only `addTo` can keep a game from.
        if (way === "addTo" || height > 0) rig.draw();
        rig.resize(160, 90);
        return redraw();
      });
      // Losing the context would discard an error from the resizing.
      const glError = rig.gl.getError();

      const restore = await loseContext(rig);
      rig.draw();
      await restore();
      const restored = redraw();
      // It must not delete the old context's objects in the new one, as the host's composer would its own.
      if (way.endsWith("OutputPass")) pass.dispose();
      return { resized, glError, restored, changes: changesOf(before, plain) };
    }, way);
    expectVisible(changes);
    expectAtMost(errors, 0);
  });
}

test("the composer's multisampling may change in mid-game", async ({ run }) => {
  const { errors, changes } = await run(({ rigFor, furnish, everyEffect, drawEachAndAll, errorsOf, changesOf }) => {
    const rig = rigFor("addTo after an EffectPass");
    const { effects } = rig.mount(...everyEffect(furnish(rig)));
    const plain = rig.draw();
    const before = drawEachAndAll(rig, effects);
    const errors = [4, 0].map((samples) => {
      rig.composer.multisampling = samples;
      return errorsOf(drawEachAndAll(rig, effects), before);
    });
    return { errors, changes: changesOf(before, plain) };
  });
  expectVisible(changes);
  expectAtMost(errors, 1);
});

for (const way of ["EffectPass", "addTo"]) {
  test(`a device that cannot draw to half float gets the same picture: ${way}`, async ({ run }) => {
    const { errors, changes } = await run((lab, way) => {
      const { rigFor, furnish, everyEffect, drawEach, errorsOf, changesOf, FX } = lab;
      const [limited, full] = [["EXT_color_buffer_float", "EXT_color_buffer_half_float"], []].map(
        (hiddenExtensions) => {
          const rig = rigFor(way, { hiddenExtensions });
          const { effects } = rig.mount(...everyEffect(furnish(rig)));
          const plain = rig.draw();
          const pictures = drawEach(rig, effects);
          // The blur passes through more targets as it grows.
          const blur = effects.find((effect) => effect instanceof FX.GaussianBlurEffect);
          for (blur.sigma of [2, 15, 60]) pictures[`all at sigma ${blur.sigma}`] = rig.draw();
          return { plain, pictures };
        },
      );
      return { errors: errorsOf(limited.pictures, full.pictures), changes: changesOf(limited.pictures, limited.plain) };
    }, way);
    expectVisible(changes);
    // Mesa approximates the sRGB curve, at each write to the 8-bit targets that stand in.
    expectAtMost(errors, 3);
  });
}

for (const way of MAIN_WAYS) {
  const tag = way === "canvas" ? [] : "@slow";
  test(`mounting and disposing leaks nothing, spares the user's textures, and allows reuse: ${way}`, { tag }, async ({
    run,
  }) => {
    needsThree(way);
    const { start, end, disposed, error, plain, change } = await run((lab, way) => {
      const { rigFor, furnish, everyEffect, FX, PP, WAYS } = lab;
      const rig = rigFor(way, { width: 48, height: 32 });
      const { composer, renderer } = rig;
      const belongings = furnish(rig);
      const { texture } = belongings;
      let disposed = 0;
      texture.addEventListener("dispose", () => disposed++);
      renderer.initTexture(texture);
      if (WAYS[way].composer === "host") rig.addEffects(new PP.ToneMappingEffect());
      const create = () =>
        new FX.ScreenFxPass(rig.camera, ...everyEffect(belongings).map((effect) => effect.turn(true)));
      const use = (pass) => {
        rig.mount(pass);
        const picture = rig.draw();
        for (const single of way === "EffectPass" ? composer.passes.slice(2) : []) {
          composer.removePass(single);
          single.dispose();
        }
        if (way === "setEffects") renderer.setEffects([]);
        pass.dispose();
        rig.overlays = [];
        return picture;
      };

      const before = rig.draw();
      const first = create();
      const expected = use(first);
      rig.draw();
      const start = { ...rig.watch.live };
      // While one pass holds the programs, three shares them with the others, which keeps fifty cycles quick.
      const holder = way === "addTo" && rig.mount(create());
      if (holder) rig.draw() && composer.removePass(holder);
      for (let cycle = 0; cycle < (holder ? 50 : 1); cycle++) use(create());
      if (holder) holder.dispose();
      const error = use(first).maxDifference(expected);
      const plain = rig.draw().maxDifference(before);
      return { start, end: rig.watch.live, disposed, error, plain, change: expected.maxDifference(before) };
    }, way);
    expectVisible(change);
    expect(end).toEqual(start);
    expect({ disposed, error, plain }).toEqual({ disposed: 0, error: 0, plain: 0 });
  });
}

test("the composer's own dispose frees all that the pass made", async ({ run }) => {
  const [ours, without] = await run(({ rigFor, furnish, everyEffect, PP }) =>
    [true, false].map((withPass) => {
      const rig = rigFor("addTo");
      const belongings = furnish(rig);
      rig.renderer.initTexture(belongings.texture);
      if (withPass) rig.mount(...everyEffect(belongings).map((effect) => effect.turn(true)));
      rig.addEffects(new PP.SepiaEffect());
      const count = () => rig.renderer.info.memory.textures + rig.renderer.info.programs.length;
      rig.draw();
      const held = count();
      rig.composer.dispose();
      return { held, left: count() };
    }),
  );
  expect(ours.held).toBeGreaterThan(without.held);
  expect(ours.left).toBe(without.left);
});
