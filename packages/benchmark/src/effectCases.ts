import { EffectPass, GlitchEffect, GlitchMode } from "postprocessing";
import {
  BarrierEffect,
  GaussianBlurEffect,
  InvertEffect,
  IrisEffect,
  PortalEffect,
  ScreenFxPass,
  ScreenGlitchEffect,
  type StageEffect,
} from "three-screenfx";
import { type Bench, type Contender, describeFormat } from "./Bench.js";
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

export const fullPack = (bench: Bench, on: readonly EffectName[]): ScreenFxPass =>
  new ScreenFxPass(bench.camera, ...Object.values(createEffects(bench, on)));

/** The named effects in one of the host's `EffectPass`es each. */
export function onePassEach(bench: Bench, on: readonly EffectName[]): Contender {
  const effects = createEffects(bench, on);
  return bench.composer(on.map((name) => new EffectPass(bench.camera, effects[name])));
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

export async function* fiveAtOnce(bench: Bench): AsyncGenerator<Row> {
  const ours = bench.composer([fullPack(bench, FIVE)]);
  yield compare(bench, "One draw", "five effects", ours, "one EffectPass each", onePassEach(bench, FIVE));
}

export async function* oneAtATime(bench: Bench): AsyncGenerator<Row> {
  for (const name of [...FIVE, "blur"] as const) {
    const ours = bench.composer([fullPack(bench, [name])]);
    yield compare(
      bench,
      "One effect",
      `${name} in the full pack`,
      ours,
      "alone in an EffectPass",
      onePassEach(bench, [name]),
    );
  }
}

export async function* againstHostGlitch(bench: Bench): AsyncGenerator<Row> {
  const glitch = Object.assign(new GlitchEffect(), { mode: GlitchMode.CONSTANT_WILD });
  const peer = bench.composer([new EffectPass(bench.camera, glitch)]);
  yield compare(bench, "One effect", "glitch", bench.composer([fullPack(bench, ["glitch"])]), "GlitchEffect", peer);
}

export async function* manyBarriers(bench: Bench): AsyncGenerator<Row> {
  const [many, one] = [64, 1].map((count) => {
    const barriers = new BarrierEffect();
    for (let index = 0; index < count; index++) {
      // Evenly scattered, by the plastic number's powers.
      barriers.add({ center: [(0.5 + index * 0.7549) % 1, (0.5 + index * 0.5698) % 1], radius: 0.04 });
    }
    return bench.composer([new ScreenFxPass(bench.camera, barriers)]);
  });
  yield compare(bench, "Barriers", "64 of radius 0.04", many, "one", one);
}
