import { Vector3 } from "three";
import {
  BarrierEffect,
  GaussianBlurEffect,
  InvertEffect,
  IrisEffect,
  PortalEffect,
  ScreenFx,
  ScreenGlitchEffect,
  type StageEffect,
} from "three-screenfx";
import { type Bench, type Contender, describeFormat } from "./Bench.js";
import { plainGame } from "./games.js";
import type { Row } from "./Row.js";

export const FIVE = ["portal", "barrier", "glitch", "invert", "iris"] as const;
export type EffectName = (typeof FIVE)[number] | "blur";

/** All six, in `ScreenFx`'s order. Those named are on, as a game would have them. */
export function createEffects(bench: Bench, on: readonly EffectName[]): Record<EffectName, StageEffect> {
  const share = (name: EffectName): number => Number(on.includes(name));
  const barrier = new BarrierEffect();
  barrier.add({ center: [0.65, 0.45], opacity: share("barrier") });
  return {
    portal: new PortalEffect({ center: [0.35, 0.5], radius: 0.267 * share("portal"), source: bench.texture }),
    barrier,
    glitch: new ScreenGlitchEffect({ weight: share("glitch") }),
    invert: new InvertEffect({ amount: 0.9 * share("invert") }),
    blur: new GaussianBlurEffect({ sigma: 15 * share("blur") }),
    iris: new IrisEffect({ progress: 0.5 * share("iris") }),
  };
}

export async function compare(
  bench: Bench,
  group: string,
  name: string,
  ours: Contender,
  peerName: string,
  peer: Contender,
): Promise<Row> {
  const [copy, oursMs, ms] = await bench.race(ours, peer);
  return { group, name: `${name}, ${describeFormat(bench.format)}`, ours: oursMs, copy, peer: { name: peerName, ms } };
}

export async function* manyBarriers(bench: Bench): AsyncGenerator<Row> {
  const [many, one] = [64, 1].map((count) => {
    const fx = new ScreenFx(bench.camera);
    for (let index = 0; index < count; index++) {
      // Evenly scattered, by the plastic number's powers.
      const target = new Vector3(((0.5 + index * 0.7549) % 1) * 14 - 7, ((0.5 + index * 0.5698) % 1) * 8 - 4, -8);
      fx.barriers.add({ target: count > 1 ? target : target.setX(3.5), worldRadius: 2.4 / Math.sqrt(count) });
    }
    return plainGame(bench, bench.renderer, fx);
  });
  const [copy, frame, ours, ms] = await bench.race(plainGame(bench, bench.renderer), many, one);
  const peer = { name: "one of the same total area", ms: ms - frame };
  yield { group: "Added to a frame", name: "64 small shields; plain", frame, ours: ours - frame, copy, peer };
}
