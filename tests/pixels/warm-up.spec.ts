import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { WAYS } from "../support/ways.js";

const SETUPS = [...Object.keys(WAYS).map((way) => ({ way })), { way: "addTo", halfFloat: true, samples: 4 }];

for (const setup of SETUPS) {
  const tag = setup.way.startsWith("canvas") || setup.samples ? [] : "@slow";
  test(`after warmUp, no effect, mix or sigma waits for a compile or allocates: ${JSON.stringify(setup)}`, {
    tag,
  }, async ({ run }) => {
    needsThree(setup.way);
    const { stalls, allocations, drawn } = await run(async (lab, { way, ...options }) => {
      const { rigFor, effectNamed, slowCompiler, EFFECTS, NAMES, PP, THREE, WAYS, sceneOf, panel, canvasOf } = lab;
      const rig = rigFor(way, { ...options, width: 48, height: 32 });
      const compiler = slowCompiler(rig.gl);
      if (WAYS[way].composer === "host") rig.addEffects(new PP.ToneMappingEffect());
      // three's composer allocates its second buffer in its second frame.
      if (WAYS[way].composer === "three") rig.draw();
      const pass = rig.mount(...NAMES.map(effectNamed));
      const {
        portal,
        barrier: barriers,
        blur,
        iris,
        wipe,
      } = Object.fromEntries(NAMES.map((name, index) => [name, pass.effects[index]]));
      // The camera turns to it only later.
      portal.source = { scene: sceneOf("teal", panel("red", [0, 0, 3], 1)) };
      iris.shape = new THREE.CanvasTexture(canvasOf(8, (context) => context.fillRect(2, 2, 4, 4)));
      Object.assign(wipe, { pattern: iris.shape, softness: 2 });
      const warming = way !== "EffectPass" && pass.warmUp();
      compiler.finish();
      await warming;
      // Only `addTo` can reach the composer. The other ways finish warming up in the next frame.
      if (!way.startsWith("addTo")) rig.draw();
      compiler.finish();

      compiler.stalls = 0;
      rig.camera.rotateY(Math.PI);
      barriers.barriers[0].target = new THREE.Vector3(0, 0, 4);
      const pictures = new Set();
      // None, each alone, all, and a seeded sample of the rest.
      const all = 2 ** NAMES.length - 1;
      THREE.MathUtils.seededRandom(1);
      const mixes = new Set([0, ...NAMES.map((_, index) => 2 ** index), all]);
      while (mixes.size < 40) mixes.add(Math.floor(THREE.MathUtils.seededRandom() * all));
      let allocations = 0;
      for (const mix of mixes) {
        for (const [index, effect] of pass.effects.entries()) effect.turn((mix >> index) & 1);
        if (blur.active) blur.sigma = 0.3 * 1.5 ** (pictures.size % 16);
        rig.watch.allocations = 0;
        pictures.add(rig.draw().data.join());
        const mayAllocate = NAMES.some((name, index) => (mix >> index) & 1 && EFFECTS[name].allocatesOnUse);
        if (!mayAllocate) allocations += rig.watch.allocations;
      }
      iris.blendMode.opacity.value = 0.5;
      // An EffectPass rebuilds itself for a blend, and the pass allocates one more target.
      if (way !== "EffectPass") rig.draw();
      return { stalls: compiler.stalls, allocations, drawn: pictures.size };
    }, setup);
    expect({ stalls, allocations }).toEqual({ stalls: 0, allocations: 0 });
    expect(drawn).toBeGreaterThan(35);
  });
}

