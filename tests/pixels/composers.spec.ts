import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { WAYS } from "../support/ways.js";

for (const way of Object.keys(WAYS)) {
  test(`idle changes nothing, and invert, blur and iris match their formulas: ${way}`, async ({ run }) => {
    needsThree(way);
    const { idle, formulas } = await run((lab, way) => {
      const { rigFor, effectNamed, NAMES, invertFormula, irisFormula, exactBlur } = lab;
      // Three's composer gives fractional sizes here. From half a pixel up, three 0.188 itself stretches the picture.
      const rig = rigFor(way, { width: 129, height: 73, pixelRatio: 1.25 });
      const [, , , invert, blur, iris] = rig.mount(...NAMES.map(effectNamed)).effects;
      const idle = [rig.draw(1).maxDifference(rig.input)];

      invert.amount = 1;
      const negative = invertFormula(rig.input, 1);
      const formulas = { invert: rig.draw().maxDifference(negative) };
      blur.sigma = 4;
      Object.assign(iris, { progress: 1, radius: 0.4 });
      const look = { center: [0.5, 0.5], opening: 0.4, softness: 0.1, color: [0x20, 0x40, 0x80] };
      formulas.mix = rig.draw().maxDifference(irisFormula(exactBlur(negative, 5), look));

      for (const effect of [invert, blur, iris]) effect.turn(false);
      idle.push(rig.draw().maxDifference(rig.input));
      return { idle, formulas };
    }, way);
    expect(idle).toEqual([0, 0]);
    expectAtMost(formulas, 2);
  });
}

for (const format of [{}, { samples: 4 }, { halfFloat: true }, { halfFloat: true, samples: 4 }]) {
  test(`first, in the middle and last, beside SMAA, bloom and tone mapping: ${JSON.stringify(format)}`, async ({
    run,
  }) => {
    const { idle, wrong, changed } = await run(async (lab, format) => {
      const { createRig, effectNamed, NAMES, FX, PP, panel, loaded } = lab;
      const rig = createRig({ ...format, width: 96, height: 64 });
      rig.scene.add(panel("white", [0.5, 0, -4], 1).rotateZ(0.3));
      rig.addEffects(await loaded(new PP.SMAAEffect()));
      rig.addEffects(new PP.BloomEffect({ luminanceThreshold: 0.6, levels: 3 }), new PP.ToneMappingEffect());
      const without = rig.draw();
      const pass = new FX.ScreenFxPass(rig.camera, ...NAMES.map(effectNamed));
      const each = NAMES.map((name) => new PP.EffectPass(rig.camera, effectNamed(name).turn(true)));
      const result = { idle: [], wrong: [], changed: [] };
      for (const index of [1, 2, 3]) {
        for (const [offset, single] of each.entries()) rig.composer.addPass(single, index + offset);
        const expected = rig.draw();
        for (const single of each) rig.composer.removePass(single);

        pass.addTo(rig.composer, index);
        for (const effect of pass.effects) effect.turn(true);
        result.wrong.push(rig.draw().shareDiffering(expected, 3));
        result.changed.push(expected.shareDiffering(without, 3));
        for (const effect of pass.effects) effect.turn(false);
        result.idle.push(rig.draw().maxDifference(without));
        rig.composer.removePass(pass);
      }
      return result;
    }, format);
    expect(idle).toEqual([0, 0, 0]);
    expectAtMost(wrong, 0.01);
    expect(Math.min(...changed)).toBeGreaterThan(0.8);
  });
}

for (const way of ["addTo", "toThreePass"]) {
  test(`three's composer, with a pass after both ours and OutputPass: ${way}`, async ({ run }) => {
    const errors = await run((lab, way) => {
      const { rigFor, FX, ThreeShaderPass, CopyShader, invertFormula, exactBlur } = lab;
      return ["before", "after"].map((place) => {
        const rig = rigFor(`${way} ${place} OutputPass`);
        // OutputPass compiles one program for the screen now, and another for a buffer later.
        rig.draw();
        const [invert, blur] = rig.mount(new FX.InvertEffect(), new FX.GaussianBlurEffect()).effects;
        rig.composer.addPass(new ThreeShaderPass(CopyShader));
        const idle = rig.draw().maxDifference(rig.input);
        invert.amount = 1;
        blur.sigma = 3;
        return { idle, on: rig.draw().maxDifference(exactBlur(invertFormula(rig.input, 1), 3)) };
      });
    }, way);
    expectAtMost(errors, 1);
  });
}

test("before OutputPass, a scene that is only a background gets the colours given", async ({ run }) => {
  const pixels = await run(({ rigFor, FX, THREE }) => {
    const rig = rigFor("toThreePass before OutputPass", { picture: null });
    rig.scene.background = new THREE.Color("#808080");
    rig.mount(new FX.InvertEffect({ amount: 1 }));
    return [rig.draw().at(0, 0), rig.draw().at(0, 0)];
  });
  for (const pixel of pixels) expectNear(pixel, [127, 127, 127, 255]);
});

test("addTo knows that GammaCorrectionShader has encoded the picture", async ({ run }) => {
  const errors = await run(({ createRig, FX, ThreeShaderPass, GammaCorrectionShader, invertFormula }) => {
    const rig = createRig({ composer: "three" });
    rig.composer.addPass(new ThreeShaderPass(GammaCorrectionShader));
    const invert = rig.add("ScreenFxPass", new FX.InvertEffect());
    return [0, 1].map((amount) => {
      invert.amount = amount;
      return rig.draw().maxDifference(invertFormula(rig.input, amount));
    });
  });
  expectAtMost(errors, 1);
});

for (const way of ["EffectPass", "addPass", "addTo", "addTo before OutputPass", "addTo after OutputPass"]) {
  test(`time follows the composer's delta, and ignores one that is not a step forward: ${way}`, async ({ run }) => {
    const time = await run(({ rigFor, effectsOn }, way) => {
      const rig = rigFor(way);
      const [glitch] = rig.mount(...effectsOn(["glitch"])).effects;
      for (const delta of [0.25, Number.NaN, -1, 0, 60]) rig.draw(delta);
      return glitch.time;
    }, way);
    expect(time).toBe(60.25);
  });
}
