import ENTRIES from "gl-transitions";
import { expect, test } from "../support/fixtures.js";

const PARTS = 5;

/** By their own code these do not quite start on one picture or end on the other. The effect always does. */
const INEXACT_AT_ENDS = ["AdvancedMosaic", "Radial", "tangentMotionBlur"];

/** WebKitGTK draws this one's reference as the second picture at every progress, even 0. */
const NO_REFERENCE = process.env.LAB_BROWSER === "webkit" ? "DoomScreenTransition" : null;

test("the package has all its entries", () => expect(ENTRIES).toHaveLength(125));

for (let part = 0; part < PARTS; part++) {
  const entries = ENTRIES.filter(({ name }, index) => index % PARTS === part && name !== NO_REFERENCE);

  test(`each entry draws as its contract says: part ${part + 1} of ${PARTS}`, async ({ run }) => {
    const results = await run(({ rigFor, createReference, textureOf, pictures, Picture, FX, THREE }, entries) => {
      const rig = rigFor("canvas", { width: 64, height: 32 });
      const [effect] = rig.mount(new FX.CrossFadeEffect()).effects;
      const next = (x, y) => [240 - 3 * x, 120 + 100 * Math.sin(x / 5 + y / 3), 20 + 7 * y];
      const [from, to] = [rig.input, Picture.paint(64, 32, next)];
      const map = Picture.paint(16, 16, (x, y) => Array(3).fill(9 * x + 7 * y));
      // Tagged as sRGB, as a loaded image often is. A style must still get its stored numbers.
      const texture = textureOf(map, { magFilter: THREE.LinearFilter });
      const reference = createReference(from, to, map);
      const results = entries.map((style) => {
        const expected = reference.compile(style);
        Object.assign(effect, { style, params: { luma: texture, displacementMap: texture }, progress: 0 });
        rig.show(pictures.gradient);
        rig.draw();
        rig.show(next);
        const [start, middle, end] = [0, 0.4, 1].map((progress) => Object.assign(effect, { progress }) && rig.draw());
        return {
          name: style.name,
          ends: Math.max(start.maxDifference(from), end.maxDifference(to)),
          wrong: middle.shareDiffering(expected(0.4), 2),
          contractAtEnds: Math.max(start.shareDiffering(expected(0), 2), end.shareDiffering(expected(1), 2)),
        };
      });
      reference.dispose();
      return results;
    }, entries);
    expect(results.filter(({ ends, wrong }) => ends > 0 || wrong > 0.01)).toEqual([]);
    const exact = results.filter(({ name }) => !INEXACT_AT_ENDS.includes(name));
    expect(exact.filter(({ contractAtEnds }) => contractAtEnds > 0.01)).toEqual([]);
  });
}
