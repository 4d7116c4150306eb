import type { ScreenFx } from "three-screenfx";
import { expect, test } from "./fixtures.js";

test("50 mounts in StrictMode leak nothing, settle every promise and keep the user's texture @slow", async ({
  run,
}) => {
  const seen = await run(async ({ createApp, textureOf, Picture, pictures, h, R, React, Post }) => {
    const source = textureOf(Picture.paint(2, 2, pictures.flat(0, 200, 0)));
    let disposals = 0;
    source.addEventListener("dispose", () => disposals++);
    const ref = React.createRef<ScreenFx>();
    const app = createApp();
    const base = [h(Post.Vignette)];
    const ours = [
      h(R.Portal, { radius: 0.4, source, warmUp: false }),
      h(R.ScreenFx, { ref, connectPause: true, connectPortal: true, warmUp: false }, h(R.Barrier, { distortion: 0 })),
    ];
    const outcomes = new Set();
    const pixels = new Set();
    let fx: ScreenFx;
    const cycle = async () => {
      await app.show({ effects: [...base, ...ours] });
      fx = ref.current;
      fx.iris.close({ duration: 100 }).then((outcome) => outcomes.add(outcome));
      pixels.add(app.draw().atUv(0.5, 0.5).join());
      (await app.show({ effects: base })).draw();
    };
    // Wrappers left around the composer's `render` would deepen the stack.
    const depth = () => {
      let lines = 0;
      const [pass] = app.composer.current.passes;
      Error.stackTraceLimit = Infinity;
      pass.render = () => {
        lines = new Error().stack.split("\n").length;
      };
      app.draw();
      delete pass.render;
      return lines;
    };
    await cycle();
    const before = { ...app.watch.live, depth: depth() };
    for (let index = 1; index < 50; index++) await cycle();
    window.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", code: "Escape" }));
    const left = { disposals, paused: fx.pause.paused, barriers: fx.barriers.barriers.length };
    return { before, after: { ...app.watch.live, depth: depth() }, left, outcomes: [...outcomes], pixels: [...pixels] };
  });
  expect(seen.after).toEqual(seen.before);
  expect(seen.left).toEqual({ disposals: 0, paused: false, barriers: 0 });
  expect(seen.outcomes).toEqual(["interrupted"]);
  expect(seen.pixels).toEqual(["0,200,0,255"]);
});

test("a transition lasts through a level that suspends the whole canvas, and barriers come back", async ({ run }) => {
  const seen = await run(async ({ createApp, until, pictures, h, R, React }) => {
    const assets = Promise.withResolvers();
    let fx: ScreenFx;
    let setLevel: (level: number) => void;
    function Level() {
      const [level, set] = React.useState(1);
      [fx, setLevel] = [R.useScreenFx(), set];
      if (level === 2) React.use(assets.promise);
      return h(R.Barrier, { ringWidth: 1, color: level === 2 ? "lime" : "red" });
    }
    const app = createApp({ frameloop: "demand", picture: pictures.flat(0, 0, 90) });
    await app.show({ effects: [h(R.ScreenFx, { warmUp: false })], game: h(Level) });
    const load = async () => {
      setLevel(2);
      await until(() => fx.barriers.barriers.length === 0);
      await app.sleeps();
      assets.resolve();
    };
    const outcome = await fx.iris.transition(load, { duration: 0.1, hold: 0 });
    const frames = app.frames;
    await until(() => app.frames > frames);
    return { outcome, middle: app.read().atUv(0.5, 0.5), corner: app.read().at(0, 0) };
  });
  expect(seen).toEqual({ outcome: "finished", middle: [0, 255, 0, 255], corner: [0, 0, 90, 255] });
});
