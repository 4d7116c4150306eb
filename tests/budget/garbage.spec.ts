import { expect, test } from "../support/fixtures.js";

const FRAMES = 2000;

/** Bytes that the package's own functions allocated, by function. */
function ownBytes(node, totals: Record<string, number> = {}) {
  const { url, functionName } = node.callFrame;
  if (node.selfSize > 0 && url.includes("three-screenfx/dist/")) {
    const key = `${url.split("/").at(-1)} ${functionName}`;
    totals[key] = (totals[key] ?? 0) + node.selfSize;
  }
  for (const child of node.children) ownBytes(child, totals);
  return totals;
}

/** The least and most bytes a frame. */
const BUDGETS = {
  idle: [0, 4],
  // No object or array: only fractions, which the engine boxes at 12 bytes each as they pass between functions.
  "all on": [0, 1000],
  // Shows that the profile sees garbage.
  "tweening new curves each frame": [1000, Infinity],
};

for (const [state, [least, most]] of Object.entries(BUDGETS)) {
  test(`garbage in a frame: ${state}`, async ({ hold, labPage }) => {
    const runFrames = await hold(({ createRig, FX, PP, THREE }, state) => {
      const { gl, composer, camera, scene, renderer, addEffects } = createRig({ width: 32, height: 18 });
      // The spies that a rig puts on its context make garbage, and the draws are beside the point.
      for (const key of Object.keys(gl)) delete gl[key];
      gl.drawArrays = gl.drawElements = gl.clear = gl.blitFramebuffer = () => {};
      addEffects(new PP.ToneMappingEffect());
      const fx = new FX.ScreenFx(camera).addTo(composer);
      fx.pause.connect();
      fx.portal.connect(renderer.domElement);
      const hero = new THREE.Object3D().translateZ(-5);
      scene.add(hero);
      if (state === "all on") {
        Object.assign(fx.portal.effect, { radius: 0.3, source: { scene: new THREE.Scene() } });
        for (let count = 0; count < 4; count++) fx.barriers.add({ target: hero, worldRadius: 1 + count });
        Object.assign(fx.iris.effect, { progress: 0.5, target: hero });
        fx.glitch.effect.weight = fx.invert.effect.amount = 0.5;
        fx.pause.effect.sigma = 15;
      }
      const runFrames = (count: number) => {
        for (let frame = 0; frame < count; frame++) {
          if (state.startsWith("tweening")) for (const peak of [0.5, 1]) fx.glitch.play({ curve: [0, peak, 0] });
          hero.position.x = (frame % 100) / 100;
          fx.update(1 / 60);
          composer.render(1 / 60);
        }
      };
      // Until the engine has optimised a function, each fraction in it is an object.
      runFrames(20_000);
      return runFrames;
    }, state);

    const session = await labPage.context().newCDPSession(labPage);
    const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    await session.send("HeapProfiler.startSampling", { samplingInterval: 256, ...collected });
    await runFrames.evaluate((runFrames, count) => runFrames(count), FRAMES);
    const totals = ownBytes((await session.send("HeapProfiler.stopSampling")).profile.head);
    await session.detach();
    const perFrame = Object.values(totals).reduce((sum, bytes) => sum + bytes, 0) / FRAMES;
    expect(perFrame, JSON.stringify(totals)).toBeGreaterThanOrEqual(least);
    expect(perFrame, JSON.stringify(totals)).toBeLessThanOrEqual(most);
  });
}
