// Pictures, sizes and devices that effects tend to get wrong.
import type { Texture } from "three";
import { expectAtMost, expectNear, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { MAIN_WAYS } from "../support/ways.js";

for (const way of MAIN_WAYS) {
  test(`a flat colour stays flat and opaque out to the corners: ${way}`, async ({ run }) => {
    needsThree(way);
    const results = await run(({ rigFor, FX, pictures }, way) => {
      const rig = rigFor(way);
      const [barriers, glitch, blur] = rig.mount(
        new FX.BarrierEffect(),
        new FX.ScreenGlitchEffect({ bleed: 0, glow: 0, displacement: 1 }),
        new FX.GaussianBlurEffect(),
      ).effects;
      const steps = [
        () =>
          [0, 1].map((corner) => barriers.add({ center: [corner, corner], radius: 0.6, ringWidth: 0, distortion: 3 })),
        () => Object.assign(glitch, { weight: 1 }),
        () => Object.assign(blur, { sigma: 128 }),
      ];
      let last = rig.input;
      return steps.map((step) => {
        step();
        // A picture that is not flat shows that the step does something.
        rig.show(pictures.gradient);
        const change = rig.draw().maxDifference(last);
        last = rig.read();
        const flat = rig.show(pictures.flat(200, 90, 20));
        return { change, error: rig.draw().maxDifference(flat) };
      });
    }, way);
    expectVisible(results.map(({ change }) => change));
    expectAtMost(
      results.map(({ error }) => error),
      1,
    );
  });

  test(`a transparent canvas stays clear, and a closed iris is opaque: ${way}`, async ({ run }) => {
    needsThree(way);
    const { corners, middles, excess, closed } = await run(({ rigFor, effectsOn, panel }, way) => {
      const rig = rigFor(way, { picture: null, renderer: { alpha: true } });
      rig.renderer.setClearAlpha(0);
      rig.scene.add(panel("red", [0, 0, -4], 2));
      const [glitch, invert, blur, iris] = rig.mount(...effectsOn(["glitch", "invert", "blur", "iris"])).effects;
      iris.turn(false);
      Object.assign(glitch, { noise: 0.5, displacement: 0.02 });
      const frames = [[glitch], [invert], [blur], [glitch, invert, blur]].map((on) => {
        for (const effect of [glitch, invert, blur]) effect.turn(on.includes(effect));
        return rig.draw();
      });
      iris.progress = 1;
      return {
        corners: frames.map(
          (picture) => picture.bounds((pixel, x) => Math.abs(x - 80) > 55 && pixel.some(Boolean)).count,
        ),
        middles: frames.map((picture) => picture.at(80, 45)[3]),
        excess: frames[1].bounds(([red, green, blue, alpha]) => Math.max(red, green, blue) > alpha).count,
        closed: rig.draw().at(0, 0),
      };
    }, way);
    expectAtMost({ corners, excess }, 0);
    expectNear(middles, [255, 255, 255, 255]);
    expectNear(closed, [0x20, 0x40, 0x80, 255]);
  });
}

// An effect alone in an EffectPass has no pass to tell of it.
for (const way of MAIN_WAYS.filter((way) => way !== "EffectPass")) {
  test(`a paused game is told to draw once when its context is restored: ${way}`, async ({ run }) => {
    needsThree(way);
    const { updates, error, change } = await run(async ({ rigFor, FX, pictures, loseContext }, way) => {
      const rig = rigFor(way, { width: 48, height: 32, picture: pictures.edge });
      const fx = new FX.ScreenFx(rig.camera);
      rig.mount(fx.pass);
      fx.pause.pause({ duration: 0 });
      fx.update(0);
      const before = rig.draw();
      const updates = [fx.update(0.1)];
      await (await loseContext(rig))();
      updates.push(fx.update(0.1), fx.update(0.1));
      return { updates, error: rig.draw().maxDifference(before), change: before.maxDifference(rig.input) };
    }, way);
    expectVisible(change);
    expect({ updates, error }).toEqual({ updates: [false, true, false], error: 0 });
  });
}

test("an edge widens with no jump as sigma goes from 0 to 40", async ({ run }) => {
  const { atZero, widths } = await run(({ createRig, FX, pictures, toLinear }) => {
    const rig = createRig({ width: 360, height: 4, picture: pictures.edge });
    const blur = rig.add("ScreenFxPass", new FX.GaussianBlurEffect());
    const atZero = rig.draw().maxDifference(rig.input);
    const widths = Array.from({ length: 161 }, (_, step) => {
      blur.sigma = step / 4;
      const picture = rig.draw();
      // The light that crosses to the dark side is sigma / sqrt(2 pi).
      let light = 0;
      for (let x = 0; x < 180; x++) light += toLinear(picture.at(x, 2)[0]);
      return light * Math.sqrt(2 * Math.PI);
    });
    return { atZero, widths };
  });
  expect(atZero).toBe(0);
  const steps = widths.slice(1).map((width, index) => width - widths[index]);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...steps)).toBeLessThan(0.5);
  expect(widths[160]).toBeCloseTo(40, 0);
});

