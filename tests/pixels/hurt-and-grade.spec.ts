import { expectAtMost, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { MAIN_WAYS } from "../support/ways.js";

for (const way of MAIN_WAYS) {
  test(`a hurt and a grade follow their formulas: ${way}`, async ({ run }) => {
    needsThree(way);
    const { errors, changes } = await run(({ rigFor, Picture, FX, THREE }, way) => {
      const [width, height] = [64, 36];
      const rig = rigFor(way, { width, height, halfFloat: true });
      const [grade, hurt] = rig.mount(new FX.GradeEffect(), new FX.HurtEffect({ color: "#c02010" })).effects;
      const expected = (change) => Picture.paint(width, height, (x, y) => change(rig.input.at(x, y).slice(0, 3), x, y));

      const tinted = (amountAt: (across: number) => number) =>
        expected((pixel, x, y) => {
          const [across, up] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
          const rim = Math.max(across ** 2 + up ** 2 - (across * up) ** 2 / 2 - 0.4, 0);
          const share = Math.sin(Math.atan(Math.SQRT2 * rim ** 2 * amountAt(across)));
          return pixel.map((value, channel) => value + ([0xc0, 0x20, 0x10][channel] - value) * share);
        });
      const graded = (saturation, gains) =>
        expected((pixel) => {
          const grey = 0.2126 * pixel[0] + 0.7152 * pixel[1] + 0.0722 * pixel[2];
          return pixel.map((value, channel) => (grey + (value - grey) * saturation) * gains[channel]);
        });
      const left = new THREE.Vector3(-4, 0, -1);
      const cases = [
        [hurt, { amount: 0.7 }, tinted(() => 0.7)],
        [hurt, { amount: 2, from: left }, tinted((across) => 1 - across)],
        [hurt, { from: null, lean: [0.75, 0] }, tinted((across) => 1.25 + 0.75 * across)],
        [hurt, { amount: 0 }],
        [grade, { saturation: 0 }, graded(0, [1, 1, 1])],
        [grade, { saturation: 1.5, brightness: 0.8, tint: "#ff8033" }, graded(1.5, [0.8, 0.402, 0.16])],
      ] as const;
      const pairs = cases.flatMap(([effect, values, picture]) => {
        Object.assign(effect, values);
        return picture ? [[rig.draw(), picture]] : [];
      });
      return {
        errors: pairs.map(([drawn, picture]) => drawn.maxDifference(picture)),
        changes: pairs.map(([drawn]) => drawn.maxDifference(rig.input)),
      };
    }, way);
    expectVisible(changes);
    expectAtMost(errors, 2);
  });
}

test("a hurt leans toward its source as the camera turns: ahead is all round, and behind is below", async ({ run }) => {
  const sides = await run(({ rigFor, pictures, FX, THREE }) => {
    const sideSeenBy = (camera, from, turn = 0) => {
      const rig = rigFor("canvas", { width: 64, height: 36, picture: pictures.flat(0, 0, 0), camera });
      rig.mount(new FX.HurtEffect({ amount: 1, from: new THREE.Object3D().translateOnAxis(from, 1) }));
      camera.rotateY(turn);
      const picture = rig.draw();
      const redAt = (u, v) => picture.atUv(u, v)[0];
      const lean = [redAt(1, 0.5) - redAt(0, 0.5), redAt(0.5, 1) - redAt(0.5, 0)];
      return redAt(0, 0) + redAt(1, 1) > 100 && lean.map((difference) => Math.trunc(difference / 60));
    };
    const ahead = new THREE.Vector3(0, 0, -5);
    return [
      ...[0, 1, 2, 3].map((quarter) => sideSeenBy(new THREE.PerspectiveCamera(), ahead, (quarter * Math.PI) / 2)),
      sideSeenBy(new THREE.OrthographicCamera(), new THREE.Vector3(0, 0.9, -500)),
    ].map(String);
  });
  expect(sides).toEqual(["0,0", "1,0", "0,-1", "-1,0", "0,1"]);
});

test("a faint hurt over black is a slope, with no bands", async ({ run }) => {
  const { largestJump, span } = await run(({ rigFor, pictures, FX }) => {
    const rig = rigFor("canvas", { width: 480, height: 1200, picture: pictures.flat(0, 0, 0) });
    rig.mount(new FX.HurtEffect({ amount: 0.07 }));
    const picture = rig.draw();
    const meanOf = (x) =>
      Array.from({ length: 128 }, (_, y) => picture.at(x, 536 + y)[0]).reduce((a, b) => a + b) / 128;
    const means = Array.from({ length: 120 }, (_, x) => meanOf(x));
    return { largestJump: Math.max(...means.slice(1).map((mean, x) => Math.abs(mean - means[x]))), span: means[0] };
  });
  // Rounding alone would jump by a whole level.
  expect(largestJump).toBeLessThan(0.4);
  expect(span).toBeGreaterThan(4);
});
