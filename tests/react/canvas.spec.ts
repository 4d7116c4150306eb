// Components directly in <Canvas>, with no composer.
import type { ScreenFx } from "three-screenfx";
import { expect, test } from "./fixtures.js";

test("<ScreenFx> changes nothing while idle, and then a wall hides its shield and its pause blurs", async ({ run }) => {
  const seen = await run(async ({ createApp, pictures, panel, exactBlur, h, R, React, THREE }) => {
    const fx = React.createRef<ScreenFx>();
    const wall = h("primitive", { object: panel("blue", [-20, 0, -3], 40) });
    const pack = h(R.ScreenFx, { ref: fx, pause: { sigma: 5 }, warmUp: false });
    const shield = h(R.Barrier, { target: new THREE.Vector3(0, 0, -8), worldRadius: 1, ringWidth: 1, color: "red" });
    const app = createApp({ picture: pictures.harsh });
    const show = (...children) => app.show({ effects: null, game: h(React.Fragment, null, ...children) });
    const plain = (await show(wall)).draw();
    const draws = app.watch.draws.length;
    const idle = (await show(wall, pack)).draw().maxDifference(plain);
    const extraDraws = app.watch.draws.length - draws;
    const shielded = (await show(wall, pack, shield)).draw();
    await show(wall, pack);
    fx.current.pause.pause();
    const blurred = app.play(1).psnr(exactBlur(plain, 5)) > 50;
    const time = fx.current.barriers.time;
    const stands = app.draw(0.1) && fx.current.barriers.time === time;
    const isHidden = `${shielded.at(45, 32)}` === `${plain.at(45, 32)}`;
    return {
      idle,
      extraDraws,
      isHidden,
      ring: shielded.at(50, 32),
      blurred,
      stands,
      after: (await show(wall)).draw().maxDifference(plain),
    };
  });
  expect(seen).toEqual({
    idle: 0,
    extraDraws: 0,
    isHidden: true,
    ring: [255, 0, 0, 255],
    blurred: true,
    stands: true,
    after: 0,
  });
});

test("single effects apply in JSX order, whenever they mount", async ({ run }) => {
  const pixels = await run(async ({ createApp, h, R, React }) => {
    const effects = [h(R.Iris, { progress: 1, color: "red" }), h(R.Invert, { amount: 1 })];
    const draw = async (children) => {
      const app = createApp();
      await app.show({ effects: null, game: h(React.Fragment, null, null, children[1]) });
      return (await app.show({ effects: null, game: h(React.Fragment, null, ...children) })).draw().at(1, 1);
    };
    return [await draw(effects), await draw(effects.toReversed())];
  });
  expect(pixels).toEqual([
    [0, 255, 255, 255],
    [255, 0, 0, 255],
  ]);
});

for (const renderPriority of [undefined, 2]) {
  test(`a game that renders its own minimap is blurred by the pause; renderPriority ${renderPriority}`, async ({
    run,
  }) => {
    const { world, minimap } = await run(
      async ({ createApp, pictures, exactBlur, sceneOf, h, R, React, Fiber }, renderPriority) => {
        const map = sceneOf("lime");
        function Minimap() {
          Fiber.useFrame(({ gl, scene, camera }) => {
            gl.setScissorTest(false);
            gl.setViewport(0, 0, 96, 64);
            gl.render(scene, camera);
          }, 1);
          Fiber.useFrame(({ gl, camera }) => {
            gl.setScissorTest(true);
            gl.setViewport(0, 0, 12, 12);
            gl.setScissor(0, 0, 12, 12);
            gl.render(map, camera);
          }, 3);
          return null;
        }
        const fx = React.createRef<ScreenFx>();
        const game = h(
          React.Fragment,
          null,
          h(Minimap),
          h(R.ScreenFx, { ref: fx, pause: { sigma: 4 }, warmUp: false, renderPriority }),
        );
        const app = await createApp({ picture: pictures.harsh }).show({ effects: null, game });
        fx.current.pause.pause();
        const picture = app.play(1);
        return { world: picture.maxDifference(exactBlur(app.input, 4), (x) => x > 30), minimap: picture.at(11, 11) };
      },
      renderPriority,
    );
    expect(world).toBeLessThanOrEqual(3);
    expect(`${minimap}` === "0,255,0,255").toBe(renderPriority === 2);
  });
}

test("on demand, a command draws its frames and then the canvas sleeps", async ({ run }) => {
  const seen = await run(async ({ createApp, warmedUp, h, R, React }) => {
    const fx = React.createRef<ScreenFx>();
    const app = await createApp({ frameloop: "demand" }).show({
      effects: null,
      game: h(R.ScreenFx, { ref: fx, iris: { color: "red" } }),
    });
    await app.sleeps();
    await warmedUp();
    const outcome = await fx.current.iris.close({ duration: 0.1 });
    return { outcome, sleeps: await app.sleeps(), pixel: app.read().at(48, 32) };
  });
  expect(seen).toEqual({ outcome: "finished", sleeps: true, pixel: [255, 0, 0, 255] });
});

test("a 65th <Barrier> is drawn, and past the limit the game goes on", async ({ run }) => {
  const seen = await run(async ({ createApp, h, R, React }) => {
    const warnings = [];
    const { warn } = console;
    const app = createApp();
    const show = (count) => {
      const barriers = Array.from({ length: count }, (_, key) =>
        h(R.Barrier, { key, ringWidth: 1, color: "red", radius: key === 64 ? 0.2 : 0 }),
      );
      return app.show({ effects: null, game: h(React.Fragment, null, h(R.ScreenFx, { warmUp: false }), barriers) });
    };
    const pixel = (await show(65)).draw().at(48, 32);
    console.warn = (message) => warnings.push(message);
    const crowded = (await show(1026)).draw().at(48, 32);
    console.warn = warn;
    return { pixels: [pixel, crowded], errors: app.errors, warning: warnings[0] };
  });
  expect(seen).toEqual({
    pixels: Array(2).fill([255, 0, 0, 255]),
    errors: [],
    warning: expect.stringContaining("at most 1024"),
  });
});
