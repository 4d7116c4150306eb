import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

for (const way of ["EffectPass", "addTo", "addTo after OutputPass"]) {
  test(`on a transparent canvas a blurred shape keeps its colour as it fades out: ${way}`, async ({ run }) => {
    const results = await run(({ rigFor, FX, panel }, way) => {
      const rig = rigFor(way, { picture: null, halfFloat: true, renderer: { alpha: true } });
      rig.renderer.setClearAlpha(0);
      rig.scene.add(panel("#80c020", [0, 0, -4], 1.5));
      const [blur] = rig.mount(new FX.GaussianBlurEffect()).effects;
      return [2, 3.5, 6, 15].map((sigma) => {
        blur.sigma = sigma;
        const picture = rig.draw();
        // A page shows a canvas's colour as it is, over what its alpha leaves of the background.
        const error = (pixel) =>
          Math.max(...[0x80, 0xc0, 0x20].map((full, i) => Math.abs(pixel[i] - (full * pixel[3]) / 255)));
        return {
          fading: picture.bounds(([, , , alpha]) => alpha > 20 && alpha < 235).count,
          wrong: picture.bounds((pixel) => error(pixel) > 2).count,
        };
      });
    }, way);
    for (const { fading } of results) expect(fading).toBeGreaterThan(300);
    expectAtMost(
      results.map(({ wrong }) => wrong),
      0,
    );
  });
}
