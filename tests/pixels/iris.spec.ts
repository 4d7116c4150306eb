import type { Vector3 } from "three";
import type { IrisTransition } from "three-screenfx";
import type { Picture } from "../lab/Picture.js";
import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

for (const way of ["EffectPass", "ScreenFxPass"]) {
  test(`on a 32:9 view, wherever the centre, it opens fully and closes with no pinhole: ${way}`, async ({ run }) => {
    const { open, closed } = await run(({ createRig, FX, THREE, Picture, pictures, canvasOf }, way) => {
      const rig = createRig({ width: 161, height: 45, picture: pictures.flat(255, 255, 255) });
      const iris = rig.add(way, new FX.IrisEffect());
      const black = Picture.paint(161, 45, pictures.flat(0, 0, 0));
      const square = new THREE.CanvasTexture(canvasOf(16, (context) => context.fillRect(4, 4, 8, 8)));
      const result = { open: [], closed: [] };
      for (const center of [
        [0.5, 0.5],
        [0, 0],
        [1, 1],
        [-2, 3],
      ]) {
        for (const look of [{ softness: 0 }, { softness: 0.1 }, { softness: 1 }, { softness: 0.1, shape: square }]) {
          const drawAt = (progress) => Object.assign(iris, { center, shape: null, progress }, look) && rig.draw();
          result.open.push(drawAt(1e-6).maxDifference(rig.input));
          result.closed.push(drawAt(1).maxDifference(black), drawAt(1 - 1e-7).maxDifference(black));
        }
      }
      return result;
    }, way);
    expectAtMost({ open, closed }, 0);
  });
}

test("follow keeps a spotlight on a moving target", async ({ run }) => {
  const spots = await run(({ createRig, FX, THREE, pictures, isDisc }) => {
    const rig = createRig({ picture: pictures.flat(255, 255, 255) });
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    const hero = new THREE.Object3D();
    fx.iris.follow(hero, { worldRadius: 0.4, duration: 0 });
    // At this distance the view is 2 units high.
    const z = -1 / Math.tan(Math.PI / 6);
    return [
      [1, 0, z],
      [-2, 0.4, 2 * z],
    ].map((position) => {
      hero.position.set(...position);
      const { x, y, width } = rig.draw().bounds(isDisc);
      return [x, y, width];
    });
  });
  // A ball's outline reaches tan(a + asin(r / d)) - tan(a) from its centre, at an angle a off the view's axis.
  expectNear(spots[0], [125, 45, 48]);
  expectNear(spots[1], [35, 54, 22]);
});

test("a transition closes on one place, loads behind a covered frame, and opens on another", async ({ run }) => {
  const { closing, whileLoading, opening, atEnd } = await run(
    async ({ createRig, FX, THREE, pictures, isDisc, near }) => {
      const rig = createRig({ picture: pictures.flat(255, 255, 255) });
      const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
      const result = {};
      let picture: Picture;
      let done = false;
      const load = () => {
        result.whileLoading = picture.bounds(near([0, 0, 0, 255], 0)).count / (160 * 90);
      };
      const closeOn = new THREE.Vector3(1, 0, -1 / Math.tan(Math.PI / 6));
      fx.iris.transition(load, { closeOn, openOn: [0.25, 0.6] }).then(() => {
        done = true;
      });
      while (!done) {
        fx.update(0.1);
        picture = rig.draw();
        const { count, x, y } = picture.bounds(isDisc);
        if (count > 0 && count < 2000) result["whileLoading" in result ? "opening" : "closing"] = [x, y];
        await new Promise((resolve) => setTimeout(resolve));
      }
      return { ...result, atEnd: picture.maxDifference(rig.input) };
    },
  );
  expectNear(closing, [125, 45]);
  expect(whileLoading).toBe(1);
  expectNear(opening, [40, 54]);
  expect(atEnd).toBe(0);
});

for (const [ground, ink] of [
  ["transparent", "black"],
  ["black", "white"],
  ["white", "black"],
]) {
  test(`a shape is its silhouette, upright, with its holes: ${ink} on ${ground}`, async ({ run }) => {
    const { hard, soft, areas } = await run(
      ({ createRig, FX, THREE, Picture, pictures, canvasOf, toLinear }, { ground, ink }) => {
        const rig = createRig({ width: 160, height: 100, picture: pictures.flat(255, 255, 255) });
        // An L, and a block apart from it. The image's 100 texels span 100 px.
        const canvas = canvasOf(100, (context) => {
          context.fillStyle = ground;
          context.fillRect(0, 0, 100, 100);
          context.fillStyle = ink;
          for (const box of [
            [10, 10, 30, 80],
            [10, 60, 80, 30],
            [70, 10, 20, 20],
          ]) {
            context.fillRect(...box);
          }
        });
        const shape = new THREE.CanvasTexture(canvas);
        const iris = rig.add("ScreenFxPass", new FX.IrisEffect({ shape, progress: 1, radius: 0.5, softness: 0 }));
        const within = (value, from, to) => value >= from && value < to;
        const isInk = (x, y) =>
          (within(x, 40, 70) && within(y, 10, 90)) ||
          (within(x, 40, 120) && within(y, 10, 40)) ||
          (within(x, 100, 120) && within(y, 70, 90));
        const offEdges = (x, y) => [-1, 1].every((i) => [-1, 1].every((j) => isInk(x + i, y + j) === isInk(x, y)));
        const expected = Picture.paint(160, 100, (x, y) => (isInk(x, y) ? [255, 255, 255] : [0, 0, 0]));
        const hard = rig.draw().maxDifference(expected, offEdges);

        iris.softness = 0.03;
        const picture = rig.draw();
        const soft = [33, 39.5, 47].map(
          (x) => (toLinear(picture.at(x, 55)[0]) + toLinear(picture.at(x + 0.5, 55)[0])) / 2,
        );
        iris.radius = 0;
        const areas = [0.01, 0.8, 0.9, 0.95].map((progress) => {
          iris.progress = progress;
          return rig.draw().bounds(([red]) => red > 188).count / (160 * 100);
        });
        return { hard, soft, areas };
      },
      { ground, ink },
    );
    expect(hard).toBe(0);
    expectNear(soft, [0, 0.5, 1], 0.06);
    expect(areas[0]).toBeGreaterThan(0.99);
    // The ink is 43% of a square that spans the opening, whose radius starts at 2.2 corners and the margin.
    const open = 2.2 * Math.hypot(0.8, 0.5) + 4 * 0.03 + 0.01;
    expectNear(
      areas.slice(1),
      [0.2, 0.1, 0.05].map((left) => (0.43 * (2 * open * left) ** 2) / 1.6),
      0.015,
    );
  });
}

