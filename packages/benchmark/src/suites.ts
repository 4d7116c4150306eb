import type { Bench, Effort, Format } from "./Bench.js";
import { blurCases } from "./blurCases.js";
import { manyBarriers } from "./effectCases.js";
import { type GameName, type UseName, wholeFrames } from "./frameCases.js";
import type { Row } from "./Row.js";
import { livePortal, onTheCpu } from "./sceneCases.js";
import { transitionRace, wipePatterns } from "./transitionCases.js";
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
const MAIN_USES: UseName[] = ["idle", "shield", "portal", "iris", "glitch", "five effects", "pause blur"];
const OTHER_USES: UseName[] = [
  "invert",
  "blast",
  "shield, from inside",
  "shield, from inside, hit",
  "shield, from inside, and a small one hit",
  "shield, filling the view",
  "shield, filling the view, hit",
];

export const SUITES = {
  /** Proves that the cases run. Its times mean nothing. */
  smoke: { rounds: 1, blockMs: 1, parts: [[TINY, frames(["plain", "composer"], ["shield"]), blur([4], /MEDIUM/)]] },
  /** Seconds, on an ordinary GPU. It tries only the blurs at half and quarter size. */
  quick: {
    rounds: 5,
    blockMs: 20,
    parts: [[HD, frames(["plain", "composer, 4x"], MAIN_USES), livePortal, blur([15], /1\/[24] size/)]],
  },
  /** The headline: what each effect adds to five games. */
  frames: {
    rounds: 5,
    blockMs: 25,
    // First, so that `warmUp` finds none of its programs compiled.
    parts: [
      [
        HD,
        warmUp,
        onTheCpu,
        frames(FIVE_GAMES, MAIN_USES),
        frames(["plain"], OTHER_USES),
        frames(["plain, depth search"], ["shield", "shield, from inside"], false),
        manyBarriers,
        livePortal,
      ],
    ],
  },
  /** Whether a frame waits as effects are first combined. */
  mixes: { rounds: 3, blockMs: 10, parts: [[HD, newMixes]] },
  blur: {
    rounds: 5,
    blockMs: 25,
    parts: [
      [HD, blur([15, 2, 3, 4, 6, 8, 12, 32])],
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
  /** A hit in five games, and each of its parts. */
  impact: {
    rounds: 5,
    blockMs: 15,
    parts: [
      [
        HD,
        frames(FIVE_GAMES, ["hit"]),
        frames(["plain", "composer, 4x"], ["flash", "hurt", "shake", "fringes", "rush", "grade"], false),
      ],
    ],
  },
  /** Every way in, at 360p, on a phone and at 4K. */
  ways: {
    rounds: 3,
    blockMs: 15,
    parts: [{ width: 640, height: 360 }, { width: 1171, height: 2533 }, UHD].map((size) => [
      size,
      frames(WAYS_IN, ["shield", "pause blur"], false),
    ]),
  },
} satisfies Record<string, Suite>;
