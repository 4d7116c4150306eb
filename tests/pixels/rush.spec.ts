import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

for (const way of ["canvas", "EffectPass"]) {
  test(`a zoom blur is the mean of the light along each ray, and the centre stays exact: ${way}`, async ({ run }) => {
    const results = await run(({ rigFor, pictures, Picture, FX }, way) => {
      const rig = rigFor(way, { picture: pictures.harsh, halfFloat: true });
      const [rush] = rig.mount(new FX.RushEffect({ center: [0.4, 0.5], clearRadius: 0.2 })).effects;
      const distance = (u, v) => Math.hypot(((u - 0.4) * 16) / 9, v - 0.5);
      return [0.25, 0.7].map((blur) => {
        rush.blur = blur;
        const exact = Picture.shade(160, 90, (u, v) => {
          const clear = Math.min(0.2 / distance(u, v), 1);
          const sum = [0, 0, 0];
          for (let tap = 0; tap < 64; tap++) {
            const share = clear + (1 - clear) * (1 - blur) ** (tap / 64);
            const light = rig.input.sample(0.4 + (u - 0.4) * share, 0.5 + (v - 0.5) * share);
            for (const channel of [0, 1, 2]) sum[channel] += light[channel] / 64;
          }
          return sum;
        });
        const drawn = rig.draw();
        const isClear = (x, y) => distance((x + 0.5) / 160, (y + 0.5) / 90) < 0.2;
        return { gain: drawn.psnr(exact) - rig.input.psnr(exact), inCentre: drawn.maxDifference(rig.input, isClear) };
      });
    }, way);
    // At half size, lines of one pixel are softer than in the exact blur.
    for (const { gain } of results) expect(gain).toBeGreaterThan(5);
    expectAtMost(
      results.map(({ inCentre }) => inCentre),
      0,
    );
  });
}

test("a thin line's streak is one even smear of the right length and light, with no copies", async ({ run }) => {
  const results = await run(({ rigFor, toLinear, FX }) => {
    const rig = rigFor("EffectPass", {
      width: 1600,
      height: 16,
      halfFloat: true,
      picture: (x) => Array(3).fill(x >> 1 === 150 ? 255 : 0),
    });
    const [rush] = rig.mount(new FX.RushEffect({ center: [0, 0.5], clearRadius: 0 })).effects;
    return [0.1, 0.25, 0.75].map((blur) => {
      rush.blur = blur;
      const picture = rig.draw();
      const row = Array.from({ length: 1600 }, (_, x) => toLinear(picture.at(x, 8)[1]));
      const end = 301 / (1 - blur);
      const middle = row.slice(310, end - 16);
      // The line is 2 px of a ray whose samples are evenly spread over the logarithm of their distance.
      const expected = 2 / 301 / -Math.log(1 - blur);
      return {
        light: [Math.min(...middle) / expected, Math.max(...middle) / expected],
        beyond: Math.max(...row.slice(0, 292), ...row.slice(end + 16)),
      };
    });
  });
  for (const { light, beyond } of results) {
    expectNear(light, [1, 1], 0.2);
    expect(beyond).toBe(0);
  }
});

test("a fringe spreads an edge through the spectrum, with no steps", async ({ run }) => {
  const channels = await run(({ rigFor, FX }) => {
    const rig = rigFor("canvas", { width: 800, height: 96, picture: (x) => Array(3).fill(x < 640 ? 0 : 255) });
    rig.mount(new FX.RushEffect({ center: [0, 0.5], clearRadius: 0, fringe: 0.1 }));
    const picture = rig.draw();
    return [0, 1, 2].map((channel) => {
      const meanOf = (x) =>
        Array.from({ length: 96 }, (_, y) => picture.at(x, y)[channel]).reduce((a, b) => a + b) / 96;
      const means = Array.from({ length: 120 }, (_, x) => meanOf(580 + x));
      return {
        halfway: 580 + means.findIndex((mean) => mean >= 127.5),
        steepest: Math.max(...means.slice(1).map((mean, x) => Math.abs(mean - means[x]))),
      };
    });
  });
  // The fringe is 64 px wide there. Red has 0.7 of its weight in the inner third, so its median is at 5/21 of the width.
  expectNear(
    channels.map(({ halfway }) => halfway),
    [640 / (0.95 + 0.1 * (5 / 21)), 640, 640 / (1.05 - 0.1 * (5 / 21))],
    1.5,
  );
  expectAtMost(
    channels.map(({ steepest }) => steepest),
    16,
  );
});

test("the clear centre follows a target, holds its worldRadius, and is the middle once that is behind", async ({
  run,
}) => {
  const sharp = await run(({ rigFor, FX, THREE }) => {
    const rig = rigFor("canvas", { picture: (x, y) => Array(3).fill(255 * ((x + y) % 2)) });
    const target = new THREE.Vector3(2, 0, -5);
    rig.mount(new FX.RushEffect({ blur: 0.75, clearRadius: 0.1, target, worldRadius: 1 }));
    return [-5, 5].map((z) => {
      target.z = z;
      const { x, y, width } = rig.draw().bounds((pixel, x, y) => pixel[0] === rig.input.at(x, y)[0]);
      return [x, y, width];
    });
  });
  const pixelsPerUnit = 45 / 5 / Math.tan(Math.PI / 6);
  expectNear(sharp[0], [80 + 2 * pixelsPerUnit, 45, 2 * (9 + pixelsPerUnit) + 1], 2);
  expectNear(sharp[1], [80, 45, 19], 2);
});
