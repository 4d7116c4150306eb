import { expect, test } from "../support/fixtures.js";

const WAYS = [
  { way: "EffectPass", width: 161, height: 91 },
  { way: "ScreenFxPass", width: 161, height: 91 },
  { way: "ScreenFxPass", width: 60, height: 110, pixelRatio: 1.5, halfFloat: true, samples: 4 },
];

for (const setup of WAYS) {
  test.describe(JSON.stringify(setup), () => {
    test("invert mixes toward the negative of the displayed colour", async ({ run }) => {
      const errors = await run(({ createRig, FX, invertFormula }, setup) => {
        const rig = createRig({ ...setup, picture: (x, y) => [(x + 161 * y) % 256, (3 * x + y) % 256, 128] });
        const invert = rig.add(setup.way, new FX.InvertEffect());
        return [1, 0.75, 0.5, 0.1].map((amount) => {
          invert.amount = amount;
          return rig.draw().maxDifference(invertFormula(rig.input, amount));
        });
      }, setup);
      expect(Math.max(...errors)).toBeLessThanOrEqual(1);
    });

    test("the iris's edge is a tanh, and its opening shrinks linearly", async ({ run }) => {
      const errors = await run(({ createRig, FX, irisFormula, distanceIn }, setup) => {
        const rig = createRig(setup);
        const look = { center: [0.3, 0.6], softness: 0.08 };
        const iris = rig.add(setup.way, new FX.IrisEffect({ ...look, radius: 0.2, color: "#204080" }));
        const pixel = 1 / Math.min(rig.input.width, rig.input.height);
        const open = distanceIn(rig.input, [1, 0], look.center) + 4 * look.softness + pixel;
        return [1, 0.7, 0.3].map((progress) => {
          iris.progress = progress;
          const opening = open + (0.2 - open) * progress;
          return rig.draw().maxDifference(irisFormula(rig.input, { ...look, opening, color: [0x20, 0x40, 0x80] }));
        });
      }, setup);
      expect(Math.max(...errors)).toBeLessThanOrEqual(1);
    });

    test("a hard iris is anti-aliased within a pixel of its edge", async ({ run }) => {
      const { outside, area, partial } = await run(
        ({ createRig, FX, irisFormula, awayFrom, pictures, toLinear }, setup) => {
          const rig = createRig({ ...setup, picture: pictures.flat(255, 255, 255) });
          rig.add(setup.way, new FX.IrisEffect({ progress: 1, radius: 0.3, softness: 0 }));
          const picture = rig.draw();
          const exact = irisFormula(rig.input, { center: [0.5, 0.5], opening: 0.3, softness: 1e-9, color: [0, 0, 0] });
          // Over a canvas the edge is blended in displayed values, as the canvas's own multisampling is.
          const shareOf = setup.way === "ScreenFxPass" && !setup.samples ? (byte) => byte / 255 : toLinear;
          const light = picture.data.reduce((sum, byte, index) => sum + (index % 4 ? 0 : shareOf(byte)), 0);
          return {
            outside: picture.maxDifference(exact, awayFrom(picture, [0.5, 0.5], 0.3)),
            area: light / (Math.PI * (0.3 * Math.min(picture.width, picture.height)) ** 2),
            partial: picture.bounds(([red]) => red > 20 && red < 235).count,
          };
        },
        setup,
      );
      expect(outside).toBe(0);
      expect(area).toBeCloseTo(1, 2);
      expect(partial).toBeGreaterThan(80);
    });

    test("the portal squeezes the picture into its rim, around its source fitted as cover", async ({ run }) => {
      const error = await run(({ createRig, FX, THREE, Picture, textureOf, portalFormula, awayFrom }, setup) => {
        const rig = createRig(setup);
        const image = Picture.paint(32, 32, (x, y) => [250 - 7 * y, 40, 8 * x]);
        const source = textureOf(image, { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter });
        const look = { center: [0.6, 0.45], radius: 0.4 };
        rig.add(setup.way, new FX.PortalEffect({ ...look, source }));
        const { width, height } = rig.input;
        const longer = Math.max(width, height);
        const cover = (u, v) => image.sample(0.5 + ((u - 0.5) * width) / longer, 0.5 + ((v - 0.5) * height) / longer);
        const exact = portalFormula(rig.input, { ...look, rim: 0.124, source: cover });
        return rig.draw().maxDifference(exact, awayFrom(exact, look.center, 0.4 - 0.124));
      }, setup);
      expect(error).toBeLessThanOrEqual(1);
    });

    test("a barrier has a solid ring, and refracts by its map, repeat, offset and flow", async ({ run }) => {
      const error = await run(({ createRig, FX, THREE, Picture, textureOf, barrierFormula, awayFrom }, setup) => {
        const rig = createRig(setup);
        const wave = (u, v) => [0.5 + 0.45 * Math.sin(2 * Math.PI * v), 0.5 + 0.45 * Math.cos(2 * Math.PI * u)];
        const image = Picture.paint(256, 256, (x, y) => [
          ...wave((x + 0.5) / 256, (y + 0.5) / 256).map((v) => v * 255),
          255,
        ]);
        // Left clamped, as a loaded image is by default.
        const map = textureOf(image, { colorSpace: THREE.NoColorSpace, magFilter: THREE.LinearFilter });
        map.repeat.set(2, 1);
        map.offset.set(0.25, 0);
        const look = { center: [0.4, 0.55], radius: 0.35, ringWidth: 0.2, distortion: 0.6 };
        rig.add(setup.way, new FX.BarrierEffect({ map })).add({ ...look, color: "#4cf" });
        const after13Seconds = (u, v) => wave(2 * u + 0.25, v + 1.3);
        const exact = barrierFormula(rig.input, { ...look, color: [0x44, 0xcc, 0xff], map: after13Seconds });
        return rig.draw(13).maxDifference(exact, awayFrom(exact, look.center, 0.35, 0.28));
      }, setup);
      expect(error).toBeLessThanOrEqual(1);
    });
  });
}
