import { ScreenFx, ScreenFxPass } from "three-screenfx";
import { type Bench, describeSize } from "./Bench.js";
import { createEffects, FIVE } from "./effectCases.js";
import { plainGame } from "./games.js";
import type { Row } from "./Row.js";

/** How long a new mix is left on: enough for its own program to be compiled and used. */
const SETTLING_MS = 200;

/** The time of `warmUp` for fourteen effects, with nothing compiled yet, and the longest that it keeps the page waiting. */
export async function* warmUp(bench: Bench): AsyncGenerator<Row> {
  const [copy] = await bench.race();
  const fx = new ScreenFx(bench.camera);
  const game = plainGame(bench, bench.renderer, fx);
  let [longest, lastTick] = [0, performance.now()];
  const start = lastTick;
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - lastTick);
    lastTick = performance.now();
  };
  const timer = setInterval(tick);
  await fx.warmUp();
  bench.timeBlock(game, 0);
  tick();
  clearInterval(timer);
  game.dispose();
  yield {
    group: "CPU",
    name: `warmUp of fourteen effects, ${describeSize(bench.format)}`,
    ours: lastTick - start,
    copy,
  };
  yield { group: "CPU", name: "its longest block", ours: longest, copy };
}

/** The slowest frame as each mix of five effects is turned on for the first time, after `warmUp`. */
export async function* newMixes(bench: Bench): AsyncGenerator<Row> {
  const [copy] = await bench.race();
  const effects = createEffects(bench, FIVE);
  const pass = new ScreenFxPass(bench.camera, ...FIVE.map((name) => effects[name]));
  const composer = bench.composer([], (it) => pass.addTo(it));
  const turnOn = (mix: number): void => {
    for (const [index, { blendMode }] of pass.effects.entries()) blendMode.opacity.value = (mix >> index) & 1;
  };
  turnOn(0);
  await pass.warmUp();
  bench.timeBlock(composer, 1);
  let slowest = 0;
  for (let mix = 1; mix < 2 ** FIVE.length; mix++) {
    turnOn(mix);
    for (const end = performance.now() + SETTLING_MS; performance.now() < end; ) {
      slowest = Math.max(slowest, bench.timeBlock(composer, 1));
      await bench.breathe();
    }
  }
  composer.dispose();
  yield { group: "CPU", name: "the slowest frame of any new mix", ours: slowest, copy };
}
