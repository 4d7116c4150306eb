import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { MAIN_WAYS } from "../support/ways.js";

const GREY = [128, 128, 128, 255];

for (const way of MAIN_WAYS) {
  test(`every kind of source shows upright, and #808080 as 128: ${way}`, async ({ run }) => {
    needsThree(way);
    const results = await run(async ({ rigFor, FX, THREE, canvasOf, sceneOf, panel }, way) => {
      const rig = rigFor(way);
      const [portal] = rig.mount(new FX.PortalEffect({ radius: 0.5 })).effects;
      const canvas = canvasOf(64, (context) => {
        context.fillStyle = "#808080";
        context.fillRect(0, 0, 64, 64);
        context.fillStyle = "#c04020";
        context.fillRect(0, 0, 64, 32);
      });
      const image = () => new THREE.TextureLoader().loadAsync(canvas.toDataURL());
      const tagged = (texture) => Object.assign(texture, { colorSpace: THREE.SRGBColorSpace });
      const scene = sceneOf("#808080", panel("#c04020", [0, 5, -1], 10));
      const drawnInto = (options) => {
        const target = new THREE.WebGLRenderTarget(64, 36, options);
        rig.renderer.setRenderTarget(target);
        rig.renderer.render(scene, rig.camera);
        rig.renderer.setRenderTarget(null);
        return target;
      };
      const video = Object.assign(document.createElement("video"), { muted: true, srcObject: canvas.captureStream() });
      // WebKit's stream has no frame until the canvas is drawn on again.
      const repaint = setInterval(() => canvas.getContext("2d").drawImage(canvas, 0, 0), 20);
      await video.play().finally(() => clearInterval(repaint));

      const sources = {
        image: await image(),
        taggedImage: tagged(await image()),
        bitmap: new THREE.Texture(await createImageBitmap(canvas, { imageOrientation: "flipY" })),
        canvas: new THREE.CanvasTexture(canvas),
        video: new THREE.VideoTexture(video),
        taggedVideo: tagged(new THREE.VideoTexture(video)),
        target: drawnInto({ type: THREE.HalfFloatType }),
        targetTexture: drawnInto({ colorSpace: THREE.SRGBColorSpace }).texture,
        scene: { scene },
      };
      const results = Object.entries(sources).map(([name, source]) => {
        portal.source = source;
        const picture = rig.draw();
        return { name, top: picture.at(80, 65), bottom: picture.at(80, 25) };
      });
      for (const track of video.srcObject.getTracks()) track.stop();
      return results;
    }, way);
    for (const { name, top, bottom } of results) {
      // Video passes through YUV.
      const tolerance = /video/i.test(name) ? 3 : 1;
      await test.step(name, () => expectNear([...top, ...bottom], [0xc0, 0x40, 0x20, 255, ...GREY], tolerance));
    }
  });
}

test("a live scene is drawn only while and where it shows", async ({ run }) => {
  const { counts, box } = await run(({ createRig, FX, THREE, sceneOf, panel }) => {
    const rig = createRig({ width: 320, height: 180 });
    const wall = panel("red", [0, 0, -1], 9);
    const boxes = [];
    wall.onAfterRender = () => {
      boxes.push(rig.gl.isEnabled(rig.gl.SCISSOR_TEST) ? [...rig.gl.getParameter(rig.gl.SCISSOR_BOX)] : null);
    };
    const portal = rig.add("ScreenFxPass", new FX.PortalEffect({ source: { scene: sceneOf("blue", wall) } }));
    const states = [
      { radius: 0 },
      { radius: 0.1 },
      { radius: 0.267, center: [2, 0.5] },
      { target: new THREE.Vector3(0, 0, 3) },
      { target: null, center: [0.5, 0.5] },
    ];
    const counts = states.map((state) => Object.assign(portal, state) && rig.draw() && boxes.length);
    return { counts, box: boxes[0] };
  });
  expect(counts).toEqual([0, 0, 0, 0, 1]);
  // The source shows in a disc of 26 px about (160, 90).
  expectNear([box[0] + box[2] / 2, box[1] + box[3] / 2], [160, 90]);
  expectNear(box.slice(2), [62, 62], 10);
});

const STEP_THROUGH = [
  { way: "addTo", samples: 4 },
  { way: "addTo", halfFloat: true, samples: 4, passes: [["ToneMapping"]] },
  { way: "addTo", halfFloat: true, passes: [["SMAA"], ["Bloom", "ToneMapping"]] },
  { way: "addTo", passes: [["Bloom", "ToneMapping"], ["SMAA"]] },
  { way: "addTo", passes: [["FXAA"], ["Vignette", "BrightnessContrast", "HueSaturation", "Sepia"]] },
  { way: "EffectPass", halfFloat: true, passes: [["ToneMapping"]] },
  { way: "addTo before OutputPass" },
  { way: "addTo after OutputPass" },
  { way: "toThreePass after OutputPass" },
  { way: "setEffects", renderer: { antialias: true } },
];

