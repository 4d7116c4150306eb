import type { ScreenFx } from "three-screenfx";
import { expect, test } from "./fixtures.js";

test("on demand, a change of props draws, and then it sleeps", async ({ run }) => {
  const steps = await run(async ({ createApp, pictures, h, R }) => {
    const app = createApp({ frameloop: "demand", picture: pictures.flat(200, 0, 0) });
    const steps = [];
    for (const amount of [0, 1, undefined]) {
      await app.show({ effects: [h(R.Invert, { amount })] });
      steps.push([await app.sleeps(), app.read().at(5, 5)[0]].join());
    }
    return steps;
  });
  expect(steps).toEqual(["true,200", "true,55", "true,200"]);
});

test("on demand, a command wakes it, and the sleep does not swallow the tween", async ({ run }) => {
  const seen = await run(async ({ createApp, until, h, R, React }) => {
    const ref = React.createRef<ScreenFx>();
    const app = await createApp({ frameloop: "demand" }).show({ effects: [h(R.ScreenFx, { ref, warmUp: false })] });
    const { iris } = ref.current;
    const slept = await app.sleeps();
    app.three().clock.oldTime -= 60_000;
    const closed = iris.close({ duration: 0.25 });
    await until(() => iris.effect.progress > 0);
    const first = iris.effect.progress;
    return { slept, first, outcome: await closed, sleptAgain: await app.sleeps(), pixel: app.read().atUv(0.5, 0.5) };
  });
  expect(seen).toMatchObject({ slept: true, outcome: "finished", sleptAgain: true, pixel: [0, 0, 0, 255] });
  expect(seen.first).toBeLessThanOrEqual(1 / 15 + 1e-9);
});

test("on demand, a barrier keeps frames coming, except while paused; a gamepad is heard asleep", async ({ run }) => {
  const seen = await run(async ({ createApp, until, h, R, React }) => {
    const ref = React.createRef<ScreenFx>();
    const effects = [h(R.ScreenFx, { ref, connectPause: true, warmUp: false }, h(R.Barrier))];
    const app = await createApp({ frameloop: "demand" }).show({ effects });
    const playing = await app.sleeps();
    await ref.current.pause.pause();
    const paused = await app.sleeps();
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 9 }));
    const gamepad = { index: 0, connected: true, mapping: "standard", buttons };
    navigator.getGamepads = () => [gamepad];
    window.dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
    await until(() => ref.current.pause.effect.sigma === 0);
    delete navigator.getGamepads;
    return { playing, paused, resumed: await app.sleeps() };
  });
  expect(seen).toEqual({ playing: false, paused: true, resumed: false });
});

test("on demand, time asleep counts toward the flash limit", async ({ run }) => {
  const amounts = await run(async ({ createApp, h, R, React }) => {
    const ref = React.createRef<ScreenFx>();
    const effects = [h(R.ScreenFx, { ref, reducedMotion: false, warmUp: false })];
    const app = await createApp({ frameloop: "demand" }).show({ effects });
    const { invert } = ref.current;
    const flash = () => {
      invert.play({ curve: () => 1, duration: 0 });
      const { amount } = invert.effect;
      invert.play({ curve: () => 0, duration: 0 });
      return amount;
    };
    const quick = [flash(), flash(), flash(), flash()];
    await app.sleeps();
    await new Promise((resolve) => setTimeout(resolve, 1200));
    return [quick[0], quick[3], flash()];
  });
  expect(amounts).toEqual([1, expect.closeTo(0.04), 1]);
});

test("on demand, a context restored while paused gets its picture back", async ({ run }) => {
  const { error, change } = await run(async ({ createApp, pictures, h, R, React }) => {
    const ref = React.createRef<ScreenFx>();
    const effects = [h(R.ScreenFx, { ref, warmUp: false })];
    const app = await createApp({ frameloop: "demand", picture: pictures.harsh }).show({ effects });
    await ref.current.pause.pause();
    await app.sleeps();
    const before = app.read();
    const context = app.gl.getExtension("WEBGL_lose_context");
    const event = (type) => new Promise((resolve) => app.gl.canvas.addEventListener(type, () => setTimeout(resolve)));
    context.loseContext();
    await event("webglcontextlost");
    context.restoreContext();
    await event("webglcontextrestored");
    await app.sleeps();
    return { error: app.read().maxDifference(before), change: before.maxDifference(app.input) };
  });
  expect(change).toBeGreaterThan(50);
  expect(error).toBe(0);
});

test("on demand, a property set outside React is drawn, and then it sleeps", async ({ run }) => {
  const seen = await run(async ({ createApp, pictures, h, R, React }) => {
    const ref = React.createRef<ScreenFx>();
    const effects = [h(R.ScreenFx, { ref, warmUp: false })];
    const app = await createApp({ frameloop: "demand", picture: pictures.flat(200, 0, 0) }).show({ effects });
    await app.sleeps();
    ref.current.invert.effect.amount = 1;
    // Timers fire in order, so the sleeping controllers' comes first.
    await new Promise((resolve) => setTimeout(resolve, 100));
    return [await app.sleeps(), app.read().at(5, 5)[0]];
  });
  expect(seen).toEqual([true, 55]);
});
