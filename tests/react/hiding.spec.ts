import { expect, test } from "./fixtures.js";

for (const hider of ["Activity", "Suspense"]) {
  test(`<${hider}> turns off only the effects that it hides, wherever they are`, async ({ run }) => {
    const steps = await run(async ({ createApp, plainPicture, h, R, FX, React }, hider) => {
      const never = new Promise<never>(() => {});
      const Loading = () => React.use(never);
      const hide = (hidden, element) =>
        hider === "Activity"
          ? h(React.Activity, { mode: hidden ? "hidden" : "visible", children: element })
          : h(React.Suspense, null, element, hidden && h(Loading));
      const looks = [
        [
          h(R.Iris, { progress: 0.7, color: "#246", warmUp: false }),
          () => new FX.IrisEffect({ progress: 0.7, color: "#246" }),
        ],
        [h(R.ScreenGlitch, { weight: 1, warmUp: false }), () => new FX.ScreenGlitchEffect({ weight: 1 })],
        [h(R.Invert, { amount: 1, warmUp: false }), () => new FX.InvertEffect({ amount: 1 })],
      ] as const;
      const app = createApp();
      const steps = [];
      // The last effect starts hidden.
      for (const shown of ["110", "111", "011", "101", "100", "000", "010", "111"]) {
        await app.show({ effects: looks.map(([element], at) => hide(shown[at] === "0", element)) });
        const exact = plainPicture(looks.filter((_, at) => shown[at] === "1").map(([, create]) => create()));
        steps.push({ shown, wrong: app.draw().shareDiffering(exact, 2) });
      }
      return steps;
    }, hider);
    for (const step of steps) expect(step).toEqual({ shown: step.shown, wrong: 0 });
  });
}

test("a hidden <ScreenFx> draws nothing, through a change of camera too, and carries on when shown", async ({
  run,
}) => {
  const seen = await run(async ({ createApp, pictures, h, R, FX, React, THREE }) => {
    const fx = new FX.ScreenFx();
    fx.invert.effect.amount = 1;
    const around = ({ children }) => h(R.ScreenFxProvider, { value: fx }, children);
    const app = createApp({ picture: pictures.flat(200, 0, 0), around });
    const redWhen = async (mode) => {
      await app.show({ effects: [h(React.Activity, { mode, children: h(R.ScreenFx, { warmUp: false }) })] });
      return app.draw().atUv(0.5, 0.5)[0];
    };
    const reds = [await redWhen("hidden"), await redWhen("visible")];
    const closing = fx.iris.close({ duration: 1 });
    reds.push(await redWhen("hidden"));
    app.three().set({ camera: new THREE.PerspectiveCamera() });
    reds.push(await redWhen("hidden"), await redWhen("visible"));
    for (let frame = 0; frame < 20; frame++) app.draw(0.1);
    return { reds, outcome: await closing };
  });
  expect(seen).toEqual({ reds: [200, 55, 200, 200, 55], outcome: "finished" });
});

test("a hidden <Barrier> goes, and comes back with its props", async ({ run }) => {
  const reds = await run(async ({ createApp, pictures, h, R, React }) => {
    const app = createApp({ picture: pictures.flat(0, 0, 0) });
    const barrier = (u) => h(R.Barrier, { center: [u, 0.5], color: "red", ringWidth: 1 });
    const reds = [];
    for (const mode of ["visible", "hidden", "visible"] as const) {
      const hideable = h(React.Activity, { mode, children: barrier(0.2) });
      await app.show({ effects: [h(R.Barriers, { warmUp: false }, hideable, barrier(0.8))] });
      const picture = app.draw();
      reds.push([0.2, 0.8].map((u) => picture.atUv(u, 0.5)[0]).join());
    }
    return reds;
  });
  expect(reds).toEqual(["255,255", "0,255", "255,255"]);
});

test("two screens share a ScreenFx, and unmounting the hidden one leaves it to the other", async ({ run }) => {
  const seen = await run(async ({ createApp, pictures, h, R, FX, Post, React }) => {
    const fx = new FX.ScreenFx();
    fx.invert.effect.amount = 1;
    const around = ({ children }) => h(R.ScreenFxProvider, { value: fx }, children);
    const app = createApp({ picture: pictures.flat(200, 0, 0), around });
    const screen = (mode, key) =>
      mode &&
      h(React.Activity, {
        key,
        mode,
        children: h(Post.EffectComposer, { children: h(R.ScreenFx, { warmUp: false }) }),
      });
    const redWhen = async (...modes) => {
      await app.show({ effects: null, game: modes.map(screen) });
      return app.draw().atUv(0.5, 0.5)[0];
    };
    const reds = [
      await redWhen("visible", "hidden"),
      await redWhen("hidden", "visible"),
      await redWhen("visible", "hidden"),
    ];
    fx.iris.close({ duration: 1 });
    reds.push(await redWhen("visible", null));
    const runningWithOne = fx.iris.running;
    await redWhen("hidden", null);
    await redWhen(null, null);
    return { reds, runningWithOne, runningWithNone: fx.iris.running };
  });
  expect(seen).toEqual({ reds: [55, 55, 55, 55], runningWithOne: true, runningWithNone: false });
});

test("a <Blast> that has gone does not fire again when it is hidden and shown", async ({ run }) => {
  const changes = await run(async ({ createApp, h, R, React }) => {
    const app = createApp();
    const show = (mode) => {
      const blast = h(React.Activity, { mode, children: h(R.Blast, { duration: 0.3 }) });
      return app.show({ effects: null, game: h(React.Fragment, null, h(R.ScreenFx, { warmUp: false }), blast) });
    };
    const pictures = [(await show("visible")).draw(0.1), app.play(0.4)];
    await show("hidden");
    pictures.push((await show("visible")).draw(0.1));
    return pictures.map((picture) => picture.maxDifference(app.input) > 10);
  });
  expect(changes).toEqual([true, false, false]);
});