for (const [way, halfFloat] of [
  ["addTo", false],
  ["addTo", true],
  ["EffectPass", false],
  ["addTo after OutputPass", true],
]) {
  test(`a dark ramp blurs without banding: ${way}; half float: ${halfFloat}`, async ({ run }) => {
    const { steps, changes } = await run(
      ({ rigFor, FX, pictures }, { way, halfFloat }) => {
        const rig = rigFor(way, { width: 256, height: 16, halfFloat, picture: (x) => [x / 8, x / 8, x / 8] });
        // The barrier is off screen: it only makes the picture pass through one more target.
        const [barriers, blur] = rig.mount(new FX.BarrierEffect(), new FX.GaussianBlurEffect()).effects;
        barriers.add({ center: [9, 9] });
        const sigmas = [1, 4, 15, 60];
        const steps = sigmas.map((sigma) => {
          blur.sigma = sigma;
          const picture = rig.draw();
          return Math.max(
            ...Array.from({ length: 255 }, (_, x) => Math.abs(picture.at(x + 1, 8)[0] - picture.at(x, 8)[0])),
          );
        });
        // A blurred ramp is the same ramp, so it takes an edge to show that the blur is on.
        const edge = rig.show(pictures.edge);
        return {
          steps,
          changes: sigmas.map((sigma) => Object.assign(blur, { sigma }) && rig.draw().maxDifference(edge)),
        };
      },
      { way, halfFloat },
    );
    expectVisible(changes);
    expectAtMost(steps, 2);
  });
}

for (const way of ["EffectPass", "addTo"]) {
  test(`one NaN, infinite or negative texel leaves no dark block: ${way}`, async ({ run }) => {
    const results = await run(({ rigFor, FX, THREE, effectNamed }, way) => {
      const rig = rigFor(way, { width: 96, height: 64, halfFloat: true });
      const [invert, blur, iris] = rig.mount(
        effectNamed("invert"),
        new FX.GaussianBlurEffect(),
        effectNamed("iris"),
      ).effects;
      return [Number.NaN, Infinity, -Infinity, -1000].map((value) => {
        const data = new Float32Array(96 * 64 * 4).map((_, index) => (index % 4 < 3 ? 0.5 : 1));
        const at = (31 * 96 + 45) * 4;
        const texture = new THREE.DataTexture(data.fill(value, at, at + 3), 96, 64, THREE.RGBAFormat, THREE.FloatType);
        rig.backdrop.material.uniforms.map.value = Object.assign(texture, { needsUpdate: true });
        const blurs = [0.7, 2, 4, 15, 100].flatMap((sigma) =>
          [0, 1e-3].map((amount) => {
            [blur.sigma, invert.amount] = [sigma, amount];
            // Grey is 188. A GPU's filter spreads the texel over 2 × 2 pixels, which may count as black.
            return rig.draw().bounds(([red]) => red < 150).count;
          }),
        );
        [blur.sigma, iris.progress] = [0, 1];
        const throughIris = rig.draw().bounds(([red]) => Math.abs(red - 0x20) > 1).count;
        iris.progress = 0;
        return { blurs, throughIris };
      });
    }, way);
    for (const { blurs, throughIris } of results) {
      expectAtMost(blurs.slice(0, 2), 4);
      expectAtMost({ blurs: blurs.slice(2), throughIris }, 0);
    }
  });

  test(`textures that have no picture yet stand aside, and show once they have: ${way}`, async ({ run }) => {
    const { waiting, arrived, changes } = await run(async ({ rigFor, effectsOn, THREE, canvasOf }, way) => {
      const rig = rigFor(way);
      const [portal, barriers, glitch, iris] = rig.mount(...effectsOn(["portal", "barrier", "glitch", "iris"])).effects;
      const drawWith = (texture) => {
        portal.source = barriers.map = glitch.map = iris.shape = texture;
        return rig.draw();
      };
      const canvas = canvasOf(32, (context) => {
        context.fillStyle = "#c04020";
        context.fillRect(2, 2, 28, 28);
      });
      const without = drawWith(null);
      let loading: Texture;
      const onLoad = new Promise((resolve) => {
        loading = new THREE.TextureLoader().load(canvas.toDataURL(), resolve);
      });
      const unstarted = new THREE.VideoTexture(document.createElement("video"));
      const flagged = Object.assign(new THREE.Texture(), { needsUpdate: true });
      const waiting = [unstarted, flagged, loading].map((texture) => drawWith(texture).maxDifference(without));
      await onLoad;
      const loaded = rig.draw();
      const changes = [without.maxDifference(rig.input), loaded.maxDifference(without)];
      return { waiting, changes, arrived: loaded.maxDifference(drawWith(new THREE.CanvasTexture(canvas))) };
    }, way);
    expectVisible(changes);
    expectAtMost({ waiting, arrived }, 0);
  });
}

// Only phones honour a lower precision, so this reads the shader as the compiler does.
test("a mediump renderer gives a stand-alone effect highp, and the effects merged after it their own", async ({
  run,
}) => {
  const source = await run(({ createRig, effectNamed, PP }) => {
    const rig = createRig({ width: 16, height: 16, renderer: { precision: "mediump" } });
    rig.addEffects(effectNamed("barrier").turn(true), new PP.SepiaEffect());
    rig.draw();
    const { fragmentShader } = rig.renderer.info.programs.find(({ name }) => name === "EffectMaterial");
    return rig.gl.getShaderSource(fragmentShader);
  });
  const precisionAt = (name) =>
    ["float", "int"].map((type) =>
      source
        .slice(0, source.indexOf(name))
        .match(RegExp(`(?<=precision )\\w+(?= ${type};)`, "g"))
        .at(-1),
    );
  expect(precisionAt("e0MainImage")).toEqual(["highp", "highp"]);
  expect(precisionAt("e1MainImage")).toEqual(["mediump", "mediump"]);
});
