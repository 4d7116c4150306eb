import { expectAtMost, expectNear, expectVisible } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { WAYS } from "../support/ways.js";

const SLIDE = {
  glsl: "vec4 transition(vec2 uv) { return uv.x < progress ? getToColor(uv) : getFromColor(uv); }",
};

for (const way of Object.keys(WAYS)) {
  test(`it freezes what the player saw, dissolves to a live picture, and then holds nothing: ${way}`, async ({
    run,
  }) => {
    needsThree(way);
    const { outcome, changes, blends, ...exact } = await run(async ({ createGame, mixPictures, pictures }, way) => {
      const game = createGame(way, { width: 64, height: 36 });
      const { crossFade, invert, letterbox } = game.fx;
      const turn = (amount: number) => {
        invert.effect.amount = letterbox.effect.progress = amount;
      };
      const count = () => game.watch.live.Texture + game.watch.live.Framebuffer;
      const levels = [pictures.flat(250, 10, 90), pictures.edge].map((painter) => {
        const picture = game.show(painter);
        return { picture, map: game.backdrop.material.uniforms.map.value, drawn: game.draw() };
      });
      const enter = (index: number) => {
        game.backdrop.material.uniforms.map.value = levels[index].map;
        return levels[index].picture;
      };
      game.show(pictures.gradient);
      const oldMap = game.backdrop.material.uniforms.map.value;
      turn(1);
      // Once through, so that the pass has its own targets.
      await game.play(crossFade.transition(undefined, { duration: 0 }));
      const [saw, before] = [game.draw(), count()];

      let live = null;
      const load = () => {
        oldMap.dispose();
        turn(0);
        live = enter(0);
      };
      const states = [];
      const { frames, outcome } = await game.play(crossFade.transition(load, { duration: 0.2, hold: 0.2 }), () => {
        states.push({ live, progress: crossFade.effect.progress });
        if (crossFade.effect.progress > 0) live = enter(states.length % 2);
      });
      const errorsWhere = (test) =>
        states.flatMap(({ live, progress }, index) =>
          test(progress) ? frames[index].maxDifference(mixPictures(saw, live ?? saw, () => progress)) : [],
        );
      return {
        outcome,
        frozen: errorsWhere((progress) => progress === 0),
        blends: errorsWhere((progress) => progress > 0 && progress < 1),
        end: errorsWhere((progress) => progress === 1),
        held: count() - (before - 1),
        changes: [saw.maxDifference(game.input), saw.maxDifference(live)],
      };
    }, way);
    expect([outcome, blends.length]).toEqual(["finished", 3]);
    expectVisible(changes);
    expectAtMost(blends, 2);
    expectAtMost(exact, WAYS[way].composer === "none" || way === "addTo" ? 0 : 1);
    expect(exact.held).toBe(0);
  });
}

test("after a resize the frozen frame fills the view, and keeps its shape", async ({ run }) => {
  const sizes = await run(({ createGame, pictures }) => {
    const square = (x, y) => Array(3).fill(Math.max(Math.abs(x - 79.5), Math.abs(y - 39.5)) < 10 ? 255 : 0);
    const game = createGame("canvas", { width: 160, height: 80, picture: square });
    game.fx.crossFade.close();
    game.draw();
    game.show(pictures.flat(255, 255, 255));
    return [160, 320, 40].flatMap((width) => {
      game.resize(width, 80);
      const bounds = game.draw().bounds(([red]) => red > 127);
      return [bounds.width, bounds.height];
    });
  });
  expect(sizes).toEqual([20, 20, 40, 40, 20, 20]);
});

for (const style of [null, SLIDE]) {
  test(`a transition in the middle of another freezes their mix: ${style ? "styled" : "plain"}`, async ({ run }) => {
    const { error, changes, outcomes } = await run(async ({ createGame, pictures }, style) => {
      const game = createGame();
      const { crossFade } = game.fx;
      const first = crossFade.transition(() => game.show(pictures.edge), { style });
      let saw = game.input;
      while (crossFade.effect.progress < 0.4 || crossFade.effect.progress === 1) saw = await game.frame();
      const second = crossFade.transition(() => game.show(pictures.flat(0, 200, 0)), { hold: 0.3 });
      const { frames, outcome } = await game.play(second);
      return {
        error: frames.slice(0, 6).map((frame) => frame.maxDifference(saw)),
        changes: [saw.maxDifference(game.input), saw.maxDifference(frames.at(-1))],
        outcomes: [await first, outcome],
      };
    }, style);
    expect(outcomes).toEqual(["interrupted", "finished"]);
    expectVisible(changes);
    expectAtMost(error, 1);
  });
}

test("on a transparent canvas, the new level does not show through the frozen frame", async ({ run }) => {
  const [frozen, halfway] = await run(({ createGame, panel }) => {
    const game = createGame("canvas", { picture: null, renderer: { alpha: true } });
    game.fx.crossFade.close();
    game.draw();
    game.scene.add(panel("red", [0, 0, -3], 40));
    return [0, 0.5].map((progress) => Object.assign(game.fx.crossFade.effect, { progress }) && game.draw().at(9, 9));
  });
  expect(frozen).toEqual([0, 0, 0, 0]);
  expectNear(halfway, [128, 0, 0, 128]);
});

