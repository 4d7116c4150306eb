import type { ScreenFx } from "three-screenfx";
import { expect, test } from "./fixtures.js";

for (const place of ["<Canvas>", "<EffectComposer>"]) {
  test(`in ${place}, hit-stop and slow motion reach the effects' own time, and a shake runs on`, async ({ run }) => {
    const steps = await run(async ({ createApp, h, R, React }, place) => {
      const ref = React.createRef<ScreenFx>();
      const pack = h(R.ScreenFx, { ref, warmUp: false, reducedMotion: false });
      const app = await createApp().show(place === "<Canvas>" ? { effects: null, game: pack } : { effects: [pack] });
      const fx = ref.current;
      app.play(0.2);
      const timesIn = (seconds) => {
        const before = [fx.barriers.time, fx.shake.effect.time];
        app.play(seconds);
        return [fx.barriers.time - before[0], fx.shake.effect.time - before[1]].map((time) => time.toFixed(3));
      };
      fx.shake.add(0.5, { duration: 2 });
      fx.time.hitStop(0.35);
      fx.time.slow(0.25, { duration: 2 });
      app.draw(0.01);
      return [timesIn(0.3), timesIn(0.4)];
    }, place);
    expect(steps).toEqual([
      ["0.000", "0.300"],
      ["0.100", "0.400"],
    ]);
  });
}

test("<ScreenFx> takes the hurt's level and the sliders as props, and <Hurt> a ref as its source", async ({ run }) => {
  const seen = await run(async ({ createApp, pictures, h, R, React }) => {
    const [ref, enemy] = [React.createRef<ScreenFx>(), React.createRef<never>()];
    const app = createApp({ picture: pictures.flat(0, 0, 0) });
    const sides = async (...children) => {
      const picture = (await app.show({ effects: null, game: h(React.Fragment, null, ...children) })).draw(0.1);
      return [picture.at(0, 32), picture.at(95, 32)].map(([red]) => red > 50);
    };
    const low = await sides(h(R.ScreenFx, { ref, warmUp: false, hurt: { level: 1 }, strength: { motion: 0.5 } }));
    const { motion } = ref.current.strength;
    const healed = await sides(h(R.ScreenFx, { ref, warmUp: false }));
    const hit = await sides(h(R.Hurt, { amount: 1, from: enemy }), h("group", { ref: enemy, position: [5, 0, -1] }));
    return { low, motion, healed, hit };
  });
  expect(seen).toEqual({ low: [true, true], motion: 0.5, healed: [false, false], hit: [false, true] });
});
