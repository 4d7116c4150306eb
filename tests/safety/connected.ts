import type { JSHandle } from "@playwright/test";
import type * as Lab from "../lab/lab.js";
import { test as base, expect, openLab } from "../support/fixtures.js";

function createGame({ FX }: typeof Lab) {
  document.body.innerHTML = '<canvas style="display: block; margin: 400px 100px 2000px; width: 400px; height: 200px">';
  scrollTo(0, 300);
  const canvas = document.querySelector("canvas");
  const fx = new FX.ScreenFx();
  fx.portal.effect.center = [0, 0];
  fx.portal.connect(canvas);
  fx.pause.connect(canvas);

  function settle() {
    let changed = false;
    for (let frame = 0; frame < 100; frame++) changed = fx.update(0.05) || changed;
    const { center, radius } = fx.portal.effect;
    const open = [...document.querySelectorAll("dialog[open], :popover-open")].map(({ id }) => id).join(" ");
    return { changed, center: [...center], radius, paused: fx.pause.paused, sigma: fx.pause.effect.sigma, open };
  }
  settle();
  return { FX, fx, canvas, settle };
}

type Game = ReturnType<typeof createGame>;

/**
 * `game` is a page, scrolled by 300 px, whose `ScreenFx` is connected to a canvas of 400×200 with its top left
 * corner at (100, 100) in the window. Frames pass only in `settle()`, which returns what the controllers show and the
 * ids of the open dialogs and popovers. These tests run in Firefox too, so they call only what Puppeteer also has.
 */
export const test = base.extend<{ game: JSHandle<Game>; settle: () => Promise<ReturnType<Game["settle"]>> }>({
  page: async ({ browser }, use) => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    await page.close();
    expect(errors).toEqual([]);
  },
  game: async ({ page, baseURL }, use) =>
    use(await (await openLab(page, `${baseURL}/lab/`)).evaluateHandle(createGame)),
  settle: ({ game }, use) =>
    use(() =>
      game.evaluate(async ({ settle }) => {
        // A dialog fires `close` in the next frame.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return settle();
      }),
    ),
});

export { expect };
