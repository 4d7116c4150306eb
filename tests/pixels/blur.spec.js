import { expect, test } from "../support/fixtures.js";

const SIGMAS = [0.5, 1, 1.7, 2.99, 3, 4.5, 6.49, 6.5, 8.99, 9, 13.99, 14, 15, 27.9, 28, 40, 56, 64, 128];

for (const setup of [
  { way: "ScreenFxPass", width: 333, height: 187 },
  { way: "EffectPass", width: 181, height: 255, halfFloat: true },
  { way: "ScreenFxPass", width: 134, height: 90, pixelRatio: 1.5, halfFloat: true, samples: 4 },
  { way: "ScreenFxPass", width: 7, height: 3 },
]) {
  test(`the blur is 50 dB or closer to an exact Gaussian: ${JSON.stringify(setup)}`, async ({ run }) => {
    const decibels = await run(
      ({ createRig, FX, pictures, exactBlur }, { setup, sigmas }) => {
        const rig = createRig({ ...setup, picture: pictures.harsh });
        const blur = rig.add(setup.way, new FX.GaussianBlurEffect());
        return sigmas.map((sigma) => {
          blur.sigma = sigma;
          return rig.draw().psnr(exactBlur(rig.input, sigma * (setup.pixelRatio ?? 1)));
        });
      },
      { setup, sigmas: SIGMAS },
    );
    for (const [index, sigma] of SIGMAS.entries()) expect.soft(decibels[index], `sigma ${sigma}`).toBeGreaterThan(50);
  });
}

for (const halfFloat of [false, true]) {
  test(`no pixel jumps by more than 1 where the blur changes level; half float: ${halfFloat}`, async ({ run }) => {
    const jumps = await run(({ createRig, FX, pictures }, halfFloat) => {
      const line = (x, y) => (x === 100 || y === 77 ? [255, 255, 255] : [0, 0, 0]);
      return [pictures.harsh, pictures.edge, line].map((picture) => {
        const rig = createRig({ width: 301, height: 171, halfFloat, picture });
        const blur = rig.add("ScreenFxPass", new FX.GaussianBlurEffect());
        return [3, 6.5, 9, 14, 28, 56, 112].map((sigma) => {
          blur.sigma = sigma - 1e-6;
          const below = rig.draw();
          blur.sigma = sigma + 1e-6;
          return rig.draw().maxDifference(below);
        });
      });
    }, halfFloat);
    expect(Math.max(...jumps.flat())).toBeLessThanOrEqual(1);
  });
}