test("a shape that reaches into its image's bottom left corner is not turned inside out", async ({ run }) => {
  const reds = await run(({ createRig, FX, THREE, pictures, canvasOf }) => {
    const rig = createRig({ width: 100, height: 100, picture: pictures.flat(255, 255, 255) });
    const shape = new THREE.CanvasTexture(canvasOf(64, (context) => context.fill(new Path2D("M32 0 L70 70 H-6 Z"))));
    rig.add("ScreenFxPass", new FX.IrisEffect({ shape, progress: 1, radius: 0.5, softness: 0 }));
    const picture = rig.draw();
    return [picture.at(50, 30)[0], picture.at(10, 90)[0]];
  });
  expect(reds).toEqual([255, 0]);
});

// At the targets' distance the view is 2 units high, so a unit is 45 pixels. Spots are x, y and width.
// The commands return no promise, which would be awaited with no frame to move it on.
const MOVES: Record<
  string,
  [command: (game: { iris: IrisTransition; hero: Vector3; foe: Vector3 }) => void, end: number[]]
> = {
  "to a radius in the world": [
    ({ iris, hero }) => void iris.follow(hero, { worldRadius: 0.2, duration: 1 }),
    [35, 45, 22],
  ],
  "to another target": [({ iris, foe }) => void iris.follow(foe, { radius: 0.3, duration: 1 }), [125, 45, 54]],
  "to close on a place": [
    ({ iris }) => void iris.transition(() => {}, { closeOn: [0.5, 0.5], duration: 1 }),
    [80, 45, 0],
  ],
};

for (const [move, [command, end]] of Object.entries(MOVES)) {
  test(`a spotlight glides ${move}`, async ({ run, hold }) => {
    const game = await hold(({ createRig, FX, THREE, pictures }) => {
      const rig = createRig({ picture: pictures.flat(255, 255, 255) });
      const iris = new FX.IrisTransition(rig.add("ScreenFxPass", new FX.IrisEffect({ softness: 0 })));
      const [hero, foe] = [-1, 1].map((x) => new THREE.Vector3(x, 0, -1 / Math.tan(Math.PI / 6)));
      iris.follow(hero, { radius: 0.3, duration: 0 });
      return { rig, iris, hero, foe };
    });
    await game.evaluate(command);
    const spots = await run(
      ({ isDisc }, { rig, iris }) =>
        [0, 0.5, 0.25].map((delta) => {
          for (let frame = 0; frame < 10; frame++) iris.update(delta / 10);
          const { x, y, width } = rig.draw().bounds(isDisc);
          return [x, y, width];
        }),
      game,
    );
    for (const [index, share] of [0, 0.5, 0.75].entries()) {
      expectNear(
        spots[index],
        [35, 45, 54].map((start, axis) => start + (end[axis] - start) * share),
      );
    }
  });
}

test("an aborted glide leaves the spotlight on its target", async ({ run }) => {
  const { x, width } = await run(({ createRig, FX, THREE, pictures, isDisc }) => {
    const rig = createRig({ picture: pictures.flat(255, 255, 255) });
    const fx = new FX.ScreenFx(rig.camera).addTo(rig.composer);
    const abort = new AbortController();
    fx.iris.follow(new THREE.Vector3(1, 0, -2), { duration: 0 });
    fx.iris.follow(new THREE.Vector3(0, 0, -2), { signal: abort.signal });
    fx.update(0.1);
    abort.abort();
    return fx.update(0.1) && rig.draw().bounds(isDisc);
  });
  expect(x).toBe(80);
  expect(width).toBeLessThan(90);
});

test("it takes as long to close on a target just in front of the camera's plane as just behind it", async ({ run }) => {
  const [inFront, behind] = await run(({ createRig, FX, THREE, pictures, isDisc }) => {
    const rig = createRig({ picture: pictures.flat(255, 255, 255) });
    const iris = rig.add("ScreenFxPass", new FX.IrisEffect({ progress: 0.1, softness: 0 }));
    return [-1e-3, 1e-3].map((z) => {
      iris.target = new THREE.Vector3(0, -1.6, z);
      return rig.draw().bounds(isDisc).count;
    });
  });
  expect(behind).toBeGreaterThan(1000);
  expect(behind).toBeLessThan(160 * 90 - 1000);
  expect(inFront).toBe(behind);
});
