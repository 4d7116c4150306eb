import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

/** Full weight with every part off, so that a test can turn one on. */
const BARE = { weight: 1, displacement: 0, flip: 0, bleed: 0, glow: 0, noise: 0 };

for (const way of ["EffectPass", "ScreenFxPass"]) {
  test(`a user's map slides the picture by its red and bleeds by its green: ${way}`, async ({ run }) => {
    const { slides, bleeds } = await run(
      ({ createRig, FX, THREE, Picture, textureOf, pictures, toLinear, toByte }, { way, BARE }) => {
        const rig = createRig({ width: 200, height: 100 });
        const glitch = rig.add(way, new FX.ScreenGlitchEffect({ ...BARE, displacement: 0.2 }));
        const cases = [
          [255, 1, THREE.NoColorSpace, 20],
          [0, 0.5, THREE.NoColorSpace, -10],
          [191, 1, THREE.SRGBColorSpace, 10],
        ];
        const slides = cases.map(([red, weight, colorSpace, pixels]) => {
          Object.assign(glitch, {
            weight,
            map: textureOf(Picture.paint(2, 2, pictures.flat(red, 0, 0)), { colorSpace }),
          });
          return rig.draw().maxDifference(Picture.paint(200, 100, (x, y) => rig.input.at((x + pixels + 200) % 200, y)));
        });

        const color = [200, 100, 30];
        rig.backdrop.material.uniforms.map.value = textureOf(Picture.paint(1, 1, pictures.flat(...color)));
        glitch.map = textureOf(Picture.paint(2, 2, pictures.flat(128, 255, 0)));
        const bleeds = [1, 0.5].map((weight) => {
          Object.assign(glitch, { weight, bleed: 0.8 });
          const share = 0.8 * weight;
          const mixed = color.map((byte, i) =>
            toByte(toLinear(byte) * (1 - share) + toLinear(color[(i + 1) % 3]) * share),
          );
          return rig.draw().maxDifference(Picture.paint(200, 100, () => mixed));
        });
        return { slides, bleeds };
      },
      { way, BARE },
    );
    expectAtMost({ slides, bleeds }, 1);
  });
}

test("bands slide sideways only, both ways, by no more than the displacement", async ({ run }) => {
  const { least, most, still, rowError } = await run(({ createRig, FX }, BARE) => {
    const rig = createRig({ width: 256, height: 128, picture: (x, y) => [x, y, 0] });
    rig.add("ScreenFxPass", new FX.ScreenGlitchEffect({ ...BARE, displacement: 0.25 }));
    const result = { least: 0, most: 0, still: 0, rowError: 0 };
    rig.draw().bounds(([red, green], x, y) => {
      const slide = ((red - x + 384) % 256) - 128;
      result.least = Math.min(result.least, slide);
      result.most = Math.max(result.most, slide);
      result.still += (slide === 0) / (256 * 128);
      result.rowError = Math.max(result.rowError, Math.abs(green - y));
    });
    return result;
  }, BARE);
  expect(rowError).toBe(0);
  expect(Math.max(most, -least)).toBeLessThanOrEqual(32);
  expect(Math.min(most, -least)).toBeGreaterThan(8);
  expect(still).toBeGreaterThan(0.1);
  expect(still).toBeLessThan(0.9);
});

test("slabs at the top and bottom are upside down, and no taller than flip", async ({ run }) => {
  const frames = await run(({ createRig, FX }, BARE) => {
    const rig = createRig({ width: 8, height: 200, picture: (_x, y) => [y, 0, 0] });
    rig.add("ScreenFxPass", new FX.ScreenGlitchEffect({ ...BARE, flip: 0.3 }));
    return [0, 1, 1].map((delta) => {
      const picture = rig.draw(delta);
      return Array.from({ length: 200 }, (_, y) => picture.at(4, y)[0]);
    });
  }, BARE);
  for (const rows of frames) {
    const [bottom, top] = [rows[0] + 1, 200 - rows[199]];
    expect(Math.min(bottom, top)).toBeGreaterThan(5);
    expect(Math.max(bottom, top)).toBeLessThanOrEqual(60);
    const flipped = rows.map((_, y) => (y < bottom ? bottom - 1 - y : y >= 200 - top ? 399 - top - y : y));
    expectNear(rows, flipped);
  }
});

test("glow multiplies the light, and noise mixes in grey static, both by weight", async ({ run }) => {
  const { glows, noisy, faint } = await run(({ createRig, FX, pictures, toLinear }, BARE) => {
    const rig = createRig({ picture: pictures.flat(100, 0, 0) });
    const glitch = rig.add("ScreenFxPass", new FX.ScreenGlitchEffect(BARE));
    const drawWith = (settings) => Object.assign(glitch, BARE, settings) && rig.draw();
    const describe = (picture) => ({
      coloured: picture.bounds(([red, green, blue]) => red !== green || red !== blue).count,
      levels: new Set(picture.data).size,
      light: picture.data.reduce((sum, byte, index) => sum + (index % 4 === 1 ? toLinear(byte) : 0), 0),
    });
    return {
      glows: [1, 0.5].map((weight) => toLinear(drawWith({ glow: 2, weight }).at(80, 45)[0]) / toLinear(100)),
      noisy: describe(drawWith({ noise: 1 })),
      faint: describe(drawWith({ noise: 1, weight: 0.25 })),
    };
  }, BARE);
  // Mesa approximates the sRGB curve, which can cost one level: 0.04 here.
  expectNear(glows, [3, 2], 0.04);
  expect(noisy.coloured).toBe(0);
  expect(noisy.levels).toBeGreaterThan(200);
  expect(faint.light / noisy.light).toBeCloseTo(0.25, 2);
});

test("the pattern jumps at its rate, and depends on seed and time alone", async ({ run }) => {
  const { atRates, jumps, reseeded, lateJump } = await run(({ createRig, FX }) => {
    const rig = createRig({ width: 48, height: 32 });
    const glitch = rig.add("ScreenFxPass", new FX.ScreenGlitchEffect({ weight: 1, noise: 0.2, seed: 7, rate: 4 }));
    const drawAt = (time, seed = 7) => Object.assign(glitch, { time, seed }) && rig.draw();
    const expected = drawAt(0.5);
    const jumps = [];
    const atRates = [30, 60, 144].map((rate) => {
      let last = drawAt(0);
      jumps.push(0);
      for (let frame = 0; frame < rate / 2; frame++) {
        const picture = rig.draw(1 / rate);
        jumps[jumps.length - 1] += picture.maxDifference(last) > 0;
        last = picture;
      }
      return last.maxDifference(expected);
    });
    const aYear = 3e7;
    return {
      atRates,
      jumps,
      reseeded: [8, 7.5].map((seed) => drawAt(0.5, seed).shareDiffering(expected, 2)),
      lateJump: drawAt(aYear).shareDiffering(drawAt(aYear + 0.25), 2),
    };
  });
  expect(atRates).toEqual([0, 0, 0]);
  expect(jumps).toEqual([2, 2, 2]);
  expect(Math.min(...reseeded, lateJump)).toBeGreaterThan(0.5);
});
