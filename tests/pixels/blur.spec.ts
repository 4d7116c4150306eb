import { expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

/** The sigmas, in pixels, at which the blur takes another way. */
const LEVEL_CHANGES = [2.75, 3.7, 4.6, 6.6, 9, 15, 22, 44, 88];
const SIGMAS = [0.5, 1, 1.7, 2, 64, 128, ...LEVEL_CHANGES.flatMap((sigma) => [sigma - 0.01, sigma])];

for (const setup of [
  { way: "ScreenFxPass", width: 333, height: 187 },
  { way: "EffectPass", width: 181, height: 255, halfFloat: true },
  { way: "ScreenFxPass", width: 134, height: 90, pixelRatio: 1.5, halfFloat: true, samples: 4 },
  { way: "ScreenFxPass", width: 333, height: 187, samples: 4 },
  { way: "ScreenFxPass", width: 7, height: 3 },
]) {
  test(`the blur is 52 dB or closer to an exact Gaussian: ${JSON.stringify(setup)}`, async ({ run }) => {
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
    for (const [index, sigma] of SIGMAS.entries()) expect.soft(decibels[index], `sigma ${sigma}`).toBeGreaterThan(52);
  });
}

for (const halfFloat of [false, true]) {
  test(`no pixel jumps by more than 3 where the blur changes level; half float: ${halfFloat}`, async ({ run }) => {
    const results = await run(
      ({ createRig, FX, pictures }, { halfFloat, sigmas }) => {
        const line = (x, y) => (x === 100 || y === 77 ? [255, 255, 255] : [0, 0, 0]);
        return [pictures.harsh, pictures.edge, line].map((picture) => {
          const rig = createRig({ width: 301, height: 171, halfFloat, picture });
          const blur = rig.add(halfFloat ? "EffectPass" : "ScreenFxPass", new FX.GaussianBlurEffect());
          return sigmas.map((sigma) => {
            blur.sigma = sigma - 1e-6;
            const below = rig.draw();
            blur.sigma = sigma + 1e-6;
            return { jump: rig.draw().maxDifference(below), change: below.maxDifference(rig.input) };
          });
        });
      },
      { halfFloat, sigmas: LEVEL_CHANGES },
    );
    expectVisible(results.flat().map(({ change }) => change));
    expect(Math.max(...results.flat().map(({ jump }) => jump))).toBeLessThanOrEqual(3);
  });
}

test("a thin line that moves a pixel a frame does not shimmer", async ({ run }) => {
  const worst = await run(
    ({ createRig, FX, THREE }, sigmas) => {
      const [width, height, start] = [640, 8, 300];
      const rig = createRig({
        width,
        height,
        picture: null,
        camera: new THREE.OrthographicCamera(0, width, 1, 0, -1, 1),
      });
      const line = new THREE.Mesh(new THREE.PlaneGeometry(1, 9), new THREE.MeshBasicMaterial());
      rig.scene.add(line);
      const blur = rig.add("ScreenFxPass", new FX.GaussianBlurEffect());
      // The smallest sigma of each level hides the least.
      return sigmas.map((sigma) => {
        blur.sigma = sigma;
        const profiles = Array.from({ length: 33 }, (_, shift) => {
          line.position.x = start + shift + 0.5;
          const picture = rig.draw();
          return Array.from({ length: 400 }, (_, x) => picture.at(start + shift - 200 + x, 4)[0]);
        });
        const changes = profiles
          .slice(1)
          .flatMap((profile, i) => profile.map((value, x) => Math.abs(value - profiles[i][x])));
        return { sigma, peak: profiles[0][200], change: Math.max(...changes) };
      });
    },
    [1, ...LEVEL_CHANGES.slice(0, -1)],
  );
  for (const { sigma, peak, change } of worst) {
    expect(peak, `sigma ${sigma}`).toBeGreaterThan(15);
    expectVisible(255 - peak);
    expect.soft(change, `sigma ${sigma}`).toBeLessThanOrEqual(2);
  }
});

test("sigma is in CSS pixels when the game sizes the canvas itself, with no pixel ratio", async ({ run }) => {
  const { difference, change } = await run(({ createRig, FX, pictures }) => {
    const [byRatio, byStyle] = [
      { width: 64, height: 36, pixelRatio: 2 },
      { width: 128, height: 72 },
    ].map((size) => {
      const rig = createRig({ ...size, picture: pictures.edge });
      Object.assign(rig.renderer.domElement.style, { width: "64px", height: "36px" });
      rig.add("ScreenFxPass", new FX.GaussianBlurEffect({ sigma: 4 }));
      return { picture: rig.draw(), input: rig.input };
    });
    return {
      difference: byStyle.picture.maxDifference(byRatio.picture),
      change: byStyle.picture.maxDifference(byStyle.input),
    };
  });
  expectVisible(change);
  expect(difference).toBe(0);
});
