// What `addTo` does to the host's composer, as a game changes that composer around it.
import { expectAtMost, expectNear, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

for (const format of [{}, { halfFloat: true, samples: 4 }]) {
  test(`idle adds no draw and no depth copy: ${JSON.stringify(format)}`, async ({ run }) => {
    const { alone, idle, onScreen, inWorld, unoccluded, idleAgain } = await run((lab, format) => {
      const rig = lab.createRig(format);
      rig.addEffects(new lab.PP.ToneMappingEffect());
      const expected = rig.draw();
      const measure = () => {
        rig.watch.depthCopies = 0;
        const change = rig.draw().maxDifference(expected);
        // Rounding in one more 8-bit buffer would be neither.
        return {
          same: change === 0,
          visible: change > 10,
          draws: rig.watch.draws.length,
          depthCopies: rig.watch.depthCopies,
        };
      };
      const alone = measure();
      const fx = new lab.FX.ScreenFx(rig.camera).addTo(rig.composer);
      const idle = measure();
      const barrier = fx.barriers.add();
      const onScreen = measure();
      barrier.target = new lab.THREE.Vector3(0, 0, -3);
      const inWorld = measure();
      fx.barriers.occlusion = false;
      const unoccluded = measure();
      fx.barriers.occlusion = true;
      barrier.remove();
      return { alone, idle, onScreen, inWorld, unoccluded, idleAgain: measure() };
    }, format);
    expect(alone).toEqual({ same: true, visible: false, draws: 2, depthCopies: 0 });
    expect([idle, idleAgain]).toEqual([alone, alone]);
    const drawing = { same: false, visible: true, draws: 3, depthCopies: 0 };
    expect([onScreen, unoccluded, inWorld]).toEqual([drawing, drawing, { ...drawing, depthCopies: 1 }]);
  });

  test(`the scene keeps its depth test after dispose: ${JSON.stringify(format)}`, async ({ run }) => {
    const pixels = await run(({ createRig, FX, PP, panel }, format) => {
      const rig = createRig(format);
      rig.scene.add(panel("red", [0, 0, -2], 1), Object.assign(panel("blue", [0, 0, -4], 9), { renderOrder: 1 }));
      rig.composer.addPass(new PP.CopyPass());
      const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
      const before = rig.draw().at(80, 45);
      fx.dispose();
      return [before, rig.draw().at(80, 45)];
    }, format);
    for (const pixel of pixels) expectNear(pixel, [255, 0, 0, 255]);
  });
}

test("two idle passes at the end add no draw and no depth copy, and each still works", async ({ run }) => {
  const { draws, depthCopies, errors } = await run(({ createRig, FX, PP, invertFormula }) => {
    const rig = createRig();
    rig.addEffects(new PP.BrightnessContrastEffect());
    const packs = [0, 1].map(() => new FX.ScreenFx(rig.camera).addTo(rig.composer));
    const errors = [1, 0, -1].map((on) => {
      for (const [index, { invert }] of packs.entries()) invert.effect.amount = Number(index === on);
      return rig.draw().maxDifference(invertFormula(rig.input, Number(on >= 0)));
    });
    return { draws: rig.fullSizeDraws, depthCopies: rig.watch.depthCopies, errors };
  });
  expect({ draws, depthCopies }).toEqual({ draws: 1, depthCopies: 0 });
  expectAtMost(errors, 1);
});

test("another reader of depth is never starved: idle, recompiled, or after dispose", async ({ run }) => {
  const greys = await run(({ createRig, FX, PP, THREE, panel }) => {
    const rig = createRig({ camera: new THREE.OrthographicCamera(-1, 1, 1, -1, 0, 10) });
    const wall = panel("red", [0, 0, -1], 9);
    rig.scene.add(wall);
    const depthPass = rig.addEffects(new PP.DepthEffect());
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    return [() => {}, () => depthPass.recompile(), () => fx.dispose()].map((step, index) => {
      step();
      wall.position.z = -2 * (index + 1);
      return rig.draw().at(80, 45)[0];
    });
  });
  // Depths of 0.2, 0.4 and 0.6, as sRGB.
  expectNear(greys, [124, 170, 203]);
});

for (const before of ["a RenderPass", "an EffectPass"]) {
  test(`disabled as the last pass, it leaves the plain picture: after ${before}`, async ({ run }) => {
    const { errors, noticed } = await run(({ createRig, FX, PP, invertFormula }, before) => {
      const rig = createRig();
      if (before === "an EffectPass") rig.addEffects(new PP.BrightnessContrastEffect());
      const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
      fx.invert.effect.amount = 1;
      fx.update(0);
      const noticed = [];
      const errors = [false, true, false].map((enabled) => {
        fx.pass.enabled = enabled;
        noticed.push(fx.update(0));
        return rig.draw().maxDifference(invertFormula(rig.input, Number(enabled)));
      });
      return { errors, noticed };
    }, before);
    expectAtMost(errors, 1);
    expect(noticed).toEqual([true, true, true]);
  });
}

test("passes may be added, disabled and removed around it, idle or not", async ({ run }) => {
  const errors = await run(({ createRig, FX, PP, invertFormula }) => {
    const rig = createRig();
    const { composer, camera } = rig;
    const invert = rig.add("ScreenFxPass", new FX.InvertEffect());
    const [earlier, later] = [0, 1].map(() => new PP.EffectPass(camera, new FX.InvertEffect({ amount: 1 })));
    const second = new FX.ScreenFxPass(camera, new FX.InvertEffect({ amount: 1 }));
    // Each step, and how many other inversions it leaves.
    const steps = [
      [() => composer.addPass(earlier, 1), 1],
      [() => composer.addPass(later), 2],
      [() => earlier.setEnabled(false), 1],
      [() => composer.removePass(later), 0],
      [() => earlier.setEnabled(true), 1],
      [() => second.addTo(composer), 2],
      [() => composer.removePass(earlier), 1],
      [() => second.dispose(), 0],
    ];
    return steps.map(([step, others]) => {
      step();
      return [0, 1].map((amount) => {
        invert.amount = amount;
        return rig.draw().maxDifference(invertFormula(rig.input, (others + amount) % 2));
      });
    });
  });
  expectAtMost(errors, 1);
});

test("an effect turned on in mid-frame is drawn in that frame", async ({ run }) => {
  const errors = await run(({ createRig, FX, PP, invertFormula }) => {
    const rig = createRig();
    rig.addEffects(new PP.BrightnessContrastEffect());
    const invert = rig.add("ScreenFxPass", new FX.InvertEffect());
    rig.backdrop.onBeforeRender = () => {
      invert.amount = 1;
    };
    return [0, 1].map(() => rig.draw().maxDifference(invertFormula(rig.input, 1)));
  });
  expectAtMost(errors, 1);
});

test("a composer that draws off screen leaves the canvas alone", async ({ run }) => {
  const { pixels, changes } = await run(({ createRig, FX, PP, Picture }) => {
    const rig = createRig();
    const effects = rig.addEffects(new PP.SepiaEffect());
    rig.composer.autoRenderToScreen = effects.renderToScreen = false;
    const invert = rig.add("ScreenFxPass", new FX.InvertEffect());
    const read = (buffer) => {
      const picture = new Picture(160, 90);
      rig.renderer.readRenderTargetPixels(buffer, 0, 0, 160, 90, picture.data);
      return picture;
    };
    const [idle, on] = [0, 1].map((amount) => {
      invert.amount = amount;
      return { pixel: rig.draw().at(80, 45), buffers: [rig.composer.inputBuffer, rig.composer.outputBuffer].map(read) };
    });
    // The finished picture may be in either buffer.
    const changes = on.buffers.map((buffer) => Math.min(...idle.buffers.map((other) => buffer.maxDifference(other))));
    return { pixels: [idle.pixel, on.pixel], changes };
  });
  expectVisible(Math.max(...changes));
  // The colour that the rig spoils the canvas with.
  for (const pixel of pixels) expectNear(pixel, [255, 0, 255, 255], 0);
});

for (const kind of ["host", "three"]) {
  test(`inside a stencil mask, the picture is the unmasked one: ${kind}`, async ({ run }) => {
    const { inside, changed } = await run((lab, kind) => {
      const { createRig, FX, PP, THREE, panel, sceneOf, effectsOn } = lab;
      const [masked, plain] = [true, false].map((hasMask) => {
        const rig = createRig({ composer: kind, halfFloat: true, buffers: { stencilBuffer: true } });
        const { composer, camera } = rig;
        const isHost = kind === "host";
        if (!isHost) composer.renderTarget1.stencilBuffer = composer.renderTarget2.stencilBuffer = true;
        rig.renderer.autoClear = false;
        const leftHalf = new THREE.Scene().add(panel("white", [-5, 0, -1], 10));
        if (hasMask) composer.addPass(new (isHost ? PP.MaskPass : lab.ThreeMaskPass)(leftHalf, camera));
        const scene = sceneOf("blue", panel("red", [0, 0, -1], 9));
        const portal = new FX.PortalEffect({ center: [0.25, 0.5], radius: 0.4, source: { scene } });
        new FX.ScreenFxPass(camera, portal, ...effectsOn(["invert", "blur"])).addTo(composer);
        if (hasMask) composer.addPass(new (isHost ? PP.ClearMaskPass : lab.ThreeClearMaskPass)());
        composer.addPass(isHost ? new PP.CopyPass() : new lab.OutputPass());
        return { picture: rig.draw(), input: rig.input };
      });
      return {
        inside: masked.picture.maxDifference(plain.picture, (x) => x < 80),
        changed: masked.picture.maxDifference(masked.input, (x) => x < 80),
      };
    }, kind);
    expect(inside).toBeLessThanOrEqual(1);
    expect(changed).toBeGreaterThan(100);
  });
}
