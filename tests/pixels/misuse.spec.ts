// Mistakes that would otherwise draw nothing and say nothing.
import type * as Lab from "../lab/lab.js";
import { expect, test } from "../support/fixtures.js";

const MISTAKES: Record<string, [message: RegExp, mistake: (lab: typeof Lab) => unknown]> = {
  "the pass in three's composer as it is": [
    /ScreenFxPass.*toThreePass/,
    ({ createRig, FX }) => {
      const { composer, camera } = createRig({ composer: "three" });
      composer.addPass(new FX.ScreenFxPass(camera, new FX.InvertEffect()));
      composer.render(0);
    },
  ],
  "the same, after it has been in the host's": [
    /ScreenFxPass.*toThreePass/,
    ({ createRig, FX }) => {
      const pass = new FX.ScreenFxPass(null, new FX.InvertEffect()).addTo(createRig().composer);
      pass.dispose();
      const { composer } = createRig({ composer: "three" });
      composer.addPass(pass);
      composer.render(0);
    },
  ],
  "an EffectPass in three's composer": [
    /IrisEffect.*toThreePass/,
    ({ createRig, FX, PP }) => {
      const { composer, camera } = createRig({ composer: "three" });
      composer.addPass(new PP.EffectPass(camera, new FX.IrisEffect()));
      composer.render(0);
    },
  ],
  "a target without a camera": [
    /IrisEffect\.target needs a camera/,
    ({ createRig, FX, THREE }) => {
      const rig = createRig();
      rig.addEffects(new FX.IrisEffect({ progress: 0.5, target: new THREE.Vector3() }));
      rig.draw();
    },
  ],
  "a live scene without a camera": [
    /PortalEffect\.source needs a camera/,
    ({ createRig, FX, sceneOf }) => {
      const rig = createRig();
      rig.addEffects(new FX.PortalEffect({ radius: 0.3, source: { scene: sceneOf("red") } }));
      rig.draw();
    },
  ],
  "a renderer that is not WebGL's": [
    /WebGLRenderer; WebGPU is not supported/,
    ({ FX }) => FX.toThreePass(new FX.ScreenFxPass(), { isWebGPURenderer: true }),
  ],
  "a canvas in place of its renderer": [
    /addTo\(host\) must be a WebGLRenderer, or an EffectComposer/,
    ({ createRig, FX }) => new FX.ScreenFx().addTo(createRig().renderer.domElement),
  ],
  "draw before addTo": [/draw needs addTo\(renderer\): call that first/, ({ FX }) => new FX.ScreenFx().draw()],
  "draw in a composer": [
    /composer.render draws it/,
    ({ createRig, FX }) => new FX.ScreenFx().addTo(createRig().composer).draw(),
  ],
  "one of the host's effects in the pass": [
    /EffectPass/,
    ({ FX, PP }) => new FX.ScreenFxPass(null, new PP.SepiaEffect()),
  ],
  "a skybox as a portal's source": [
    /PortalEffect.source must be .*background/,
    ({ FX, THREE }) => new FX.PortalEffect({ source: new THREE.CubeTexture() }),
  ],
  "the depth of three's composer's own buffer": [
    /cannot read the depth.*target of your own/,
    ({ createRig, FX, THREE, OutputPass }) => {
      const { composer, camera } = createRig({ composer: "three" });
      composer.addPass(new OutputPass());
      composer.writeBuffer.depthTexture = new THREE.DepthTexture();
      const fx = new FX.ScreenFx(camera).addTo(composer, 1);
      fx.pass.setDepthTexture(composer.writeBuffer.depthTexture);
      fx.barriers.add();
      composer.render(0);
    },
  ],
  "warmUp before addTo": [/call addTo first/, ({ FX }) => new FX.ScreenFx().warmUp()],
};

for (const [mistake, [message, body]] of Object.entries(MISTAKES)) {
  test(`an error says what to do: ${mistake}`, ({ run }) => expect(run(body)).rejects.toThrow(message));
}

test("drawing goes on once the mistake is mended", async ({ run }) => {
  const error = await run(({ createRig, FX, PP, THREE }) => {
    const rig = createRig();
    rig.addEffects(new PP.BrightnessContrastEffect());
    const fx = new FX.ScreenFx().addTo(rig.composer);
    const barrier = fx.barriers.add({ target: new THREE.Vector3() });
    try {
      rig.draw();
    } catch {
      barrier.remove();
    }
    return fx.barriers.barriers.length + rig.draw().maxDifference(rig.input);
  });
  expect(error).toBe(0);
});

test("a paused game is told to draw when the renderer alone is resized", async ({ run }) => {
  const changes = await run(({ createRig, FX }) => {
    const { camera, composer, renderer } = createRig();
    const fx = new FX.ScreenFx(camera).addTo(composer);
    fx.pause.pause({ duration: 0 });
    fx.update(0);
    const settled = fx.update(0);
    renderer.setSize(100, 50);
    return [settled, fx.update(0), fx.update(0)];
  });
  expect(changes).toEqual([false, true, false]);
});

const STAGE_MISTAKES = [
  ["a property named as a member is", /Tint: every effect has a member "view"/, "view"],
  ["a uniform that nothing sets", /Tint: the uniform "gain" needs a property of that name, or bindUniforms/, "gian"],
  ["a chunk that is a bare string", /Tint.chunk must be a glsl`…` template/, "gain"],
] as const;

for (const [mistake, message, name] of STAGE_MISTAKES) {
  test(`an error says what to do: ${mistake}`, async ({ run }) => {
    const drawing = run(({ rigFor, FX }, name) => {
      const source = "uniform float gain; vec4 stage(vec2 uv) { return previous(uv) * gain; }";
      const chunk = name === "gain" ? source : FX.glsl(source);
      class Tint extends FX.defineStage({ name: "Tint", chunk, properties: { [name]: FX.property.share(1) } }) {
        active = true;
      }
      const rig = rigFor("addTo");
      rig.mount(new Tint());
      rig.draw();
    }, name);
    await expect(drawing).rejects.toThrow(message);
  });
}