for (const setup of [
  { way: "addTo" },
  { way: "addTo", halfFloat: true, samples: 4 },
  { way: "addTo before OutputPass" },
  { way: "addTo after OutputPass" },
]) {
  test(`a new mix is drawn an effect at a time, and at once when compiled: ${JSON.stringify(setup)}`, async ({
    run,
  }) => {
    const seen = await run(async ({ rigFor, effectNamed, slowCompiler }, { way, ...options }) => {
      const rig = rigFor(way, options);
      const compiler = slowCompiler(rig.gl);
      const pass = rig.mount(...["portal", "barrier", "glitch", "invert", "iris"].map(effectNamed));
      const warming = pass.warmUp();
      const whileWarming = { pending: compiler.pending.size, stalls: compiler.stalls };
      compiler.finish();
      await warming;
      compiler.stalls = 0;
      for (const effect of pass.effects) effect.turn(true);
      const [early, earlyDraws] = [rig.draw(), rig.fullSizeDraws];
      compiler.finish();
      const [late, lateDraws] = [rig.draw(), rig.fullSizeDraws];
      const changed = late.shareDiffering(rig.input, 3);
      return {
        whileWarming,
        saved: earlyDraws - lateDraws,
        stalls: compiler.stalls,
        changed,
        wrong: early.shareOutside(late, 3),
      };
    }, setup);
    // A copy, a blend, the five, and four more variants. Over a canvas the iris and two of the barrier's have covers too,
    // and the small portal and barrier stay draws of their own.
    const overCanvas = Number(!setup.halfFloat && !setup.way.includes("before"));
    expect(seen).toMatchObject({
      whileWarming: { pending: 11 + 3 * overCanvas, stalls: 0 },
      saved: 4 - 2 * overCanvas,
      stalls: 0,
    });
    expect(seen.changed).toBeGreaterThan(0.9);
    expect(seen.wrong).toBeLessThan(0.003);
  });
}

for (const [browser, gpuName, tellsWhenDone, drawsLater] of [
  ["Chromium over Direct3D", "ANGLE (Direct3D11)", true, 1],
  ["Chromium over Vulkan", "ANGLE (Vulkan 1.4)", false, 2],
  ["Chromium over OpenGL", "ANGLE (OpenGL ES 3.2)", true, 2],
  ["Firefox", "ANGLE (Direct3D11)", false, 2],
]) {
  test(`a new mix is merged in play only where that holds no frame up, else by the next warmUp: ${browser}`, async ({
    run,
  }) => {
    const { draws, compiles, error } = await run(
      async ({ rigFor, effectsOn, slowCompiler }, { gpuName, tellsWhenDone }) => {
        const rig = rigFor("addTo");
        const compiler = slowCompiler(rig.gl, gpuName, tellsWhenDone);
        const finishing = setInterval(compiler.finish);
        const pass = rig.mount(...effectsOn(["glitch", "invert", "iris"]));
        const draws = [];
        const draw = () => [rig.draw(), draws.push(rig.fullSizeDraws)][0];
        await pass.warmUp();
        draw();
        rig.watch.compiles = 0;
        pass.effects[0].turn(false);
        const early = draw();
        await new Promise((resolve) => setTimeout(resolve, 50));
        draw();
        const { compiles } = rig.watch;
        pass.effects[0].turn(true);
        await pass.warmUp();
        pass.effects[0].turn(false);
        clearInterval(finishing);
        return { error: draw().maxDifference(early), draws, compiles };
      },
      { gpuName, tellsWhenDone },
    );
    // The mix that was on during the warm-up, and then a new one: at first, later, and after another warm-up.
    expect({ draws, compiles }).toEqual({ draws: [1, 2, drawsLater, 1], compiles: 2 - drawsLater });
    expect(error).toBeLessThanOrEqual(2);
  });
}

test("a mix that cannot be compiled in play is drawn from the longest warm programs that fit", async ({ run }) => {
  const { draws, error } = await run(async ({ rigFor, effectsOn, slowCompiler }) => {
    const rig = rigFor("addPass");
    const finishing = setInterval(slowCompiler(rig.gl, "ANGLE (Vulkan 1.4)", false).finish);
    const pass = rig.mount(...effectsOn(["shake", "invert", "grade", "fade"]));
    pass.effects[0].turn(false);
    await pass.warmUp();
    rig.draw();
    pass.effects[0].turn(true);
    const [pieced, draws] = [rig.draw(), rig.fullSizeDraws];
    await pass.warmUp();
    clearInterval(finishing);
    // This frame finishes the warm-up.
    rig.draw();
    return { error: rig.draw().maxDifference(pieced), draws: [draws, rig.fullSizeDraws] };
  });
  expect(draws).toEqual([2, 1]);
  expect(error).toBeLessThanOrEqual(2);
});

test("warmUp leaves the true picture on screen, and moves no clock", async ({ run }) => {
  const { errors, time } = await run(async ({ rigFor, FX, invertFormula }) => {
    // The page is shown, which clears the drawing buffer, before `warmUp` resolves.
    const rig = rigFor("addTo", { renderer: { preserveDrawingBuffer: true } });
    const [glitch, invert] = [new FX.ScreenGlitchEffect(), new FX.InvertEffect()];
    const pass = rig.mount(glitch, invert);
    const errors = [];
    for (invert.amount of [0, 1]) {
      await pass.warmUp();
      errors.push(rig.read().maxDifference(invertFormula(rig.input, invert.amount)));
    }
    return { errors, time: glitch.time };
  });
  expectAtMost(errors, 1);
  expect(time).toBe(0);
});

