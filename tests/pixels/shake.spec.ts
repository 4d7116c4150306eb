import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";

test("an offset and a zoom move the picture as their formula says, and ease off only near an edge", async ({ run }) => {
  const errors = await run(({ rigFor, Picture, FX }) =>
    ["canvas", "EffectPass"].flatMap((way) => {
      const rig = rigFor(way, { halfFloat: true });
      const [shake] = rig.mount(new FX.ShakeEffect()).effects;
      const pinned = (from: number, shift: number) => {
        const room = (shift > 0 ? 1 - from : from) / (5 * Math.abs(shift));
        return from + shift * (room < 1 ? room * (2 - room) : 1);
      };
      return [
        [0.05, -0.03, 0],
        [0, 0, 0.1],
        [-0.1, 0.1, -0.2],
      ].map(([right, up, zoom]) => {
        Object.assign(shake, { offset: [right, up], zoom });
        const source = (at, move) => pinned(at, (at - 0.5 - move) / (1 + zoom) + 0.5 - at);
        const expected = Picture.shade(160, 90, (u, v) => rig.input.sample(source(u, (right * 9) / 16), source(v, up)));
        return rig.draw().maxDifference(expected);
      });
    }),
  );
  expectAtMost(errors, 1);
});

test("it moves by trauma squared, 15 times a second, and never zooms", async ({ run }) => {
  const { moves, halved, gaps, turns } = await run(({ rigFor, FX }) => {
    const MARKS = [70, 130];
    const glow = (x, y) => 255 * Math.max(...MARKS.map((mark) => 1 - Math.hypot(x - mark, y - 100) / 6), 0);
    const rig = rigFor("canvas", { width: 200, height: 200, picture: (x, y) => Array(3).fill(glow(x, y)) });
    const [shake] = rig.mount(new FX.ShakeEffect()).effects;
    const marksAt = (time, trauma) => {
      Object.assign(shake, { time, trauma });
      const picture = rig.draw();
      const sums = MARKS.map(() => [0, 0, 0]);
      for (let y = 70; y < 130; y++) {
        for (let x = 40; x < 160; x++) {
          const weight = picture.data[4 * (y * 200 + x)];
          for (const [index, value] of [x, y, 1].entries()) sums[Number(x >= 100)][index] += weight * value;
        }
      }
      const [[x0, y0], [x1, y1]] = sums.map(([x, y, weight]) => [x / weight, y / weight]);
      return { x: (x0 + x1) / 2 - 100, y: (y0 + y1) / 2 - 100, gap: Math.hypot(x1 - x0, y1 - y0) };
    };
    const path = Array.from({ length: 90 }, (_, frame) => marksAt(frame / 90, 1));
    const weaker = marksAt(0, Math.SQRT1_2);
    return {
      moves: path.map(({ x, y }) => Math.hypot(x, y) / 200),
      halved: [weaker.x - path[0].x / 2, weaker.y - path[0].y / 2],
      gaps: path.map(({ gap }) => Math.abs(gap - 60)),
      turns: path.filter(({ x }, frame) => x > 0 && path[frame - 1]?.x <= 0).length,
    };
  });
  expectAtMost(moves, 0.07);
  expect(Math.max(...moves)).toBeGreaterThan(0.06);
  expectNear(halved, [0, 0], 0.05);
  expectAtMost(gaps, 0.1);
  expectNear([turns], [15], 2);
});

for (const [width, height] of [
  [84, 24],
  [48, 48],
  [24, 84],
]) {
  test(`at its hardest it shows no border, smear or mirror image: ${width}x${height}`, async ({ run }) => {
    const { leastStep, moved } = await run(
      ({ rigFor, FX }, { width, height }) => {
        // Red and green tell where each pixel was read from.
        const picture = (x, y) => [(255 * x) / (width - 1), (255 * y) / (height - 1), 0];
        const rig = rigFor("canvas", { width, height, picture });
        const [shake] = rig.mount(new FX.ShakeEffect({ trauma: 1, offset: [0.1, -0.1], roll: 0.1 })).effects;
        const frames = Array.from({ length: 12 }, () => rig.draw(1 / 47));
        const stepsOf = (frame) => [
          ...Array.from({ length: width - 3 }, (_, x) => x).flatMap((x) =>
            [0, height - 1].map((y) => ((frame.at(x + 3, y)[0] - frame.at(x, y)[0]) * width) / 765),
          ),
          ...Array.from({ length: height - 3 }, (_, y) => y).flatMap((y) =>
            [0, width - 1].map((x) => ((frame.at(x, y + 3)[1] - frame.at(x, y)[1]) * height) / 765),
          ),
        ];
        shake.dispose();
        return { leastStep: Math.min(...frames.flatMap(stepsOf)), moved: frames[0].maxDifference(rig.input) };
      },
      { width, height },
    );
    // In pixels of the scene for each one shown. A smear would be 0, and a mirror image less.
    expect(leastStep).toBeGreaterThan(0.4);
    expect(moved).toBeGreaterThan(10);
  });
}

test("a whole hit is one full-size draw, leaves the camera alone, and the picture comes home exactly", async ({
  run,
}) => {
  const seen = await run(async ({ rigFor, pictures, FX }) => {
    const rig = rigFor("canvas", { picture: pictures.harsh });
    const fx = new FX.ScreenFx(rig.camera, { reducedMotion: false });
    rig.mount(fx.pass);
    const frame = () => fx.update(1 / 30) && rig.draw(fx.timeScale / 30);
    for (const hit of [fx.shake.add, fx.shake.kick, fx.shake.punch, fx.flash.play, fx.hurt.play]) hit();
    fx.rush.play({ blur: 0 });
    fx.blasts.add();
    const change = frame().maxDifference(rig.input);
    const draws = rig.fullSizeDraws;
    for (let count = 0; count < 16; count++) frame();
    const camera = [...rig.camera.position, ...rig.camera.quaternion];
    return { shows: change > 100, draws, camera, after: rig.draw().maxDifference(rig.input), active: fx.pass.active };
  });
  expect(seen).toEqual({ shows: true, draws: 1, camera: [0, 0, 0, 0, 0, 0, 1], after: 0, active: false });
});
