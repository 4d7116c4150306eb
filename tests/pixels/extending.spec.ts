// What users add around the six effects.
import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

test("a seventh effect works alone in an EffectPass", async ({ run }) => {
  const errors = await run(({ createRig, MirrorEffect, Picture }) => {
    const rig = createRig();
    const mirror = rig.add("EffectPass", new MirrorEffect());
    const idle = rig.draw().maxDifference(rig.input);
    mirror.amount = 1;
    return [idle, rig.draw().maxDifference(Picture.paint(160, 90, (x, y) => rig.input.at(159 - x, y)))];
  });
  expectAtMost(errors, 1);
});

test("a seventh effect joins the single draw at its index, and leaves it", async ({ run }) => {
  const { errors, draws, noticed } = await run(({ createRig, FX, MirrorEffect, Picture }) => {
    const rig = createRig();
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    fx.barriers.add({ center: [0.3, 0.5], radius: 0.6 });
    fx.glitch.effect.weight = fx.invert.effect.amount = 0.7;
    const without = rig.draw();
    const mirror = new MirrorEffect({ amount: 1 });
    fx.update(0);
    fx.pass.add(mirror, fx.pass.effects.indexOf(fx.invert.effect));
    const noticed = fx.update(0);
    const errors = [rig.draw().maxDifference(Picture.paint(160, 90, (x, y) => without.at(159 - x, y)))];
    const draws = rig.fullSizeDraws;
    fx.pass.remove(mirror);
    errors.push(rig.draw().maxDifference(without));
    return { errors, draws, noticed };
  });
  expectAtMost(errors, 1);
  expect({ draws, noticed }).toEqual({ draws: 1, noticed: true });
});

const HUDS = [
  { way: "addTo", recipe: "after the composer", renderer: { antialias: true } },
  { way: "addTo", recipe: "after the composer", halfFloat: true, samples: 4 },
  { way: "addTo after OutputPass", recipe: "after the composer" },
  { way: "addTo", recipe: "as a pass" },
  { way: "addTo", recipe: "as a pass", halfFloat: true, samples: 4 },
];

for (const setup of HUDS) {
  test(`a HUD stays sharp and uninverted above the effects: ${JSON.stringify(setup)}`, async ({ run }) => {
    const errors = await run((lab, { way, recipe, ...options }) => {
      const { rigFor, FX, PP, THREE, Picture, panel, exactBlur, invertFormula } = lab;
      const rig = rigFor(way, options);
      const { renderer, composer } = rig;
      // It writes depth and no colour, as near as can be, and must not hide the HUD.
      const wall = panel("white", [0, 0, -0.11], 9);
      wall.material.colorWrite = false;
      rig.scene.add(wall);
      if (way === "addTo") rig.addEffects(new PP.BrightnessContrastEffect());
      const fx = new FX.ScreenFx(rig.camera).addTo(composer);

      const hud = new THREE.Scene().add(panel("#e08020", [40, 30, -5], 20));
      const hudCamera = new THREE.OrthographicCamera(0, 160, 90, 0, 0, 10);
      if (recipe === "as a pass") {
        const hudPass = new PP.RenderPass(hud, hudCamera);
        hudPass.clearPass.setClearFlags(false, true, false);
        composer.addPass(hudPass);
        composer.addPass(new PP.CopyPass());
      }
      const draw = () => {
        rig.draw();
        if (recipe === "as a pass") return rig.read();
        renderer.autoClear = false;
        renderer.clearDepth();
        renderer.render(hud, hudCamera);
        renderer.autoClear = way !== "addTo";
        return rig.read();
      };
      const under = (world) =>
        Picture.paint(160, 90, (x, y) =>
          x >= 30 && x < 50 && y >= 20 && y < 40 ? [0xe0, 0x80, 0x20] : world.at(x, y),
        );

      const idle = draw().maxDifference(under(rig.input));
      fx.invert.effect.amount = 1;
      fx.pause.effect.sigma = 5;
      return [idle, draw().maxDifference(under(exactBlur(invertFormula(rig.input, 1), 5)))];
    }, setup);
    expectAtMost(errors, 2);
  });
}

test("a one-letter macro of the game's own effect leaves ours alone, in the same EffectPass", async ({ run }) => {
  const pixel = await run(({ createRig, FX, PP }) => {
    const rig = createRig();
    const shader = `#define t (1.0 - 0.0)
      #define g vec4(t, 0.0, 0.0, t)
      void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) { outputColor = g; }`;
    rig.addEffects(new PP.Effect("Red", shader), new FX.InvertEffect({ amount: 1 }));
    return rig.draw().at(5, 5);
  });
  expect(pixel).toEqual([0, 255, 255, 255]);
});
