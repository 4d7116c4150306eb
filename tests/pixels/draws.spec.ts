// Mixes that would not fit one shader, or would cost too much in one.
import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { MAIN_WAYS } from "../support/ways.js";

for (const way of ["addTo", "addTo before OutputPass", "addTo after OutputPass"] as const) {
  test(`nine barrier effects are drawn, with at most 16 samplers in a draw: ${way}`, async ({ run }) => {
    const { reds, samplers } = await run(({ rigFor, FX, pictures }, way) => {
      const rig = rigFor(way, { picture: pictures.flat(0, 0, 0) });
      const places = Array.from({ length: 9 }, (_, index) => (index + 0.5) / 9);
      const effects = places.map((u, index) => {
        const effect = new FX.BarrierEffect();
        effect.add({ center: [u, 0.5], radius: 0.08, ringWidth: 1, color: (20 + 25 * index) << 16 });
        return effect;
      });
      rig.mount(...effects);
      const picture = rig.draw();
      const { gl } = rig;
      const samplerTypes: number[] = [gl.SAMPLER_2D, gl.UNSIGNED_INT_SAMPLER_2D];
      const samplers = rig.renderer.info.programs.map(({ program }) => {
        const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
        const types = Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index).type);
        return types.filter((type) => samplerTypes.includes(type)).length;
      });
      return { reds: places.map((u) => picture.atUv(u, 0.5)[0]), samplers: Math.max(...samplers) };
    }, way);
    expectNear(reds, [20, 45, 70, 95, 120, 145, 170, 195, 220]);
    // Over a canvas, each of these small effects is a draw of its own.
    expect(samplers).toBeGreaterThan(way.includes("before") ? 8 : 2);
    expect(samplers).toBeLessThanOrEqual(16);
  });
}

test("a program holds only the stages that are on", async ({ run }) => {
  const names = await run(({ createRig, FX }) => {
    const { camera, composer, renderer, gl, draw } = createRig();
    const fx = new FX.ScreenFx(camera).addTo(composer);
    fx.glitch.effect.weight = fx.iris.effect.progress = 0.5;
    draw();
    return renderer.info.programs.find(({ program }) => program === gl.getParameter(gl.CURRENT_PROGRAM)).name;
  });
  expect(names).toBe("ScreenFx(ScreenGlitchEffect,IrisEffect)");
});

const REPEATERS = {
  "in two places": `vec4 stage(vec2 uv) {
    if (uv.y > 0.5) return previous(uv);
    return previous(uv + vec2(2.0 * texelSize.x, 0.0));
  }`,
  "in a loop": `vec4 stage(vec2 uv) {
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 16; tap++) sum += previous(uv + vec2(uv.y > 0.5 ? 0.0 : 2.0 * texelSize.x, 0.0));
    return sum / 16.0;
  }`,
};

for (const [where, source] of Object.entries(REPEATERS)) {
  test(`twelve stages that each call previous ${where} are drawn`, async ({ run }) => {
    const { error, draws } = await run(({ rigFor, stageOf, Picture }, source) => {
      const rig = rigFor("addTo", { halfFloat: true });
      rig.mount(...Array.from({ length: 12 }, () => stageOf(source)));
      const expected = Picture.paint(160, 90, (x, y) => rig.input.at(y < 45 ? x + 24 : x, y));
      return { error: rig.draw().maxDifference(expected), draws: rig.fullSizeDraws };
    }, source);
    expect(error).toBeLessThanOrEqual(1);
    expect(draws).toBe(where === "in a loop" ? 12 : 6);
  });
}

for (const way of ["one EffectPass", "ScreenFxPass"]) {
  test(`two stages may declare the same constant, macro, struct and global: ${way}`, async ({ run }) => {
    const { pixel, draws } = await run(({ createRig, FX, stageOf, pictures }, way) => {
      const rig = createRig({ picture: pictures.flat(255, 255, 255) });
      const stages = ["0.2, 1.0, 1.0", "1.0, 0.5, 0.0"].map((gains) =>
        stageOf(
          `#define GAINS vec3(${gains})
          const vec3 PI = GAINS;
          struct Tint { vec3 gains; };
          Tint tint = Tint(PI);
          vec4 stage(vec2 uv) { return previous(uv) * vec4(tint.gains, 1.0); }`,
          "pixel",
        ),
      );
      if (way === "ScreenFxPass") new FX.ScreenFxPass(null, ...stages).addTo(rig.composer);
      else rig.addEffects(...stages);
      return { pixel: rig.draw().at(5, 5), draws: rig.fullSizeDraws };
    }, way);
    // Linear 0.2 and 0.5, as sRGB.
    expectNear(pixel, [124, 188, 0, 255]);
    expect(draws).toBe(1);
  });
}

for (const way of MAIN_WAYS) {
  test(`an effect's blendMode is honoured, as postprocessing's own effects' is: ${way}`, async ({ run }) => {
    needsThree(way);
    const errors = await run(({ rigFor, FX, PP, Picture, toLinear, invertFormula, exactBlur, pictures }, way) => {
      const rig = rigFor(way, { halfFloat: true, picture: pictures.harsh });
      const [invert, blur] = [new FX.InvertEffect({ amount: 1 }), new FX.GaussianBlurEffect()];
      // A hard iris with a radius this large changes nothing, and makes a mix of it.
      rig.mount(invert, blur, new FX.IrisEffect({ progress: 1, radius: 9, softness: 0 }));
      const combine = (under, over, blend) =>
        Picture.shade(160, 90, (u, v) =>
          [0, 1, 2].map((channel) => blend(toLinear(under.atUv(u, v)[channel]), toLinear(over.atUv(u, v)[channel]))),
        );
      const quarter = (under, over) => under + (over - under) / 4;
      const negative = invertFormula(rig.input, 1);
      const errors = [];
      const expectAfter = (_change, expected) => errors.push(rig.draw().maxDifference(expected));

      expectAfter(invert.blendMode.setOpacity(0.25), combine(rig.input, negative, quarter));
      expectAfter(invert.blendMode.setOpacity(0), rig.input);
      expectAfter(invert.blendMode.setOpacity(1), negative);
      expectAfter(
        invert.blendMode.setBlendFunction(PP.BlendFunction.MULTIPLY),
        combine(rig.input, negative, (a, b) => a * b),
      );
      expectAfter(invert.blendMode.setBlendFunction(PP.BlendFunction.SKIP), rig.input);
      blur.sigma = 2;
      expectAfter(blur.blendMode.setOpacity(0.25), combine(rig.input, exactBlur(rig.input, 2), quarter));
      return errors;
    }, way);
    expectAtMost(errors, 2);
  });
}

test("a change of opacity redraws a paused game, and a skipped effect costs no draw", async ({ run }) => {
  const seen = await run(({ createRig, FX, PP }) => {
    const rig = createRig();
    rig.addEffects(new PP.BrightnessContrastEffect());
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    const { blendMode } = Object.assign(fx.invert.effect, { amount: 1 });
    const steps = [
      () => {},
      () => {},
      () => blendMode.setOpacity(0.5),
      () => blendMode.setBlendFunction(PP.BlendFunction.SKIP),
    ];
    return steps.map((step) => {
      step();
      return [fx.update(0), rig.draw() && rig.fullSizeDraws].join();
    });
  });
  expect(seen).toEqual(["true,2", "false,2", "true,3", "true,1"]);
});
