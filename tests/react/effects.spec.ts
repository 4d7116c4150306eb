import type { IrisEffect } from "three-screenfx";
import { expectVisible } from "../support/checks.js";
import { expect, test } from "./fixtures.js";

test("effects apply in JSX order, neighbours in one draw, as children come, go and swap", async ({ run }) => {
  const steps = await run(async ({ createApp, plainPicture, h, R, FX }) => {
    const looks = {
      invert: [R.Invert, FX.InvertEffect, { amount: 1 }],
      glitch: [R.ScreenGlitch, FX.ScreenGlitchEffect, { weight: 1 }],
      iris: [R.Iris, FX.IrisEffect, { progress: 0.7 }],
    };
    const app = createApp();
    const steps = [];
    for (const order of ["invert glitch", "glitch invert", "iris glitch invert", "iris glitch", "glitch"]) {
      const keys = order.split(" ");
      await app.show({ effects: keys.map((key) => h(looks[key][0], { key, warmUp: false, ...looks[key][2] })) });
      const exact = plainPicture(keys.map((key) => new looks[key][1](looks[key][2])));
      const change = exact.maxDifference(app.input);
      steps.push({ order, change, wrong: app.draw().shareDiffering(exact, 2), draws: app.fullSizeDraws });
    }
    return steps;
  });
  expectVisible(steps.map(({ change }) => change));
  for (const step of steps) expect(step, step.order).toMatchObject({ wrong: 0, draws: 1 });
});

test("tone mapping before a portal applies to all of it, and the host's effects after it apply too", async ({
  run,
}) => {
  const { error, changes } = await run(async ({ createApp, plainPicture, h, R, FX, PP, Post }) => {
    const mode = PP.ToneMappingMode.ACES_FILMIC;
    const effects = [h(Post.ToneMapping, { mode }), h(R.Portal, { radius: 0.5 }), h(Post.Vignette)];
    const app = await createApp().show({ effects });
    const plain = () => [new FX.PortalEffect({ radius: 0.5 }), new PP.VignetteEffect()];
    const exact = plainPicture([new PP.ToneMappingEffect({ mode }), ...plain()]);
    const others = [plain(), [new PP.ToneMappingEffect({ mode }), new PP.VignetteEffect()]];
    const changes = others.map((effects) => exact.maxDifference(plainPicture(effects)));
    return { error: app.draw().maxDifference(exact), changes };
  });
  expectVisible(changes);
  expect(error).toBeLessThanOrEqual(1);
});

test("an effect that a component deep in the composer mounts and unmounts comes and goes", async ({ run }) => {
  const reds = await run(async ({ createApp, pictures, h, R, React }) => {
    let setDead: (dead: boolean) => void;
    function Death() {
      const [dead, set] = React.useState(false);
      setDead = set;
      return dead && h(R.Invert, { amount: 1 });
    }
    const app = await createApp({ picture: pictures.flat(200, 0, 0) }).show({ effects: [h(Death)] });
    const reds = [];
    for (const dead of [true, false, true]) {
      setDead(dead);
      await app.settle();
      reds.push(app.draw().at(5, 5)[0]);
    }
    return reds;
  });
  expect(reds).toEqual([55, 200, 55]);
});

test("a render leaves alone what a tween has set since, though its inline arrays are new", async ({ run }) => {
  const state = await run(async ({ createApp, h, R, React }) => {
    const ref = React.createRef<IrisEffect>();
    const effects = (softness) => [h(R.Iris, { ref, softness, progress: 0.2, center: [0.1, 0.1], warmUp: false })];
    const app = await createApp().show({ effects: effects(0.2) });
    Object.assign(ref.current, { progress: 0.9, center: [0.7, 0.8] });
    await app.show({ effects: effects(0.3) });
    return [ref.current.softness, ref.current.progress, ...ref.current.center];
  });
  expect(state).toEqual([0.3, 0.9, 0.7, 0.8]);
});

test("createStageComponent makes a component of an effect written outside the package", async ({ run }) => {
  const pixel = await run(async ({ createApp, pictures, h, R, FX }) => {
    const chunk = FX.glsl`uniform bool swaps; vec4 stage(vec2 uv) { return swaps ? previous(uv).bgra : previous(uv); }`;
    class Swap extends FX.defineStage({ name: "Swap", chunk, properties: { swaps: FX.property.boolean(false) } }) {
      active = true;
    }
    const effects = [h(R.createStageComponent(Swap), { swaps: true }), h(R.Invert, { amount: 1 })];
    return (await createApp({ picture: pictures.flat(200, 100, 0) }).show({ effects })).draw().at(5, 5);
  });
  expect(pixel).toEqual([255, 155, 55, 255]);
});

for (const ours of [["ScreenFx"], ["Barriers", "GaussianBlur", "Iris"], ["Barriers", "ScreenFx", "Invert"]]) {
  test(`idle ${ours.join(", ")} add no draw or depth copy after the host's pass`, async ({ run }) => {
    const seen = await run(async ({ createApp, h, R, Post }, ours) => {
      const app = await createApp().show({ effects: [h(Post.Vignette)] });
      const [alone, draws] = [app.draw(), app.fullSizeDraws];
      await app.show({ effects: [h(Post.Vignette), ...ours.map((name) => h(R[name], { warmUp: false }))] });
      const error = app.draw().maxDifference(alone);
      return { error, added: app.fullSizeDraws - draws, depthCopies: app.watch.depthCopies };
    }, ours);
    expect(seen).toEqual({ error: 0, added: 0, depthCopies: 0 });
  });
}

test("an effect that the composer cannot see says so", async ({ run }) => {
  const drawing = run(async ({ createApp, h, R, Post }) => {
    (await createApp().show({ effects: [h(Post.EffectGroup, null, h(R.Invert))] })).draw();
  });
  await expect(drawing).rejects.toThrow("InvertEffect is a pass: it cannot go in a <group> or an <EffectGroup>");
});

test("misuse throws a message that says what is wrong", async ({ run }) => {
  const errors = await run(async ({ createApp, until, h, R }) => {
    const Menu = () => void R.useScreenFx();
    const messages = [];
    // React Three Fiber also reports what a boundary catches.
    const silence = (event) => event.preventDefault();
    window.addEventListener("error", silence);
    for (const scene of [
      { effects: [h(R.Invert, { amount: Number.NaN })] },
      { effects: [h(R.Iris, { sofness: 1 })] },
      { effects: [h(R.Barrier)] },
      { effects: [h(R.ScreenFx), h(R.ScreenFx)] },
      { menu: h(Menu) },
    ]) {
      const app = await createApp().show(scene);
      await until(() => app.errors.length > 0);
      messages.push(app.errors[0]);
    }
    window.removeEventListener("error", silence);
    return messages;
  });
  expect(errors).toEqual([
    "InvertEffect.amount must be a finite number, got NaN",
    'IrisEffect has no prop "sofness"',
    "A <Barrier> in <EffectComposer> must be inside <Barriers> or <ScreenFx>",
    "ScreenFx is mounted twice: each needs its own <ScreenFxProvider>",
    "useScreenFx is outside a <Canvas>: put a <ScreenFxProvider> around both",
  ]);
});
