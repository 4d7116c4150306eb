import { GaussianBlurEffect, ScreenFxPass } from "three-screenfx";
import { type Bench, type Contender, describeFormat } from "./Bench.js";
import { type BlurPeer, blurPeers } from "./blurPeers.js";
import { exactBlur, type Grey } from "./picture.js";
import type { Row } from "./Row.js";

/** A peer counts if it comes this close to the exact blur. */
const EQUAL_QUALITY = 47;
/** How many of the cheapest peers that count are timed in earnest. */
const FINALISTS = 3;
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
  // A golden-section search. After three steps a peer that is 10 dB short has no chance.
  for (let step = 0; step < 8 && (step < 3 || best.decibels > EQUAL_QUALITY - 10); step++) {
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

/** Our blur at each sigma, against the fastest peer of equal quality, or else the most exact one. */
export async function* blurCases(bench: Bench, sigmas: number[], peerNames = /./): AsyncGenerator<Row> {
  const { picture, camera } = bench;
  const candidates = blurPeers().filter(({ name }) => peerNames.test(name));
  const peers = await rankByCost(bench, candidates);
  for (const sigma of sigmas) {
    // A quarter of the frame has the same share of edges as the whole.
    const exact = exactBlur(picture, sigma, picture.width >> 1, picture.height >> 1);
    let finalists: Tuned[] = [];
    for (const peer of peers) {
      const tuned = [...finalists, tune(bench, peer, sigma, exact)].sort((a, b) => b.decibels - a.decibels);
      finalists = tuned.filter(({ decibels }, index) => index === 0 || decibels >= EQUAL_QUALITY);
      for (const { contender } of tuned.slice(finalists.length)) contender.dispose();
      if (finalists.length === FINALISTS) break;
      await bench.breathe();
    }
    const blur = bench.composer([new ScreenFxPass(camera, new GaussianBlurEffect({ sigma }))]);
    const decibels = bench.error(blur, exact);
    const [copy, ours, ...times] = await bench.race(blur, ...finalists.map(({ contender }) => contender));
    const ms = Math.min(...times);
    const fastest = finalists[times.indexOf(ms)];
    const peer = fastest && { name: fastest.name, ms, decibels: fastest.decibels };
    yield { group: "Blur", name: `sigma ${sigma}, ${describeFormat(bench.format)}`, ours, copy, decibels, peer };
  }
}