for (const setup of STEP_THROUGH) {
  test(`expanding and then swapping scenes does not pop: ${JSON.stringify(setup)}`, async ({ run }) => {
    needsThree(setup.way);
    const { pop, changed, stale, closed } = await run(async (lab, { way, passes = [], ...options }) => {
      const { rigFor, FX, PP, THREE, sceneOf, panel, loaded } = lab;
      const rig = rigFor(way, { ...options, width: 96, height: 64, picture: null });
      rig.renderer.toneMapping = THREE.ACESFilmicToneMapping;
      rig.renderer.toneMappingExposure = 1.3;
      rig.scene.background = new THREE.Color("#306030");
      const effects = [];
      for (const names of passes) {
        const group = names.map(
          (name) =>
            new PP[`${name}Effect`]({ luminanceThreshold: 0.5, levels: 4, contrast: 0.2, hue: 1, intensity: 0.6 }),
        );
        if (names.includes("SMAA")) await loaded(group[0]);
        effects.push(...group);
        rig.addEffects(...group);
      }
      const lamp = panel(new THREE.Color(6, 4, 1), [1.6, 0.3, -4], 1).rotateZ(0.4);
      const nether = sceneOf("#502040", lamp, panel("#4080c0", [-1, -0.5, -5], 2).rotateZ(-0.2));
      // An EffectPass cannot see the passes before it.
      const source = way === "EffectPass" ? { scene: nether, effects } : { scene: nether };
      const [effect] = rig.mount(new FX.PortalEffect({ center: [0.3, 0.4], source })).effects;
      const portal = new FX.PortalTracker(effect);

      const home = rig.draw();
      portal.open({ duration: 0 });
      const small = rig.draw();
      portal.expand({ duration: 0 });
      const through = rig.draw();
      effect.expansion = 0;
      const stale = rig.draw().maxDifference(small);
      portal.close({ duration: 0 });
      const closed = rig.draw().maxDifference(home);

      rig.scene.copy(nether);
      return { pop: rig.draw().maxDifference(through), changed: through.shareDiffering(home, 5), stale, closed };
    }, setup);
    expect(changed).toBeGreaterThan(0.95);
    expectAtMost({ pop }, 1);
    expectAtMost({ stale, closed }, 0);
  });
}

test("a live scene has its own camera if given, follows a resize, and skips selective bloom", async ({ run }) => {
  const pixels = await run(({ rigFor, FX, PP, sceneOf, panel }) => {
    const rig = rigFor("addTo", { halfFloat: true });
    // It blooms the main scene's selected objects, which are not in the second scene.
    const bloom = new PP.SelectiveBloomEffect(rig.scene, rig.camera, { luminanceThreshold: 0, levels: 2 });
    const lamp = panel("white", [0, 0, -2], 1);
    rig.scene.add(lamp);
    bloom.selection.add(lamp);
    rig.addEffects(bloom);
    const camera = rig.camera.clone().rotateY(Math.PI);
    const scene = sceneOf("blue", panel("#808080", [0, 0, 2], 9).rotateY(Math.PI));
    rig.mount(new FX.PortalEffect({ radius: 0.4, source: { scene, camera } }));
    const before = rig.draw().at(80, 45);
    rig.resize(60, 200);
    return [before, rig.draw().at(30, 100)];
  });
  for (const pixel of pixels) expectNear(pixel, GREY);
});

test("a press opens the portal under the pointer on a scrolled page; any release closes it", async ({
  run,
  hold,
  labPage: { mouse },
}) => {
  const game = await hold(({ createRig, FX }) => {
    const rig = createRig({ pixelRatio: 2 });
    const canvas = rig.renderer.domElement;
    canvas.style.margin = "400px 0 2000px 70px";
    window.scrollTo(0, 300);
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    fx.portal.connect(canvas);
    return { rig, fx };
  });
  const [x, y] = await run(() => [70 + 80, 400 - window.scrollY + 45]);
  expect(y).toBe(145);
  /** The black hole that a portal with no source makes, once settled. */
  const hole = () =>
    run(({ near }, { rig, fx }) => {
      for (let step = 0; step < 30; step++) fx.update(0.1);
      const { count, x, y } = rig.draw().bounds(near([0, 0, 0]));
      return count ? [x / 320, y / 180] : null;
    }, game);

  await mouse.move(x, y);
  await mouse.down();
  expectNear(await hole(), [0.5, 0.5], 0.004);
  await mouse.move(x + 40, y - 18);
  expectNear(await hole(), [0.75, 0.7], 0.004);
  await mouse.move(x + 400, y);
  await mouse.up();
  await mouse.move(x, y);
  expect(await hole()).toBeNull();

  await mouse.down();
  expect(await hole()).not.toBeNull();
  await game.evaluate(({ rig }) => {
    // The mouse is pointer 0 in Firefox, and 1 elsewhere.
    for (const pointerId of [0, 1])
      rig.renderer.domElement.dispatchEvent(new PointerEvent("pointercancel", { pointerId, bubbles: true }));
  });
  expect(await hole()).toBeNull();
  await mouse.up();
  await game.evaluate(({ fx }) => fx.dispose());
});

test("a source's effects count by what they are, not by the array that lists them", async ({ run }) => {
  const { compiles, plain, sepia } = await run(({ createRig, FX, PP, sceneOf }) => {
    const rig = createRig({ width: 48, height: 32 });
    const scene = sceneOf("#808080");
    const vignette = new PP.VignetteEffect({ darkness: 0 });
    const portal = rig.add(
      "ScreenFxPass",
      new FX.PortalEffect({ radius: 0.4, source: { scene, effects: [vignette] } }),
    );
    rig.draw();
    rig.watch.compiles = 0;
    portal.source = { scene, effects: [vignette] };
    const plain = rig.draw().atUv(0.5, 0.5);
    const { compiles } = rig.watch;
    portal.source.effects.push(new PP.SepiaEffect());
    return { compiles, plain, sepia: rig.draw().atUv(0.5, 0.5) };
  });
  expect(compiles).toBe(0);
  expect(plain[0] - plain[2]).toBe(0);
  expect(sepia[0] - sepia[2]).toBeGreaterThan(10);
});
