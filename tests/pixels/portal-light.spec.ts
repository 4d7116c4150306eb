import { expectAtMost } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";

const TONE_MAPPED = [
  "addTo",
  "addTo before OutputPass",
  "addTo after OutputPass",
  "toThreePass after OutputPass",
  "setEffects",
] as const;

for (const way of TONE_MAPPED) {
  test(`an HDR source is tone mapped once, as the scene is: ${way}`, async ({ run }) => {
    needsThree(way);
    const { errors, clipped, grey } = await run(({ rigFor, FX, PP, THREE, textureOf, Picture, pictures }, way) => {
      const rig = rigFor(way, { width: 64, height: 64, halfFloat: true });
      rig.renderer.toneMapping = THREE.ACESFilmicToneMapping;
      if (way === "addTo") rig.addEffects(new PP.ToneMappingEffect());
      const portal = new FX.PortalEffect({ center: [0.4, 0.5], rim: 0 });
      rig.mount(portal);
      const light = new Float32Array(64 * 64 * 4).map((_, i) =>
        i % 4 === 3 ? 1 : (((i >> 2) % 64) * (3 - (i % 4))) / 40,
      );
      const sources = [
        new THREE.DataTexture(light, 64, 64, THREE.RGBAFormat, THREE.FloatType),
        new THREE.DataTexture(
          Uint16Array.from(light, THREE.DataUtils.toHalfFloat),
          64,
          64,
          THREE.RGBAFormat,
          THREE.HalfFloatType,
        ),
      ];
      const backdrop = rig.backdrop.material.uniforms.map;
      const home = backdrop.value;
      const inHole = (x, y) => Math.hypot(x - 25, y - 32) < 22;
      let clipped = 0;
      const errors = sources.flatMap((source) =>
        [1, 0.5].map((exposure) => {
          rig.renderer.toneMappingExposure = exposure;
          backdrop.value = home;
          const ours = Object.assign(portal, { source, radius: 0.4 }) && rig.draw();
          clipped += ours.bounds(([red]) => red === 255).count;
          backdrop.value = source;
          portal.radius = 0;
          return ours.maxDifference(rig.draw(), inHole);
        }),
      );
      Object.assign(portal, { source: textureOf(Picture.paint(1, 1, pictures.flat(128, 128, 128))), radius: 0.4 });
      return { errors, clipped, grey: rig.draw().at(25, 32)[0] };
    }, way);
    expectAtMost(errors, 1);
    expect(clipped).toBe(0);
    // Before tone mapping, all that the effects draw is tone mapped with the scene.
    if (way === "addTo" || way.includes("after")) expect(grey).toBe(128);
  });
}

for (const first of ["draw", "warmUp"]) {
  test(`with shadows updated by hand, both worlds have them, and a live one's are fresh: ${first}`, async ({ run }) => {
    const { errors, moved, frozen, main } = await run(async ({ rigFor, FX, THREE, sceneOf }, first) => {
      const furnish = (scene) => {
        const mesh = (size) => new THREE.Mesh(new THREE.PlaneGeometry(size, size), new THREE.MeshLambertMaterial());
        const wall = Object.assign(mesh(20), { receiveShadow: true }).translateZ(-6);
        const caster = Object.assign(mesh(2), { castShadow: true }).translateZ(-4);
        caster.material.side = THREE.DoubleSide;
        const sun = Object.assign(new THREE.DirectionalLight("white", 2), { castShadow: true });
        sun.position.set(3, 2, 4);
        sun.shadow.mapSize.setScalar(128);
        sun.shadow.camera.left = -10;
        sun.shadow.camera.right = 10;
        scene.add(wall, caster, sun);
        return { scene, caster, sun };
      };
      const [rig, plain] = [0, 1].map(() => rigFor("addTo", { width: 64, height: 64, picture: null }));
      const reference = furnish(plain.scene);
      plain.renderer.shadowMap.enabled = true;
      const expected = plain.draw();
      reference.caster.position.x = 1;
      const expectedLater = plain.draw();

      Object.assign(rig.renderer.shadowMap, { enabled: true, autoUpdate: false, needsUpdate: true });
      const [home, other] = [rig.scene, sceneOf("black")].map(furnish);
      const portal = new FX.PortalEffect({ source: { scene: other.scene } });
      const pass = rig.mount(portal);
      if (first === "warmUp") await pass.warmUp();
      const drawAt = (expansion) => Object.assign(portal, { expansion }) && rig.draw();
      const errors = [0, 1].map((expansion) => drawAt(expansion).maxDifference(expected));
      other.caster.position.x = 1;
      rig.renderer.shadowMap.needsUpdate = true;
      errors.push(drawAt(1).maxDifference(expectedLater));

      // A light's own flags freeze its shadow, and the main scene's stays frozen too.
      other.sun.shadow.autoUpdate = false;
      other.caster.position.x = 0;
      home.caster.castShadow = false;
      const frozen = drawAt(1).shareDiffering(expected, 20);
      other.sun.shadow.needsUpdate = true;
      errors.push(drawAt(1).maxDifference(expected));
      return {
        errors,
        frozen,
        moved: expectedLater.shareDiffering(expected, 20),
        main: drawAt(0).maxDifference(expected),
      };
    }, first);
    expect(Math.min(moved, frozen)).toBeGreaterThan(0.02);
    expectAtMost({ errors, main }, 1);
  });
}

test("a live scene leaves a request for shadows to the passes after it", async ({ run }) => {
  const needsUpdate = await run(({ rigFor, FX, THREE, sceneOf }) => {
    const rig = rigFor("addTo", { width: 16, height: 16 });
    const sun = Object.assign(new THREE.DirectionalLight(), { castShadow: true });
    Object.assign(rig.renderer.shadowMap, { enabled: true, autoUpdate: false, needsUpdate: true });
    rig.mount(new FX.PortalEffect({ expansion: 1, source: { scene: sceneOf("black", sun) } }));
    rig.draw();
    return rig.renderer.shadowMap.needsUpdate;
  });
  expect(needsUpdate).toBe(true);
});
