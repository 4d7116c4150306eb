import { test as base, expect } from "@playwright/test";

/**
 * `game` is a page, scrolled by 300 px, whose `ScreenFx` is connected to a canvas of 400×200 with its top left
 * corner at (100, 100) in the window. Frames pass only in `game.settle()`, which returns what the controllers show.
 */
export const test = base.extend({
  game: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto("/lab/");
    await page.evaluate(() => {
      document.body.innerHTML =
        '<canvas style="display: block; margin: 400px 100px 2000px; width: 400px; height: 200px">';
      scrollTo(0, 300);
      window.canvas = document.querySelector("canvas");
      window.fx = new lab.FX.ScreenFx();
      fx.portal.effect.center = [0, 0];
      fx.portal.connect(canvas);
      fx.pause.connect(canvas);
    });
    const settle = () =>
      page.evaluate(() => {
        const changed = fx.update(5);
        const { center, radius } = fx.portal.effect;
        return { changed, center: [...center], radius, paused: fx.pause.paused, sigma: fx.pause.effect.sigma };
      });
    await settle();
    await use({ settle });
    expect(errors).toEqual([]);
  },
});

export { expect };
