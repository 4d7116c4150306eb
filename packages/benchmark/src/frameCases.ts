// What an effect adds to a game's whole frame.
import { HalfFloatType, type WebGLRenderer } from "three";
import { ScreenFx } from "three-screenfx";
import { type Bench, type Contender, describeSize } from "./Bench.js";
import { composerGame, type Game, type HostEffects, plainGame, threeComposerGame } from "./games.js";
import type { Row } from "./Row.js";
import { USES } from "./uses.js";

interface Contest {
  game: Game;
  /** The same game with postprocessing's effects. A plain one has to take on a composer for them. */
  otherwise?(bench: Bench, added: HostEffects): Contender;
}

const smooth = (bench: Bench) => bench.rendererWith({ antialias: true });

/** A renderer that says that it is Firefox's, so that its canvas's depth is searched for and not copied. */
function asFirefox(bench: Bench): WebGLRenderer {
  const renderer = bench.rendererWith({ stencil: false });
  const gl = renderer.getContext();
  const names: Record<number, string> = { [gl.VENDOR]: "Mozilla", [gl.VERSION]: "WebGL 2.0" };
  gl.getParameter = (name) => names[name] ?? WebGL2RenderingContext.prototype.getParameter.call(gl, name);
  return renderer;
}

const withComposer = (samples: number, pickRenderer = (bench: Bench) => bench.renderer): Contest => {
  const create = (bench: Bench, added?: ScreenFx | HostEffects) =>
    composerGame(bench, pickRenderer(bench), samples, added);
  return { game: create, otherwise: create };
};

// Loaded late, so that the shorter suites do not download React.
const inReact = (hasComposer: boolean): Contest => ({
  game: async (bench, fx) => (await import("./reactGame.js")).reactGame(bench, hasComposer, fx),
});

const GAMES = {
  plain: { game: (bench, fx) => plainGame(bench, bench.renderer, fx), otherwise: withComposer(0).otherwise },
  "plain, antialias": {
    game: (bench, fx) => plainGame(bench, smooth(bench), fx),
    otherwise: withComposer(4).otherwise,
  },
  "plain, depth search": { game: (bench, fx) => plainGame(bench, asFirefox(bench), fx) },
  composer: withComposer(0),
  "composer, 4x": withComposer(4),
  "composer, 4x, antialias": withComposer(4, smooth),
  "three's composer": { game: threeComposerGame },
  setEffects: { game: (bench, fx) => plainGame(bench, bench.rendererWith({ outputBufferType: HalfFloatType }), fx) },
  React: inReact(false),
  "React, composer": inReact(true),
} satisfies Record<string, Contest>;

export type GameName = keyof typeof GAMES;
export type UseName = keyof typeof USES;

/** Each use in each game, raced with that game as it was. */
export async function* wholeFrames(
  bench: Bench,
  games: GameName[],
  uses: UseName[],
  hasPeers: boolean,
): AsyncGenerator<Row> {
  for (const gameName of games) {
    const { game, otherwise }: Contest = GAMES[gameName];
    for (const useName of uses) {
      const use = USES[useName];
      const fx = new ScreenFx(bench.camera);
      use.turnOn(fx, bench);
      const peers = hasPeers && otherwise ? [otherwise(bench, use.nearest(bench))] : [];
      const [copy, frame, ours, theirs] = await bench.race(await game(bench), await game(bench, fx), ...peers);
      const peer = peers.length > 0 ? { name: "postprocessing's nearest", ms: theirs - frame } : undefined;
      const name = `${useName}; ${gameName}; ${describeSize(bench.format)}`;
      yield { group: "Added to a frame", name, frame, ours: ours - frame, copy, peer };
    }
  }
}
