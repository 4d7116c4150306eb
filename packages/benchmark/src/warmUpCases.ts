import { CopyPass } from "postprocessing";
import { defineStage, glsl, property, ScreenFx, ScreenFxPass, type StageEffect } from "three-screenfx";
import { type Bench, describeFormat } from "./Bench.js";
import { createEffects, FIVE } from "./effectCases.js";
import type { Row } from "./Row.js";

/** How long a new mix is left on: enough for its own program to be compiled and used. */
const SETTLING_MS = 600;

/** A user's effect of ordinary size: a ripple with a tinted edge. No two have one source, so none is cached. */
function createRipple(): StageEffect {
  const chunk = glsl`
    uniform float amount;
    uniform vec2 center;
    uniform vec3 color;

    vec4 stage(vec2 uv) {
      vec2 offset = (uv - center) * viewSize;
      float wave = sin(length(offset) * ${(20 + Math.random()).toFixed(6)}) * exp(-dot(offset, offset));
      vec4 picture = previous(uv + normalize(offset + 1e-6) * wave * amount * 0.02);
      return vec4(mix(picture.rgb, color, smoothstep(0.8, 1.0, wave) * amount), picture.a);
    }`;
  const properties = { amount: property.share(0), center: property.vector([0.5, 0.5]), color: property.color("red") };
  return new (class extends defineStage({ name: "RippleEffect", chunk, properties }) {
    get active(): boolean {
      return this.amount > 0;
    }
  })();
}

/** The time of `warmUp` for fourteen effects, with nothing compiled yet, and the longest that it keeps the page waiting. */
export async function* warmUp(bench: Bench): AsyncGenerator<Row> {
  const [copy] = await bench.race();
  const fx = new ScreenFx(bench.camera);
  while (fx.pass.effects.length < 14) fx.pass.add(createRipple(), 0);
  const composer = bench.composer([new CopyPass()], (it) => fx.addTo(it));
  let [longest, lastTick] = [0, performance.now()];
  const start = lastTick;
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - lastTick);
    lastTick = performance.now();
  };
  const timer = setInterval(tick);
  await fx.warmUp();
  bench.timeBlock(composer, 0);
  tick();
  clearInterval(timer);
  composer.dispose();
  yield {
    group: "CPU",
    name: `warmUp of fourteen effects, ${describeFormat(bench.format)}`,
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
