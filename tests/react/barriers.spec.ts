import type { Group } from "three";
import type { Barrier, BarrierEffect, ScreenFx } from "three-screenfx";
import { expect, test } from "./fixtures.js";

for (const holder of ["Barriers", "ScreenFx", "the game"]) {
  test(`<Barrier>s in ${holder} come and go, and keep their handles`, async ({ run }) => {
    const seen = await run(async ({ createApp, pictures, h, R, React }, holder) => {
      const app = createApp({ picture: pictures.flat(0, 0, 0) });
      const ref = React.createRef<Barrier>();
      const discs = { red: 0.2, lime: 0.5, blue: 0.8 };
      const draw = async (...colors) => {
        const barriers = colors.map((color) =>
          h(R.Barrier, {
            key: color,
            color,
            center: [discs[color], 0.5],
            ringWidth: 1,
            ...(color === "blue" && { ref }),
          }),
        );
        const inGame = holder === "the game";
        const effects = [h(R[inGame ? "ScreenFx" : holder], { warmUp: false }, !inGame && barriers)];
        const picture = (await app.show({ effects, game: inGame && barriers })).draw();
        return Object.values(discs).map((u) => picture.atUv(u, 0.5).slice(0, 3).join());
      };
      const all = await draw("red", "lime", "blue");
      const handle = ref.current;
      return { all, two: await draw("red", "blue"), kept: handle === ref.current && handle.contains([0.8, 0.5]) };
    }, holder);
    expect(seen).toEqual({ all: ["255,0,0", "0,255,0", "0,0,255"], two: ["255,0,0", "0,0,0", "0,0,255"], kept: true });
  });
}

test("a raised capacity applies before the children join", async ({ run }) => {
  const counts = await run(async ({ createApp, h, R, React }) => {
    const [effect, fx] = [React.createRef<BarrierEffect>(), React.createRef<ScreenFx>()];
    const many = Array.from({ length: 70 }, (_, key) => h(R.Barrier, { key }));
    const capacity = 70;
    await createApp().show({
      effects: [
        h(R.Barriers, { ref: effect, capacity }, many),
        h(R.ScreenFx, { ref: fx, barriers: { capacity } }, many),
      ],
    });
    return [effect.current.barriers.length, fx.current.barriers.barriers.length];
  });
  expect(counts).toEqual([70, 70]);
});

test("a target ref is followed once it is filled, with no lag, through any camera, behind walls", async ({ run }) => {
  const seen = await run(async ({ createApp, pictures, h, R, React, Fiber, THREE }) => {
    const hero = React.createRef<Group>();
    let setAlive: (alive: boolean) => void;
    let x = 0;
    function Hero() {
      const [alive, set] = React.useState(false);
      setAlive = set;
      Fiber.useFrame(() => hero.current?.position.set(x, 0, -4));
      return alive && h("group", { ref: hero });
    }
    const app = createApp({ picture: pictures.flat(0, 0, 0) });
    const effects = [h(R.Barriers, null, h(R.Barrier, { target: hero, worldRadius: 1, ringWidth: 1 }))];
    const disc = async () => {
      await app.settle();
      return app.draw().bounds(([red]) => red > 127);
    };
    await app.show({ effects, game: h(Hero) });
    const empty = await disc();
    setAlive(true);
    x = 1;
    const perspective = await disc();

    app.three().set({ camera: Object.assign(new THREE.OrthographicCamera(-3, 3, 2, -2, 0.1, 10), { manual: true }) });
    const orthographic = await disc();
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(4, 4), new THREE.MeshBasicMaterial({ color: 0 }));
    app.three().scene.add(wall.translateX(-1).translateZ(-2));
    const halfHidden = await disc();
    setAlive(false);
    return { empty, perspective, orthographic, halfHidden, gone: await disc() };
  });
  const pixelsPerUnit = 32 / (4 * Math.tan(Math.PI / 6));
  expect([seen.empty.count, seen.gone.count]).toEqual([0, 0]);
  // The rays that touch the ball have slopes of 0 and 8/15.
  const width = (4 * pixelsPerUnit * 8) / 15;
  expect(Math.abs(seen.perspective.x - 48 - width / 2)).toBeLessThanOrEqual(1);
  expect(Math.abs(seen.perspective.width - width)).toBeLessThanOrEqual(1);
  expect(seen.orthographic).toMatchObject({ x: 64, width: 32, height: 32 });
  expect(seen.halfHidden).toMatchObject({ x: 72, width: 16, height: 32 });
});
