import { EffectPass } from "postprocessing";
import { HalfFloatType, WebGLRenderTarget } from "three";
import { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import { ScreenFx } from "three-screenfx";
import { type Bench, type Contender, describeFormat } from "./Bench.js";
import type { Row } from "./Row.js";

/** What a game turns on, and the same effects for the host's `EffectPass`. */
const USES = {
  "blur 9": (fx: ScreenFx) => [Object.assign(fx.pause.effect, { sigma: 9 })],
  "blur 20": (fx: ScreenFx) => [Object.assign(fx.pause.effect, { sigma: 20 })],
  "barrier and iris": (fx: ScreenFx) => {
    fx.barriers.add({ radius: 0.15 });
    return [fx.barriers, Object.assign(fx.iris.effect, { progress: 0.6 })];
  },
};

function inThreeComposer(bench: Bench, fx: ScreenFx): Contender {
  const { width, height } = bench.format;
  const composer = new ThreeComposer(bench.renderer, new WebGLRenderTarget(width, height, { type: HalfFloatType }));
  fx.addTo(composer);
  bench.fill(composer.readBuffer);
  bench.fill(composer.writeBuffer);
  return {
    render: () => composer.render(0),
    dispose: () => {
      fx.dispose();
      composer.dispose();
    },
  };
}

/** The same uses through each interface. The peer is `ScreenFx` in the host's composer. */
export async function* waysIn(bench: Bench): AsyncGenerator<Row> {
  // Loaded here, so that the shorter suites do not download React.
  const { mountInReact } = await import("./reactContender.js");
  for (const [use, turnOn] of Object.entries(USES)) {
    const react = await mountInReact(bench);
    const [inHost, inThree, unwired] = [0, 1, 2].map(() => new ScreenFx(bench.camera));
    for (const fx of [inHost, inThree, react.fx]) turnOn(fx);
    const ways = {
      "stand-alone effects": bench.composer([new EffectPass(bench.camera, ...turnOn(unwired))]),
      "three's composer": inThreeComposer(bench, inThree),
      React: react,
    };
    const host = bench.composer([], (composer) => inHost.addTo(composer));
    const [copy, ms, ...times] = await bench.race(host, ...Object.values(ways));
    for (const [index, way] of Object.keys(ways).entries()) {
      const name = `${use}, ${way}, ${describeFormat(bench.format)}`;
      yield { group: "Ways in", name, ours: times[index], copy, peer: { name: "ScreenFxPass", ms } };
    }
  }
}
