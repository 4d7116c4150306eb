import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { NAMES } from "../support/ways.js";

test("five effects take one full-size draw, and six take two", async ({ run }) => {
  const draws = await run(({ rigFor, effectNamed, NAMES }) => {
    const rig = rigFor("addTo");
    const { effects } = rig.mount(...NAMES.map(effectNamed));
    return [NAMES.filter((name) => name !== "blur"), NAMES, ["blur", "iris"]].map((on) => {
      for (const [index, name] of NAMES.entries()) effects[index].turn(on.includes(name));
      effects[NAMES.indexOf("blur")].sigma *= 4;
      rig.draw();
      return rig.fullSizeDraws;
    });
  });
  expect(draws).toEqual([1, 2, 1]);
});

const ORDERS = [
  NAMES,
  NAMES.toReversed(),
  ["invert", "blur", "barrier", "blur", "portal"],
  ["glitch", "glitch", "iris", "invert", "iris", "invert"],
];

for (const order of ORDERS) {
  test(`the picture is that of one pass each: ${order}`, async ({ run }) => {
    const results = await run(({ rigFor, effectNamed }, order) => {
      const [one, each] = ["addTo", "EffectPass"].map((way) => {
        const rig = rigFor(way, { halfFloat: true });
        return { rig, effects: rig.mount(...order.map(effectNamed)).effects };
      });
      // Each bit turns one effect on.
      return [0b111111, 0b010101, 0b101010, 0b000111, 0b111100, 0b000010].map((mix) => {
        const [ours, theirs] = [one, each].map(({ rig, effects }) => {
          for (const [index, effect] of effects.entries()) effect.turn((mix >> index) & 1);
          return rig.draw(0.3);
        });
        return {
          differing: ours.shareDiffering(theirs, 2),
          wrong: theirs.shareOutside(ours, 2),
          changed: ours.shareDiffering(one.rig.input, 0),
        };
      });
    }, order);
    // A warp of a hard edge is exact in one draw, and filtered between two passes.
    for (const { differing, wrong, changed } of results) {
      expect.soft(differing).toBeLessThan(order.lastIndexOf("portal") > 0 ? 0.06 : 0.02);
      expect.soft(wrong).toBeLessThan(0.003);
      expect.soft(changed).toBeGreaterThan(0.02);
    }
  });
}

test("stages that do not resample match one pass each on every pixel, at any sigma", async ({ run }) => {
  const errors = await run(({ rigFor, effectsOn, pictures, PP }) => {
    const [one, each] = ["addTo", "EffectPass"].map((way) => {
      const rig = rigFor(way, { halfFloat: true, picture: pictures.harsh });
      const { effects } = rig.mount(...effectsOn(["barrier", "glitch", "invert", "blur", "iris"]));
      rig.composer.addPass(new PP.CopyPass());
      return [0, 0.4, 2, 20].map((sigma) => {
        effects[3].sigma = sigma;
        return rig.draw();
      });
    });
    return one.map((picture, index) => picture.maxDifference(each[index]));
  });
  expectAtMost(errors, 1);
});

test("iris and invert merge into one EffectPass with the host's effects and with each other", async ({ run }) => {
  const { error, draws } = await run(({ createRig, effectsOn, PP }) => {
    const create = () => [
      ...effectsOn(["glitch"]),
      new PP.VignetteEffect(),
      ...effectsOn(["invert", "iris", "invert"]),
      new PP.SepiaEffect(),
    ];
    const [merged, apart] = [createRig({ halfFloat: true }), createRig({ halfFloat: true })];
    merged.addEffects(...create());
    for (const effect of create()) apart.addEffects(effect);
    return { error: merged.draw().maxDifference(apart.draw()), draws: merged.fullSizeDraws };
  });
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

test("each effect gives the same picture at every pixel ratio", async ({ run }) => {
  const errors = await run(({ rigFor, effectNamed, NAMES, Picture }) => {
    const rig = rigFor("addTo", { width: 80, height: 260, pixelRatio: 2 });
    const { effects } = rig.mount(...NAMES.map(effectNamed));
    const [fine, ...coarse] = [2, 1, 1.5].map((ratio) => {
      rig.renderer.setPixelRatio(ratio);
      rig.resize(80, 260);
      return effects.map((only) => {
        for (const effect of effects) effect.turn(effect === only);
        const picture = rig.draw();
        return Picture.shade(80, 260, (u, v) => picture.sample(u, v));
      });
    });
    const worst = (index) => Math.max(...coarse.map((each) => fine[index].shareOutside(each[index], 3)));
    return Object.fromEntries(NAMES.map((name, index) => [name, worst(index)]));
  });
  // Anti-aliased edges, and the glitch's tears, which fall on whole pixels.
  expectAtMost(errors, 0.005);
});
