import type { ScreenFx, ScreenGlitchEffect } from "three-screenfx";
import { expect, test } from "./fixtures.js";

test("a game component commands <ScreenFx> from before it mounts, and no first use waits for a compile", async ({
  run,
}) => {
  const seen = await run(async ({ createApp, slowCompiler, warmedUp, pictures, h, R, React }) => {
    let fx: ScreenFx;
    let closed: Promise<string>;
    function Game() {
      fx = R.useScreenFx();
      React.useEffect(() => {
        closed = fx.iris.close({ duration: 1 });
      }, []);
    }
    const effects = [h(R.ScreenFx, { iris: { color: "#204080" }, reducedMotion: false })];
    const app = await createApp({ picture: pictures.flat(200, 0, 0) }).show({ effects, game: h(Game) });
    // A game's first frame takes long, and that time must not be taken from the tween.
    const start = [app.draw(0), app.draw(5)][1].atUv(0.5, 0.5);
    await warmedUp();
    const compiler = slowCompiler(app.gl);
    fx.glitch.play();
    fx.invert.play();
    fx.portal.open();
    app.draw(0.1);
    fx.pause.pause();
    const end = app.play(1).atUv(0.5, 0.5);
    return { start, end, outcome: await closed, stalls: compiler.stalls };
  });
  expect(seen).toEqual({ start: [200, 0, 0, 255], end: [0x20, 0x40, 0x80, 255], outcome: "finished", stalls: 0 });
});

test("under a provider, Escape shows a DOM menu over the blur, and its button resumes", async ({
  run,
  hold,
  labPage,
}) => {
  const app = await hold(async ({ createApp, pictures, h, R }) => {
    function Menu() {
      const fx = R.useScreenFx();
      return R.usePaused() && h("button", { onClick: () => fx.pause.resume() }, "Resume");
    }
    const effects = [h(R.ScreenFx, { connectPause: true, pause: { sigma: 5 }, warmUp: false })];
    const app = await createApp({ picture: pictures.harsh, around: R.ScreenFxProvider }).show({
      effects,
      menu: h(Menu),
    });
    app.draw();
    return app;
  });
  const menu = labPage.getByRole("button", { name: "Resume" });
  await expect(menu).toBeHidden();
  await labPage.keyboard.press("Escape");
  await expect(menu).toBeVisible();
  expect(await run(({ exactBlur }, app) => app.play(1).psnr(exactBlur(app.input, 5)), app)).toBeGreaterThan(50);
  await menu.click();
  await expect(menu).toBeHidden();
  expect(await app.evaluate((app) => app.play(1).maxDifference(app.input))).toBeLessThanOrEqual(1);
});

test("a press opens the portal on a live scene, tone mapped as the main one is", async ({ hold, labPage }) => {
  const app = await hold(async ({ createApp, h, R, Post, THREE }) => {
    const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color("#c06020") });
    const fx = h(R.ScreenFx, { connectPortal: true, portal: { source: { scene } }, warmUp: false });
    const picture = (x) => (x < 4 ? [0xc0, 0x60, 0x20] : [0, 0, 90]);
    const app = await createApp({ picture }).show({ effects: [h(Post.ToneMapping), fx] });
    app.draw();
    return app;
  });
  const box = await app.evaluate((app) => app.three().gl.domElement.getBoundingClientRect().toJSON());
  await labPage.mouse.move(box.x + 0.75 * box.width, box.y + 0.5 * box.height);
  await labPage.mouse.down();
  const [inside, outside] = await app.evaluate((app) => [0.75, 0].map((u) => app.play(1).atUv(u, 0.5)));
  await labPage.mouse.up();
  expect(inside).toEqual(outside);
  expect(inside).not.toEqual([0xc0, 0x60, 0x20, 255]);
});

test("with an ancestor as event source, the canvas is what is measured and styled", async ({ hold, labPage }) => {
  const game = await hold(async ({ createApp, h, R, React }) => {
    const fx = React.createRef<ScreenFx>();
    const app = await createApp().show({ effects: [h(R.ScreenFx, { ref: fx, connectPortal: true, warmUp: false })] });
    const { events, gl } = app.three();
    events.connect(document.body);
    await app.settle();
    return { portal: fx.current.portal.effect, canvas: gl.domElement };
  });
  const box = await game.evaluate(({ canvas }) => canvas.getBoundingClientRect().toJSON());
  await labPage.mouse.click(box.x + 0.75 * box.width, box.y + 0.25 * box.height);
  const seen = await game.evaluate(({ portal, canvas }) => ({
    center: [...portal.center],
    touchActions: [canvas, document.body].map(({ style }) => style.touchAction),
  }));
  expect(seen).toEqual({ center: [0.75, 0.75], touchActions: ["none", ""] });
});

test("effect time stops while paused, for an effect beside <ScreenFx> too", async ({ run }) => {
  const times = await run(async ({ createApp, h, R, FX, React }) => {
    const [fx, glitch] = [new FX.ScreenFx(), React.createRef<ScreenGlitchEffect>()];
    const around = ({ children }) => h(R.ScreenFxProvider, { value: fx }, children);
    const effects = [h(R.ScreenGlitch, { ref: glitch, warmUp: false }), h(R.ScreenFx, { warmUp: false })];
    const app = await createApp({ around }).show({ effects });
    return ["resume", "pause", "resume"].map((command) => {
      fx.pause[command]();
      app.draw(0.5);
      return [fx.barriers.time, glitch.current.time].join();
    });
  });
  expect(times).toEqual(["0.5,0.5", "0.5,0.5", "1,1"]);
});

test("a new camera rebuilds the composer, and commands, barriers and programs carry on", async ({ run }) => {
  const seen = await run(async ({ createApp, pictures, h, R, React, THREE }) => {
    const ref = React.createRef<ScreenFx>();
    const effects = [h(R.ScreenFx, { ref, warmUp: false })];
    const app = await createApp({ picture: pictures.flat(255, 255, 255) }).show({ effects });
    const spotlight = ref.current.iris.follow(new THREE.Vector3(0, 0, -4), { duration: 1, radius: 0.2 });
    app.draw();
    app.play(0.5);
    const [composer, { compiles }] = [app.composer.current, app.watch];
    const camera = Object.assign(new THREE.OrthographicCamera(-3, 3, 2, -2, 0.1, 10), { manual: true });
    await app.show({ effects, composer: { camera: camera.translateX(1) } });
    const { x, y } = app.play(0.6).bounds(([red]) => red > 187);
    return {
      x,
      y,
      outcome: await spotlight,
      rebuilt: composer !== app.composer.current,
      compiles: app.watch.compiles - compiles,
    };
  });
  expect(seen).toEqual({ x: 32, y: 32, outcome: "finished", rebuilt: true, compiles: 0 });
});
