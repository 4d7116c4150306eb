import type { Bench, Effort, Format } from "./Bench.js";
import { blurCases } from "./blurCases.js";
import { manyBarriers } from "./effectCases.js";
import { type GameName, type UseName, wholeFrames } from "./frameCases.js";
import type { Row } from "./Row.js";
import { livePortal, onTheCpu } from "./sceneCases.js";
import { transitionRace, wipePatterns } from "./transitionCases.js";
import { USES } from "./uses.js";
import { newMixes, warmUp } from "./warmUpCases.js";

type Cases = (bench: Bench) => AsyncGenerator<Row>;

interface Suite extends Effort {
  parts: [Format, ...Cases[]][];
}

const TINY = { width: 96, height: 54 };
const HD = { width: 1920, height: 1080 };
const UHD = { width: 3840, height: 2160 };
const HALF = { halfFloat: true };

const blur =
  (sigmas: number[], peerNames?: RegExp): Cases =>
  (bench) =>
    blurCases(bench, sigmas, peerNames);

const frames =
  (games: GameName[], uses: UseName[], hasPeers = true): Cases =>
  (bench) =>
    wholeFrames(bench, games, uses, hasPeers);

const FIVE_GAMES: GameName[] = ["plain", "plain, antialias", "composer", "composer, 4x", "composer, 4x, antialias"];
const WAYS_IN: GameName[] = ["plain", "composer", "three's composer", "setEffects", "React", "React, composer"];
const ALL_USES = Object.keys(USES) as UseName[];

export const SUITES = {
  /** Proves that the cases run. Its times mean nothing. */
  smoke: { rounds: 1, blockMs: 1, parts: [[TINY, frames(["plain", "composer"], ["shield"]), blur([4], /MEDIUM/)]] },
  /** Seconds, on an ordinary GPU. It tries only the blurs at half and quarter size. */
  quick: {
    rounds: 5,
    blockMs: 20,
    parts: [[HD, frames(["plain", "composer, 4x"], ALL_USES), livePortal, blur([15], /1\/[24] size/)]],
  },
  /** The headline: what each effect adds to five games. */
  frames: {
    rounds: 7,
    blockMs: 25,
    // First, so that `warmUp` finds none of its programs compiled.
    parts: [[HD, onTheCpu, warmUp, newMixes, frames(FIVE_GAMES, ALL_USES), manyBarriers, livePortal]],
  },
  blur: {
    rounds: 5,
    blockMs: 25,
    parts: [
      [HD, blur([1, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 15, 24, 32, 64])],
      [{ ...UHD, ...HALF }, blur([30])],
    ],
  },
  /** Scene transitions: what each adds to a frame, and the race with three's `RenderTransitionPass`. */
  transitions: {
    rounds: 5,
    blockMs: 15,
    parts: [
      [
        HD,
        frames(["plain", "composer, 4x"], ["fade", "wipe", "letterbox", "cross-fade"], false),
        wipePatterns,
        transitionRace,
      ],
    ],
  },
  /** Every way in, at 360p, on a phone and at 4K. */
  ways: {
    rounds: 5,
    blockMs: 15,
    parts: [{ width: 640, height: 360 }, { width: 1171, height: 2533 }, UHD].map((size) => [
      size,
      frames(WAYS_IN, ["shield", "iris", "glitch", "pause blur"], false),
    ]),
  },
} satisfies Record<string, Suite>;
