import { expect, test } from "../support/fixtures.js";

for (const halfFloat of [false, true]) {
  test(`warmed up at 1080p, it holds at most 59 MB; half float: ${halfFloat}`, async ({ run }) => {
    const { buffer, held } = await run(async ({ createRig, FX, PP }, halfFloat) => {
      const { gl, composer, camera } = createRig({ width: 1920, height: 1080, halfFloat, picture: null });
      const bytesOf = (format) => ({ [gl.R8]: 1, [gl.RGBA16F]: 8, [gl.RG32UI]: 8, [gl.RGBA32F]: 16 })[format] ?? 4;
      let bytes = 0;
      const sizeArguments = { texImage2D: 2, texStorage2D: 2, renderbufferStorage: 1 };
      for (const [name, at] of Object.entries(sizeArguments)) {
        const original = gl[name].bind(gl);
        gl[name] = (...args) => {
          bytes += bytesOf(args[at]) * args[at + 1] * args[at + 2];
          original(...args);
        };
      }
      // Only allocations matter here, and a software renderer takes long over frames of this size.
      gl.drawArrays = () => {};
      composer.addPass(new PP.EffectPass(camera, new PP.SepiaEffect()));
      composer.render();
      const buffer = bytes;
      composer.getRenderer().initRenderTarget(composer.outputBuffer);

      bytes = 0;
      const fx = new FX.ScreenFx(camera);
      await fx.addTo(composer).warmUp();
      return { buffer, held: bytes };
    }, halfFloat);
    // A buffer is colour and depth.
    expect(buffer).toBe(1920 * 1080 * (halfFloat ? 12 : 8));
    expect(held / buffer).toBeGreaterThan(0.5);
    expect(held / 1e6).toBeLessThanOrEqual(59);
  });
}

test("an effect lets go of its last barrier's target", async ({ hold, labPage }) => {
  const findLive = await hold(({ rigFor, FX, THREE }) => {
    const games = [false, true].map((removes) => {
      const rig = rigFor("canvas");
      const [effect] = rig.mount(new FX.BarrierEffect()).effects;
      const barrier = effect.add({ target: new THREE.Vector3(0, 0, -4), worldRadius: 1 });
      rig.draw();
      if (removes) barrier.remove();
      return { effect, target: new WeakRef(barrier.target) };
    });
    return () => games.map(({ target }) => target.deref() !== undefined);
  });
  await (await labPage.context().newCDPSession(labPage)).send("HeapProfiler.collectGarbage");
  expect(await findLive.evaluate((find) => find())).toEqual([true, false]);
});
