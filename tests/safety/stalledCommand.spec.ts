import { expect, test } from "../support/fixtures.js";

const WARNING = expect.stringMatching(/IrisTransition: .*Call update\(delta\)/);

for (const [loop, game, expected] of [
  ["never calls update", { frames: 130 }, [WARNING]],
  ["never calls update, and draws with an EffectPass", { frames: 130, inEffectPass: true }, [WARNING]],
  ["gives update the paused game's delta", { frames: 130, delta: 0 }, [WARNING]],
  ["calls update through a long load", { frames: 300, delta: 1 / 60 }, []],
  ["draws only a few frames while it starts up", { frames: 10 }, []],
] as const) {
  test(`a game that ${loop} is warned ${expected.length ? "once" : "of nothing"}`, async ({ run }) => {
    const warnings = await run(
      async ({ createRig, FX }, game: { frames: number; delta?: number; inEffectPass?: boolean }) => {
        const rig = createRig({ width: 8, height: 8 });
        const iris = new FX.IrisTransition(
          rig.add(game.inEffectPass ? "EffectPass" : "ScreenFxPass", new FX.IrisEffect()),
        );
        const { warn } = console;
        const warnings = [];
        console.warn = (text) => warnings.push(text);
        iris.transition(() => new Promise(() => {}));
        for (let frame = 0; frame < game.frames; frame++) {
          if ("delta" in game) await iris.update(game.delta);
          rig.composer.render(1 / 60);
        }
        console.warn = warn;
        return warnings;
      },
      game,
    );
    expect(warnings).toEqual(expected);
  });
}

test("a transition that the game holds still behind its pause is not warned of", async ({ run }) => {
  const seen = await run(({ createRig, FX }) => {
    const rig = createRig({ width: 8, height: 8 });
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    fx.fade.close();
    fx.update(0.1);
    fx.pause.pause();
    for (let frame = 0; frame < 70; frame++) {
      fx.pause.update(1 / 60);
      rig.draw();
    }
    return [fx.fade.running, fx.fade.effect.progress];
  });
  // The fixture fails the test on any warning.
  expect(seen).toEqual([true, 0.25]);
});
