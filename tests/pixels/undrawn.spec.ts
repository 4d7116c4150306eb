// Wiring slips in which none of the package's code is called to draw, so that it can only warn.
import { expect, test } from "../support/fixtures.js";

const SLIPS = [
  [{ adds: false, updates: true, draws: "composer" }, "call fx.addTo(renderer) or fx.addTo(composer)"],
  [{ adds: false, updates: false, draws: "composer" }, "call fx.addTo(renderer) or fx.addTo(composer)"],
  [{ adds: true, updates: true, draws: "renderer" }, "composer.render, not renderer.render"],
  [{ adds: true, updates: false, draws: "renderer" }, "composer.render, not renderer.render"],
  [{ adds: true, updates: true, draws: "composer at first" }, "composer.render, not renderer.render"],
  [{ adds: true, updates: false, draws: "nothing yet" }, null],
  [{ adds: true, updates: true, draws: "composer" }, null],
] as const;

for (const [game, advice] of SLIPS) {
  test(`a game that ${JSON.stringify(game)} is told: ${advice ?? "nothing"}`, async ({ run }) => {
    const warnings = await run(async ({ createRig, FX }, { adds, updates, draws }) => {
      const { composer, renderer, scene, camera } = createRig({ width: 8, height: 8 });
      const fx = new FX.ScreenFx(camera);
      if (adds) await fx.addTo(composer).warmUp();
      const [warnings, callbacks] = [[], []];
      const [{ warn }, { requestAnimationFrame }] = [console, window];
      console.warn = (message) => warnings.push(message);
      window.requestAnimationFrame = (callback) => callbacks.push(callback);
      if (draws === "composer at first") composer.render(0);
      fx.invert.play();
      for (let frame = 0; frame < 400; frame++) {
        if (updates) fx.update(1 / 60);
        if (draws === "composer") composer.render(0);
        if (draws === "renderer" || draws === "composer at first") renderer.render(scene, camera);
        for (const callback of callbacks.splice(0)) callback();
      }
      console.warn = warn;
      window.requestAnimationFrame = requestAnimationFrame;
      fx.dispose();
      return warnings;
    }, game);
    expect(warnings).toEqual(advice ? [expect.stringContaining(advice)] : []);
  });
}
