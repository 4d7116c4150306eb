import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

for (const way of ["EffectPass", "addTo"]) {
  for (const name of ["iris", "portal"]) {
    test(`a disc covers its target, in the frame that either moves, for every camera: ${name}, ${way}`, async ({
      run,
    }) => {
      const errors = await run(
        ({ rigFor, THREE, discNamed, isDisc }, { way, name }) => {
          const perspective = () => new THREE.PerspectiveCamera(50, 16 / 9, 0.1, 100);
          const orthographic = (near = 0.1) => new THREE.OrthographicCamera(-8, 8, 4.5, -4.5, near, 100);
          const offset = (camera) => {
            camera.setViewOffset(320, 180, 90, 40, 192, 108);
            return camera;
          };
          const cameras = {
            perspective: perspective(),
            zoomed: Object.assign(perspective(), { zoom: 1.7 }),
            offset: offset(perspective()),
            film: Object.assign(perspective(), { filmOffset: 6 }),
            orthographic: orthographic(),
            orthographicZoomedOffset: Object.assign(offset(orthographic()), { zoom: 1.3 }),
          };
          const rig = rigFor(way, { picture: null });
          const { effect, disc } = discNamed(name);
          rig.mount(effect);
          // The expected disc is the one that three itself draws, facing the camera.
          const marker = new THREE.Mesh(new THREE.CircleGeometry(1.2, 96), new THREE.MeshBasicMaterial());
          const target = new THREE.Object3D();
          const [carrier, dolly] = [new THREE.Group().add(target), new THREE.Group()];
          rig.scene.background = new THREE.Color(name === "iris" ? "white" : "black");
          target.position.set(0.5, 0.2, 0);
          Object.assign(disc, { target, worldRadius: 1.2 });

          const measure = (camera, index) => {
            camera.updateProjectionMatrix();
            dolly.add(camera).rotation.set(0.03 * index, -0.04 * index, 0.2);
            camera.position.set(0.3, -0.1 * index, 10);
            carrier.position.set(0.3 * index - 1, 0.4, -index / 2);
            rig.composer.setMainCamera(camera);
            const found = rig.draw().bounds(isDisc);

            target.getWorldPosition(marker.position);
            camera.getWorldQuaternion(marker.quaternion);
            rig.renderer.setClearColor("black");
            rig.renderer.clear();
            rig.renderer.render(marker, camera);
            const drawn = rig.read().bounds(isDisc);
            return ["x", "y", "width", "height"].map((key) => Math.abs(found[key] - drawn[key]));
          };
          return Object.fromEntries(
            Object.entries(cameras).map(([key, camera], index) => [key, measure(camera, index)]),
          );
        },
        { way, name },
      );
      expectAtMost(errors, 1);
    });
  }
}

for (const name of ["iris", "portal", "barrier"]) {
  test(`odd views and odd targets: ${name}`, async ({ run }) => {
    const { round, unseen, followed, removed, behindOrtho } = await run((lab, name) => {
      const { rigFor, THREE, discNamed, isDisc, near } = lab;
      const rig = rigFor("addTo", { picture: null, halfFloat: true });
      rig.scene.background = new THREE.Color(name === "iris" ? "white" : "black");
      const { effect, disc } = discNamed(name);
      rig.mount(effect);
      const find = () => {
        const { x, y, width, height } = rig.draw().bounds(isDisc);
        return [x, y, width, height];
      };

      disc.radius = 0.3;
      const round = [
        [800, 200],
        [200, 800],
      ].map((size) => rig.resize(...size) ?? find());
      rig.resize(160, 90);

      const places = [
        [0.3, 0.2, 4],
        [0, 0, 4],
        [0, 0, 0],
        [1, 0, 0],
        [1, 1, -1e-9],
        [Number.NaN, 0, -4],
        [0, 0, -Infinity],
      ];
      const unseen = places.flatMap((place) =>
        [null, 0.5].map((worldRadius) => {
          // A ball round the camera, or just beside it, is in view.
          if (worldRadius && name !== "portal" && Math.hypot(...place) < 1.2) return 0;
          Object.assign(disc, { target: new THREE.Vector3(...place), worldRadius, radius: 0.2 });
          // An iris whose target is nowhere keeps its screen radius, in the middle, so that the game stays in sight.
          if (name === "iris" && !Number.isFinite(place[0] + place[2])) disc.radius = 0;
          return 160 * 90 - rig.draw().bounds(near([0, 0, 0, 255], 0)).count;
        }),
      );

      // At this distance the view is 2 units high.
      const z = -1 / Math.tan(Math.PI / 6);
      const point = new THREE.Vector3(0, 0, z);
      Object.assign(disc, { target: point, worldRadius: null, radius: 0.2 });
      point.x = 1;
      const followed = find();

      const hero = new THREE.Object3D();
      const ship = new THREE.Group().add(hero);
      rig.scene.add(ship);
      ship.position.set(-1, 0, z);
      disc.target = hero;
      rig.draw();
      hero.removeFromParent();
      const removed = find();

      effect.camera = new THREE.OrthographicCamera(-16 / 9, 16 / 9, 1, -1, -10, 10);
      disc.target = new THREE.Vector3(1, 0, 5);
      if (name === "barrier") effect.occlusion = false;
      return { round, unseen, followed, removed, behindOrtho: find() };
    }, name);
    expectNear(round[0], [400, 100, 120, 120]);
    expectNear(round[1], [100, 400, 120, 120]);
    expectAtMost(unseen, 0);
    expectNear(followed, [125, 45, 36, 36]);
    if (name === "barrier") expect(removed[0]).toBeNaN();
    else expectNear(removed, [35, 45, 36, 36]);
    expectNear(behindOrtho, [125, 45, 36, 36]);
  });
}

test("a spotlight on a target behind the camera leaves by the target's own side", async ({ run }) => {
  const [left, right] = await run(({ createRig, FX, THREE, pictures }) => {
    const rig = createRig({ picture: pictures.flat(255, 255, 255) });
    const target = new THREE.Vector3(1, 0, 4);
    rig.add("ScreenFxPass", new FX.IrisEffect({ target, progress: 0.12, softness: 0 }));
    const picture = rig.draw();
    return [picture.at(0, 45)[0], picture.at(159, 45)[0]];
  });
  expect([left, right]).toEqual([0, 255]);
});

test("a barrier the size of a planet keeps its radius, and is drawn at its size", async ({ run }) => {
  const { radius, width } = await run(({ rigFor, THREE, discNamed, isDisc }) => {
    const camera = new THREE.OrthographicCamera(-3.2e7, 3.2e7, 1.8e7, -1.8e7, 1, 1e9);
    const rig = rigFor("addTo", { picture: null, camera });
    const { effect, disc } = discNamed("barrier");
    Object.assign(disc, { target: new THREE.Vector3(0, 0, -1e8), worldRadius: 6.4e6 });
    rig.mount(effect);
    return { radius: disc.worldRadius, width: rig.draw().bounds(isDisc).width };
  });
  expect({ radius, width }).toEqual({ radius: 6.4e6, width: 32 });
});