test("disposed while it warms up, it draws nothing and keeps nothing", async ({ run }) => {
  const seen = await run(async ({ createRig, FX, slowCompiler }) => {
    const { gl, camera, composer, watch } = createRig();
    slowCompiler(gl);
    const fx = new FX.ScreenFx(camera).addTo(composer);
    const warming = fx.warmUp();
    const started = watch.live.Program;
    fx.dispose();
    await warming;
    return { started: started > 0, left: watch.live.Program, draws: watch.draws.length };
  });
  expect(seen).toEqual({ started: true, left: 0, draws: 0 });
});

test("an effect removed while the pass warms up leaves no program behind", async ({ run }) => {
  const [during, after] = await run(async ({ rigFor, effectsOn }) => {
    const rig = rigFor("addPass");
    const pass = rig.mount(...effectsOn(["glitch", "invert"]));
    const warming = pass.warmUp();
    const during = rig.watch.live.Program;
    pass.remove(pass.effects[1]);
    await warming;
    pass.dispose();
    return [during, rig.watch.live.Program];
  });
  expect(during).toBeGreaterThan(2);
  expect(after).toBe(0);
});

test("the pack's usual mixes are one draw from the start, and it warms up again after a lost context", async ({
  run,
}) => {
  const seen = await run(async ({ createRig, FX, loseContext }) => {
    const rig = createRig({ width: 48, height: 32 });
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    await fx.warmUp();
    const { warmUp } = fx.pass;
    const warmedAgain = new Promise((resolve) => {
      fx.pass.warmUp = () => warmUp.call(fx.pass).then(resolve);
    });
    await (await loseContext(rig))();
    await warmedAgain;
    rig.watch.compiles = 0;
    fx.glitch.effect.weight = fx.invert.effect.amount = 1;
    return {
      changed: rig.draw().maxDifference(rig.input) > 99,
      draws: rig.fullSizeDraws,
      compiles: rig.watch.compiles,
    };
  });
  expect(seen).toEqual({ changed: true, draws: 1, compiles: 0 });
});

test("warmUp rejects with the compiler's message for a chunk that does not compile", async ({ run }) => {
  const warming = run(({ rigFor, stageOf }) => {
    const rig = rigFor("addTo");
    rig.renderer.debug.onShaderError = () => {};
    return rig.mount(stageOf("vec4 stage(vec2 uv) { return previous(uv) * PI * gain; }")).warmUp();
  });
  await expect(warming).rejects.toThrow(/UserEffect\) does not compile.*'gain'/);
});

test("shields compile only in their first frame, and in a usual mix are one draw however they look", async ({
  run,
}) => {
  const { linked, draws } = await run(async ({ rigFor, slowCompiler, FX, THREE }) => {
    const play = async (warms) => {
      const rig = rigFor("canvas", { renderer: { stencil: true } });
      const compiler = slowCompiler(rig.gl, "OpenGL");
      const pass = rig.mount(
        new FX.BarrierEffect({ occlusion: false }),
        new FX.InvertEffect({ amount: Number(warms) }),
      );
      const [barriers] = pass.effects;
      pass.usualMixes.push([...pass.effects]);
      const warming = warms && pass.warmUp();
      compiler.finish();
      await warming;
      const add = (z, worldRadius) => barriers.add({ target: new THREE.Vector3(0, 0, z), worldRadius });
      const steps = [() => add(-4, 3), () => barriers.barriers[0].hit([0.5, 0.5]), () => add(-9, 8), () => rig.draw(2)];
      return steps.map((step) => {
        compiler.finish();
        compiler.stalls = 0;
        step();
        rig.draw();
        return { linked: compiler.pending.size + compiler.stalls, draws: rig.watch.draws.length };
      });
    };
    return {
      linked: (await play(false)).map(({ linked }) => linked),
      draws: (await play(true)).map(({ draws }) => draws),
    };
  });
  expect(linked.map((count) => count > 0)).toEqual([true, false, false, false]);
  // One is the game's own picture.
  expect(draws).toEqual([2, 2, 2, 2]);
});
