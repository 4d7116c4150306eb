// What every effect in `lab/effects.ts` must do among the others, and among the host's.
import { NAMES, type Name } from "../lab/effects.js";
import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

const ORDERS: Name[][] = [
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
      // Each says whether the effect at an index is on.
      const mixes = [() => true, (i) => i % 2 === 0, (i) => i % 2 === 1, (i) => i < 3, (i) => i > 1, (i) => i === 1];
      return mixes.map((isOn) => {
        const [ours, theirs] = [one, each].map(({ rig, effects }) => {
          for (const [index, effect] of effects.entries()) effect.turn(isOn(index));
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
    const shakesRing = order.indexOf("shake") > order.indexOf("barrier");
    for (const { differing, wrong, changed } of results) {
      expect.soft(differing).toBeLessThan(shakesRing ? 0.07 : order.lastIndexOf("portal") > 0 ? 0.06 : 0.02);
      expect.soft(wrong).toBeLessThan(shakesRing ? 0.004 : 0.003);
      expect.soft(changed).toBeGreaterThan(0.02);
    }
  });
}

for (const format of [{}, { samples: 4 }, { halfFloat: true }, { halfFloat: true, samples: 4 }]) {
  const tag = Object.keys(format).length === 1 ? "@slow" : [];
  test(`first, in the middle and last, beside SMAA, bloom and tone mapping: ${JSON.stringify(format)}`, {
    tag,
  }, async ({ run }) => {
    const { idle, wrong, changed } = await run(async (lab, format) => {
      const { createRig, effectNamed, NAMES, FX, PP, panel, loaded } = lab;
      const rig = createRig({ ...format, width: 96, height: 64 });
      rig.scene.add(panel("white", [0.5, 0, -4], 1).rotateZ(0.3));
      rig.addEffects(await loaded(new PP.SMAAEffect()));
      rig.addEffects(new PP.BloomEffect({ luminanceThreshold: 0.6, levels: 3 }), new PP.ToneMappingEffect());
      const without = rig.draw();
      const effects = NAMES.map(effectNamed);
      const pass = new FX.ScreenFxPass(rig.camera, ...effects);
      const singles = NAMES.map(effectNamed);
      const each = singles.map((effect) => new PP.EffectPass(rig.camera, effect));
      const result = { idle: [], wrong: [], changed: [] };
      for (const index of [1, 2, 3]) {
        for (const [offset, single] of each.entries()) rig.composer.addPass(single, index + offset);
        // Afresh, or a cross-fade would keep the frame that it froze in the last place.
        for (const effect of singles) effect.turn(false).turn(true);
        const expected = rig.draw();
        for (const single of each) rig.composer.removePass(single);

        pass.addTo(rig.composer, index);
        for (const effect of effects) effect.turn(true);
        result.wrong.push(rig.draw().shareDiffering(expected, 3));
        result.changed.push(expected.shareDiffering(without, 3));
        for (const effect of effects) effect.turn(false);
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

test("after a plain addPass, idle draws nothing in the middle and one copy when last", async ({ run }) => {
  const draws = await run(({ rigFor, effectNamed, NAMES, PP }) => {
    const rig = rigFor("addPass");
    rig.mount(...NAMES.map(effectNamed));
    const last = rig.draw() && rig.fullSizeDraws;
    rig.addEffects(new PP.SepiaEffect());
    return [last, rig.draw() && rig.fullSizeDraws];
  });
  expect(draws).toEqual([1, 1]);
});