test("a style compiles under the frozen frame with no stall, and is gone after its run", async ({ run }) => {
  const seen = await run(async ({ createGame, slowCompiler, pictures }, style) => {
    const game = createGame("canvas", { width: 48, height: 32 });
    const compiler = slowCompiler(game.gl);
    const { crossFade } = game.fx;
    const warming = game.fx.warmUp();
    compiler.finish();
    await warming;
    game.draw();
    compiler.finish();
    compiler.stalls = 0;
    const programs = game.watch.live.Program;
    const transition = crossFade.transition(() => game.show(pictures.flat(0, 0, 255)), { style });
    for (let frame = 0; frame < 15; frame++) await game.frame();
    const waiting = [crossFade.effect.progress, compiler.pending.size];
    compiler.finish();
    const { frames, outcome } = await game.play(transition);
    const covered = frames.map((frame) => frame.bounds((pixel) => `${pixel}` === "0,0,255,255").count / 32);
    const left = [crossFade.effect.style, game.watch.live.Program - programs];
    return { waiting, outcome, stalls: compiler.stalls, covered: covered.filter(Boolean), left };
  }, SLIDE);
  const covered = Array.from({ length: 12 }, (_, frame) => 4 * (frame + 1));
  expect(seen).toEqual({ waiting: [0, 1], outcome: "finished", stalls: 0, covered, left: [null, 0] });
});

for (const [problem, options, message] of [
  [
    "does not compile",
    { style: { glsl: "/* a\nb */\nvec4 transition(vec2 uv) { return gain; }" } },
    /style does not compile.*0:3.*'gain'/,
  ],
  [
    "is given a wrong type",
    { style: { glsl: `uniform vec2 way;${SLIDE.glsl}` }, params: { way: 3 } },
    /params.way must be of type vec2, got 3/,
  ],
] as const) {
  test(`a style that ${problem} rejects, loads nothing, and leaves the game visible`, async ({ run }) => {
    const seen = await run(async ({ createGame, pictures }, options) => {
      const game = createGame();
      const { crossFade } = game.fx;
      Object.assign(game.renderer.debug, { checkShaderErrors: false, onShaderError() {} });
      let loads = 0;
      const { outcome } = await game.play(crossFade.transition(() => loads++, options));
      const live = game.show(pictures.edge);
      const error = (await game.frame()).maxDifference(live);
      return { outcome, loads, error, next: (await game.play(crossFade.transition())).outcome };
    }, options);
    expect(seen).toEqual({ outcome: expect.stringMatching(message), loads: 0, error: 0, next: "finished" });
  });
}

for (const way of ["canvas", "EffectPass"]) {
  test(`a style gets displayed values, and its params over its defaults: ${way}`, async ({ run }) => {
    const pixels = await run(({ rigFor, pictures, FX, THREE }, way) => {
      const rig = rigFor(way, { width: 40, height: 20, picture: pictures.flat(200, 100, 60) });
      // `round` and a global that starts from a uniform are legal only in the GLSL of the contract.
      const glsl = `uniform vec3 tint; uniform float gain, unset; uniform bool isFrom; uniform ivec2 steps;
float scale = gain * ratio, lift = unset;
float round(float x) { return x; }
vec4 transition(vec2 uv) {
  vec3 picture = isFrom ? getFromColor(uv).rgb : getToColor(uv).rgb;
  return vec4(picture * round(scale) + tint * float(steps.y) + lift, 1.0);
}`;
      const style = { glsl, defaultParams: { tint: [0, 0, 0], gain: 0.25, isFrom: true, steps: [0, 1] } };
      const [effect] = rig.mount(new FX.CrossFadeEffect({ style, progress: 0.5 })).effects;
      rig.draw();
      rig.show(pictures.flat(20, 40, 80));
      const given = [{ isFrom: false, tint: new THREE.Color("#102030"), steps: new THREE.Vector2(0, 2) }, null];
      return given.flatMap((params) => Object.assign(effect, { params }) && rig.draw().at(5, 5));
    }, way);
    expectNear(pixels, [10 + 32, 20 + 64, 40 + 96, 255, 100, 50, 30, 255]);
  });
}

test("a context that is lost in a transition leaves the new level on screen", async ({ run }) => {
  const seen = await run(async ({ createGame, loseContext, pictures }, style) => {
    const game = createGame();
    let live = null;
    const load = async () => {
      await (await loseContext(game))();
      live = game.show(pictures.edge);
    };
    const { frames, outcome } = await game.play(game.fx.crossFade.transition(load, { style }));
    return { outcome, error: frames.at(-1).maxDifference(live) };
  }, SLIDE);
  expect(seen).toEqual({ outcome: "finished", error: 0 });
});
