import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { WAYS } from "../support/ways.js";

for (const way of Object.keys(WAYS)) {
  test(`invert, blur and iris match their formulas: ${way}`, async ({ run }) => {
    needsThree(way);
    const errors = await run(({ rigFor, FX, invertFormula, irisFormula, exactBlur }, way) => {
      // Three's composer gives fractional sizes here.
      const rig = rigFor(way, { width: 129, height: 73, pixelRatio: 1.25 });
      const [, blur, iris] = rig.mount(
        new FX.InvertEffect({ amount: 1 }),
        new FX.GaussianBlurEffect(),
        new FX.IrisEffect({ color: "#204080" }),
      ).effects;
      const negative = invertFormula(rig.input, 1);
      const invert = rig.draw().maxDifference(negative);
      blur.sigma = 4;
      Object.assign(iris, { progress: 1, radius: 0.4 });
      const look = { center: [0.5, 0.5], opening: 0.4, softness: 0.1, color: [0x20, 0x40, 0x80] };
      return { invert, mix: rig.draw().maxDifference(irisFormula(exactBlur(negative, 5), look)) };
    }, way);
    expectAtMost(errors, 2);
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
    rig.scene.background = new THREE.Color("#8040e0");
    rig.mount(new FX.InvertEffect({ amount: 1 }));
    return [rig.draw().at(0, 0), rig.draw().at(0, 0)];
  });
  for (const pixel of pixels) expectNear(pixel, [127, 191, 31, 255]);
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

test("after OutputPass, pixels that no effect reaches are unchanged in Display P3 too", async ({ run }) => {
  const { outside, ring } = await run(({ rigFor, FX, THREE, DisplayP3ColorSpace, DisplayP3ColorSpaceImpl }) => {
    THREE.ColorManagement.define({ [DisplayP3ColorSpace]: DisplayP3ColorSpaceImpl });
    const rig = rigFor("addTo after OutputPass");
    rig.renderer.outputColorSpace = DisplayP3ColorSpace;
    const [barriers] = rig.mount(new FX.BarrierEffect()).effects;
    const idle = rig.draw();
    barriers.add({ center: [0, 0], ringWidth: 1, color: "#808080" });
    const picture = rig.draw();
    return { outside: picture.maxDifference(idle, (x) => x > 20), ring: picture.at(2, 2) };
  });
  expectAtMost(outside, 1);
  expectNear(ring, [128, 128, 128, 255]);
});
