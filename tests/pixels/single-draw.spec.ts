import { expectAtMost, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

test("five effects take one full-size draw, and a blur among them makes it two", async ({ run }) => {
  const draws = await run(({ rigFor, effectsOn }) => {
    const rig = rigFor("addTo", { halfFloat: true, samples: 4 });
    const { effects } = rig.mount(...effectsOn(["portal", "barrier", "glitch", "invert", "blur", "iris"]));
    const [blur, iris] = [effects[4], effects[5]];
    return [effects.filter((effect) => effect !== blur), effects, [blur, iris]].map((on) => {
      for (const effect of effects) effect.turn(on.includes(effect));
      blur.sigma *= 4;
      rig.draw();
      return rig.fullSizeDraws;
    });
  });
  expect(draws).toEqual([1, 2, 1]);
});

test("stages that do not resample match one pass each on every pixel, at any sigma", async ({ run }) => {
  const { errors, changes } = await run(({ rigFor, effectsOn, Picture, pictures, PP }) => {
    const [one, each] = ["addTo", "EffectPass"].map((way) => {
      const rig = rigFor(way, { halfFloat: true, picture: pictures.harsh });
      const { effects } = rig.mount(...effectsOn(["barrier", "glitch", "invert", "blur", "iris"]));
      rig.composer.addPass(new PP.CopyPass());
      return [0, 0.4, 2, 20].map((sigma) => {
        effects[3].sigma = sigma;
        return rig.draw();
      });
    });
    return {
      errors: one.map((picture, index) => picture.maxDifference(each[index])),
      changes: one.map((picture) => picture.maxDifference(Picture.paint(160, 90, pictures.harsh))),
    };
  });
  expectVisible(changes);
  expectAtMost(errors, 1);
});

test("iris and invert merge into one EffectPass with the host's effects and with each other", async ({ run }) => {
  const { error, draws, change } = await run(({ createRig, effectsOn, PP }) => {
    const create = () => [
      ...effectsOn(["glitch"]),
      new PP.VignetteEffect(),
      ...effectsOn(["invert", "iris", "invert"]),
      new PP.SepiaEffect(),
    ];
    const [merged, apart] = [createRig({ halfFloat: true }), createRig({ halfFloat: true })];
    const effects = create();
    merged.addEffects(...effects);
    for (const effect of create()) apart.addEffects(effect);
    const [picture, draws] = [merged.draw(), merged.fullSizeDraws];
    for (const effect of effects) if ("turn" in effect) effect.turn(false);
    return { error: picture.maxDifference(apart.draw()), draws, change: picture.maxDifference(merged.draw()) };
  });
  expectVisible(change);
  expect(error).toBeLessThanOrEqual(1);
  expect(draws).toBe(1);
});

test("invert and then glitch make a red frame cyan everywhere", async ({ run }) => {
  const shares = await run(({ rigFor, FX, pictures, near }) =>
    ["addTo", "EffectPass"].map((way) => {
      const rig = rigFor(way, { picture: pictures.flat(255, 0, 0) });
      rig.mount(new FX.InvertEffect({ amount: 1 }), new FX.ScreenGlitchEffect({ weight: 1, bleed: 0, glow: 0 }));
      return rig.draw().bounds(near([0, 255, 255, 255])).count / (160 * 90);
    }),
  );
  expect(shares).toEqual([1, 1]);
});
