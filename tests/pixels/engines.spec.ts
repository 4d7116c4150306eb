// What has gone wrong in one engine only, and what the fixtures must do alike in all.
import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

// An EffectPass declares its input lowp. Mesa under OpenGL ES then may round a read's position to half float.
for (const way of ["EffectPass", "ScreenFxPass"]) {
  test(`1 px lines stay sharp under an idle effect, and beyond an active one's reach: ${way}`, async ({ run }) => {
    const errors = await run(({ createRig, FX }, way) => {
      const corner = { center: { x: 0.1, y: 0.1 }, radius: 0.03 };
      const cases = {
        portal: [new FX.PortalEffect(), (portal) => Object.assign(portal, corner)],
        barrier: [new FX.BarrierEffect(), (barriers) => barriers.add(corner)],
        glitch: [new FX.ScreenGlitchEffect(), (glitch) => Object.assign(glitch, { weight: 1e-5 })],
      };
      const picture = (x, y) => (x % 2 && y % 2 ? [0, 0, 0] : [255, 255, 255]);
      const errors = Object.entries(cases).map(([name, [effect, turnOn]]) => {
        // At a power of two, half float would hold each pixel's position exactly.
        const rig = createRig({ width: 333, height: 187, picture });
        rig.add(way, effect);
        const idle = rig.draw().maxDifference(rig.input);
        turnOn(effect);
        if (!effect.active) throw new Error(`${name} is still idle`);
        return [name, { idle, active: rig.draw().maxDifference(rig.input, (x) => x > 80) }];
      });
      return Object.fromEntries(errors);
    }, way);
    expectAtMost(errors, 0);
  });
}

test("values that JSON loses, handles and errors cross between a test and the page", async ({ run, hold }) => {
  const odd = [NaN, Infinity, -Infinity, -0, undefined, null];
  for (const value of odd) expect(await run((_, value) => value, value)).toBe(value);
  const held = await hold(async () => new Set([NaN]));
  expect(await run((_, set) => set.has(NaN), held)).toBe(true);
  await expect(run(() => Promise.reject(new RangeError("too far")))).rejects.toThrow("too far");
});

for (const [problem, cause] of Object.entries({
  "a console warning": () => console.warn("on purpose"),
  "a console error": () => console.error("on purpose"),
  "an uncaught error": () => reportError(new Error("on purpose")),
  "a GL error": ({ createRig }) => createRig().gl.enable(0),
})) {
  test(`${problem} fails a test`, async ({ run }) => {
    await run(cause);
    test.fail();
  });
}
