// What every effect in `lab/effects.ts` must do on its own.
import { NAMES } from "../lab/effects.js";
import { expectAtMost, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { WAYS } from "../support/ways.js";

test("the list holds every effect that the package exports, and a new one of each is idle", async ({ run }) => {
  const { unlisted, active } = await run(({ FX, PP, EFFECTS }) => {
    const listed = Object.values(EFFECTS).map(({ Class }) => Class);
    const isUnlisted = (Class) =>
      Class.prototype instanceof PP.Effect && Class !== FX.StageEffect && !listed.includes(Class);
    return {
      unlisted: Object.keys(FX).filter((name) => isUnlisted(FX[name])),
      active: listed.filter((Class) => new Class().active).map(({ name }) => name),
    };
  });
  expect(unlisted, "missing from lab/effects.ts").toEqual([]);
  expect(active).toEqual([]);
});

for (const way of Object.keys(WAYS)) {
  test(`idle changes nothing, and each effect draws as it does alone in an EffectPass: ${way}`, async ({ run }) => {
    needsThree(way);
    const { idle, errors, changes } = await run((lab, way) => {
      const { rigFor, everyEffect, drawEach, drawEachInEffectPass, errorsOf, changesOf } = lab;
      // Three's composer gives fractional sizes here. From half a pixel up, three 0.188 itself stretches the picture.
      const view = { width: 129, height: 73, pixelRatio: 1.25 };
      const rig = rigFor(way, view);
      const { effects } = rig.mount(...everyEffect());
      const idle = [rig.draw(1).maxDifference(rig.input)];
      const pictures = drawEach(rig, effects);
      for (const effect of effects) effect.turn(false);
      idle.push(rig.draw().maxDifference(rig.input));
      return { idle, errors: errorsOf(pictures, drawEachInEffectPass(view)), changes: changesOf(pictures, rig.input) };
    }, way);
    expect(idle).toEqual([0, 0]);
    expectVisible(changes);
    expectAtMost(errors, 2);
  });
}

test("each effect gives the same picture at every pixel ratio", async ({ run }) => {
  const { errors, changes } = await run(({ rigFor, everyEffect, drawEach, mapPictures, changesOf, Picture }) => {
    const rig = rigFor("addTo", { width: 80, height: 260, pixelRatio: 2 });
    const { effects } = rig.mount(...everyEffect());
    const shrink = (picture) => Picture.shade(80, 260, (u, v) => picture.sample(u, v));
    const [fine, ...coarse] = [2, 1, 1.5].map((ratio) => {
      rig.renderer.setPixelRatio(ratio);
      rig.resize(80, 260);
      return mapPictures(drawEach(rig, effects), shrink);
    });
    return {
      errors: mapPictures(fine, (picture, name) => coarse.map((each) => picture.shareOutside(each[name], 3))),
      changes: changesOf(fine, shrink(rig.input)),
    };
  });
  expectVisible(changes);
  // Anti-aliased edges, and the glitch's tears, which fall on whole pixels.
  expectAtMost(errors, 0.005);
});

for (const name of NAMES) {
  test(`bad input is refused by name, and leaves the picture as it was: ${name}`, async ({ run }) => {
    const { tried, missteps, error, change } = await run(({ rigFor, createParts, PP }, name) => {
      const rig = rigFor("addTo", { width: 48, height: 32 });
      const parts = createParts(name);
      for (const [subject, { on }] of parts) Object.assign(subject, on);
      const [effect] = rig.mount(parts[0][0] as never).effects;
      const before = rig.draw();

      const settersOf = (object): string[] =>
        [PP.Effect.prototype, Object.prototype].includes(object)
          ? []
          : Object.entries(Object.getOwnPropertyDescriptors(object))
              .flatMap(([key, { set }]) => (set ? [key] : []))
              .concat(settersOf(Object.getPrototypeOf(object)));
      const attempts = [{ words: ["raduis"], attempt: () => Reflect.construct(effect.constructor, [{ raduis: 1 }]) }];
      for (const [subject] of parts) {
        // `mainCamera` is the host's property.
        for (const key of settersOf(subject).filter((key) => key !== "mainCamera")) {
          for (const value of [Number.NaN, Infinity, 7n]) {
            const words = [`${Reflect.get(subject, "name")}.${key}`, `${value}`];
            attempts.push({ words, attempt: () => Object.assign(subject, { [key]: value }) });
          }
        }
      }
      const missteps = attempts.flatMap(({ words, attempt }) => {
        try {
          attempt();
          return `${words}: accepted`;
        } catch ({ message }) {
          return words.every((word) => message.includes(word)) ? [] : `${words}: ${message}`;
        }
      });
      return {
        tried: attempts.length,
        missteps,
        error: [0, Number.NaN, -1].map((delta) => rig.draw(delta).maxDifference(before)),
        change: before.maxDifference(rig.input),
      };
    }, name);
    expect(tried).toBeGreaterThan(3);
    expect(missteps).toEqual([]);
    expectVisible(change);
    expectAtMost(error, 0);
  });
}
