import type { Bench, Effort, Format } from "./Bench.js";
import { blurCases } from "./blurCases.js";
import { againstHostGlitch, fiveAtOnce, manyBarriers, oneAtATime } from "./effectCases.js";
import type { Row } from "./Row.js";
import { idle, livePortal, onTheCpu } from "./sceneCases.js";
import { newMixes, warmUp } from "./warmUpCases.js";
import { waysIn } from "./wayInCases.js";

type Cases = (bench: Bench) => AsyncGenerator<Row>;

interface Suite extends Effort {
  parts: [Format, ...Cases[]][];
}

const TINY = { width: 96, height: 54 };
const HD = { width: 1920, height: 1080 };
const UHD = { width: 3840, height: 2160 };
const HALF = { halfFloat: true };
const SMOOTH = { halfFloat: true, samples: 4 };

const blur =
  (sigmas: number[], peerNames?: RegExp): Cases =>
  (bench) =>
    blurCases(bench, sigmas, peerNames);

export const SUITES = {
  /** Proves that the cases run. Its times mean nothing. */
  smoke: { rounds: 1, blockMs: 1, parts: [[TINY, blur([4], /MEDIUM/), fiveAtOnce, againstHostGlitch, idle]] },
  /** Seconds, on an ordinary GPU. It tries only the peers at half and quarter size. */
  quick: {
    rounds: 5,
    blockMs: 20,
    parts: [
      [HD, blur([15], /1\/[24] size/), oneAtATime, againstHostGlitch, manyBarriers, livePortal],
      [{ ...HD, ...HALF }, fiveAtOnce],
      [{ ...HD, ...SMOOTH }, fiveAtOnce, idle],
    ],
  },
  full: {
    rounds: 7,
    blockMs: 40,
    parts: [
      // First, so that `warmUp` finds none of its programs compiled.
      [HD, onTheCpu, warmUp, newMixes, fiveAtOnce, oneAtATime, againstHostGlitch, manyBarriers, livePortal],
      [{ ...HD, ...HALF }, fiveAtOnce],
      [{ ...HD, ...SMOOTH }, fiveAtOnce, livePortal, idle],
      [HD, blur([1, 2, 3, 4, 5, 6, 8, 12, 15, 24, 32, 64, 128])],
      [{ ...UHD, ...HALF }, blur([30])],
    ],
  },
  /** Every interface, from 360p to 4K, at odd sizes too. */
  ways: {
    rounds: 5,
    blockMs: 25,
    parts: [
      [640, 360],
      [1171, 2533],
      [2560, 1440],
      [3840, 2160],
    ].map(([width, height]) => [{ width, height, ...HALF }, waysIn]),
  },
} satisfies Record<string, Suite>;
