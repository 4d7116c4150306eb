import { GaussianBlurEffect, ScreenFxPass } from "three-screenfx";
import { type Bench, type Contender, describeFormat } from "./Bench.js";
import { type BlurPeer, blurPeers } from "./blurPeers.js";
import { exactBlur, type Grey } from "./picture.js";
import type { Row } from "./Row.js";

/** The headline is against the fastest peer that comes this close to the exact blur. */
const FAIR_QUALITY = 46;
/** The curve of the peers' time and error runs from the first of these to the second, which is the least that we give. */
const POOR_QUALITY = 40;
const OUR_QUALITY = 52;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

interface Tuned {
  name: string;
  contender: Contender;
  decibels: number;
}

/** Searches a peer's free number for the least error, and leaves it set there. */
function tune(bench: Bench, peer: BlurPeer, sigma: number, exact: Grey): Tuned {
  const { passes, set } = peer.create();
  const contender = bench.composer(passes);
  const trial = (value: number): { value: number; decibels: number } => {
    set(value);
    return { value, decibels: bench.error(contender, exact) };
  };
  let [far, near] = peer.span(sigma);
  let best = trial(far + GOLDEN * (near - far));
  // A golden-section search. After three steps a peer that is far short has no chance.
  for (let step = 0; step < 8 && (step < 3 || best.decibels > POOR_QUALITY - 3); step++) {
    const other = trial(far + near - best.value);
    if (other.decibels > best.decibels) [far, near, best] = [best.value, far, other];
    else [far, near] = [near, other.value];
  }
  set(best.value);
  return { name: peer.name, contender, decibels: best.decibels };
}

/** The peers, cheapest first by one short block each. */
async function rankByCost(bench: Bench, peers: BlurPeer[]): Promise<BlurPeer[]> {
  const costs = new Map<BlurPeer, number>();
  for (const peer of peers) {
    const contender = bench.composer(peer.create().passes);
    bench.timeBlock(contender, 2);
    costs.set(peer, Math.min(bench.timeBlock(contender, 6), bench.timeBlock(contender, 6)));
    contender.dispose();
    await bench.breathe();
  }
  return peers.toSorted((a, b) => Number(costs.get(a)) - Number(costs.get(b)));
}

/** Our blur at each sigma, against every peer that is closer to the exact blur than all the cheaper ones. */
export async function* blurCases(bench: Bench, sigmas: number[], peerNames = /./): AsyncGenerator<Row> {
  const { picture, camera } = bench;
  const candidates = blurPeers().filter(({ name }) => peerNames.test(name));
  const peers = await rankByCost(bench, candidates);
  for (const sigma of sigmas) {
    // A quarter of the frame has the same share of edges as the whole.
    const exact = exactBlur(picture, sigma, picture.width >> 1, picture.height >> 1);
    const front: Tuned[] = [];
    for (const peer of peers) {
      const tuned = tune(bench, peer, sigma, exact);
      // The ranking is rough, so one that is nearly as close stays in too.
      if (tuned.decibels > Math.max(POOR_QUALITY, ...front.map(({ decibels }) => decibels - 1))) front.push(tuned);
      else tuned.contender.dispose();
      if (tuned.decibels >= OUR_QUALITY) break;
      await bench.breathe();
    }
    const blur = bench.composer([new ScreenFxPass(camera, new GaussianBlurEffect({ sigma }))]);
    const decibels = bench.error(blur, exact);
    const [copy, ours, ...times] = await bench.race(blur, ...front.map(({ contender }) => contender));
    const curve = front
      .map(({ name, decibels }, index) => ({ name, decibels, ms: times[index] }))
      .sort((a, b) => a.ms - b.ms)
      .filter((point, index, all) => all.slice(0, index).every((faster) => faster.decibels < point.decibels));
    const peer = curve.find((point) => point.decibels >= FAIR_QUALITY) ?? curve.at(-1);
    yield { group: "Blur", name: `sigma ${sigma}, ${describeFormat(bench.format)}`, ours, copy, decibels, peer, curve };
  }
}
