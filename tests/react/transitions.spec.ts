import type { ScreenFx } from "three-screenfx";
import { expect, test } from "./fixtures.js";

const BLUE = "0,0,255,255";

for (const [name, place, how] of [
  ["iris", "in the canvas", "a state change"],
  ["fade", "outside the canvas", "a state change"],
  ["wipe", "in the canvas", "startTransition"],
  ["crossFade", "outside the canvas", "startTransition"],
] as const) {
  test(`fx.${name} stays covered until a level that suspends twice shows: ${how} ${place}`, async ({ run }) => {
    const seen = await run(
      async ({ createApp, panel, h, R, React }, { name, place, how }) => {
        let fx: ScreenFx;
        let setLevel: (level: number) => void;
        const assets = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
        const levels = ["red", "blue"].map((color) => panel(color, [0, 0, -3], 40));
        for (const { material } of levels) material.toneMapped = false;
        const LevelContext = React.createContext(0);
        function State({ children }: { children?: React.ReactNode }) {
          const [level, set] = React.useState(0);
          setLevel = set;
          return h(LevelContext, { value: level }, children);
        }
        function Level() {
          fx = R.useScreenFx();
          const level = React.use(LevelContext);
          if (level === 1) for (const { promise } of assets) React.use(promise);
          return h("primitive", { key: level, object: levels[level] });
        }
        const isInside = place === "in the canvas";
        const game = [
          h(isInside ? State : React.Fragment, { key: "level" }, h(React.Suspense, null, h(Level))),
          h(R.ScreenFx, { key: "fx", warmUp: false }),
        ];
        const app = await createApp({ around: isInside ? undefined : State }).show({ effects: null, game });
        app.draw();

        let outcome = "pending";
        const load = () => (how === "startTransition" ? React.startTransition(() => setLevel(1)) : setLevel(1));
        fx[name].transition(load, { duration: 0, hold: 0 }).then((result) => {
          outcome = result;
        });
        const colors = new Set<string>();
        const frame = async () => {
          colors.add(`${app.draw(0.05).atUv(0.3, 0.3)}`);
          await new Promise((resolve) => setTimeout(resolve, 10));
        };
        for (const { resolve } of assets) {
          for (let count = 0; count < 15; count++) await frame();
          resolve();
        }
        const before = outcome;
        while (outcome === "pending") await frame();
        await frame();
        return { before, outcome, colors: [...colors] };
      },
      { name, place, how },
    );
    const cover = name === "crossFade" ? "255,0,0,255" : "0,0,0,255";
    expect(seen).toEqual({ before: "pending", outcome: "finished", colors: [cover, BLUE] });
  });
}

test("on demand, and beside a component that renders in every frame, a transition runs to its end", async ({ run }) => {
  const seen = await run(async ({ createApp, Fiber, h, R, React }) => {
    const ref = React.createRef<ScreenFx>();
    function Ticker() {
      const [, tick] = React.useState(0);
      Fiber.useFrame(() => tick((count) => count + 1));
      return null;
    }
    const game = [h(Ticker, { key: 0 }), h(R.ScreenFx, { key: 1, ref, warmUp: false, fade: { color: "#204080" } })];
    const app = await createApp({ frameloop: "demand" }).show({ effects: null, game });
    let covered: number[];
    const load = () => {
      covered = app.read().at(5, 5);
    };
    const outcomes = [await ref.current.fade.transition(load, { duration: 0.05 })];
    outcomes.push(await ref.current.crossFade.transition(undefined, { duration: 0.05 }));
    return { outcomes, covered, sleeps: await app.sleeps(), error: app.read().maxDifference(app.input) };
  });
  expect(seen).toEqual({ outcomes: ["finished", "finished"], covered: [32, 64, 128, 255], sleeps: true, error: 0 });
});

test("an abort opens the cover on a level that never arrives", async ({ run }) => {
  const seen = await run(async ({ createApp, until, h, R, React }) => {
    const ref = React.createRef<ScreenFx>();
    const Never = React.lazy(() => new Promise<never>(() => {}));
    const game = [h(React.Suspense, { key: 0 }, h(Never)), h(R.ScreenFx, { key: 1, ref, warmUp: false })];
    await createApp({ frameloop: "always" }).show({ effects: null, game });
    const { fade } = ref.current;
    const outcome = await fade.transition(undefined, { duration: 0, signal: AbortSignal.timeout(500) });
    await until(() => !fade.running);
    return [outcome, fade.effect.progress];
  });
  expect(seen).toEqual(["interrupted", 0]);
});
