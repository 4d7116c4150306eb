import { expectAtMost, expectNear } from "../support/checks.js";
import { expect, test } from "../support/fixtures.js";
import { needsThree } from "../support/three.js";
import { MAIN_WAYS } from "../support/ways.js";

const PATTERNS = ["linear", "clock", "blinds", "diamonds", "dissolve", "bars"] as const;

for (const way of MAIN_WAYS) {
  test(`a fade mixes displayed values evenly, and ends on its colour: ${way}`, async ({ run }) => {
    needsThree(way);
    const { middle, ends } = await run(({ rigFor, mixPictures, pictures, Picture, FX }, way) => {
      const rig = rigFor(way, { width: 64, height: 36 });
      const [fade] = rig.mount(new FX.FadeEffect()).effects;
      const errorsAt = (progress: number) =>
        [pictures.flat(0, 0, 0), pictures.flat(255, 255, 255), pictures.flat(32, 64, 128)].map((paint) => {
          Object.assign(fade, { progress, color: `rgb(${paint()})` });
          return rig.draw().maxDifference(mixPictures(rig.input, Picture.paint(64, 36, paint), () => progress));
        });
      return { middle: [0.1, 0.5, 0.9].map(errorsAt), ends: [1e-6, 1].map(errorsAt) };
    }, way);
    expectAtMost(middle, 2);
    expectAtMost(ends, 0);
  });
}

for (const color of [0, 255]) {
  test(`late in a fade to ${color}, a slope stays a slope and does not turn to bands`, async ({ run }) => {
    const { largestJump, span, black } = await run(({ rigFor, pictures, FX }, color) => {
      // Each column is one level brighter than the last.
      const rig = rigFor("canvas", { width: 160, height: 256, picture: (x) => Array(3).fill(60 + x) });
      const [fade] = rig.mount(new FX.FadeEffect({ progress: 0.95, color: color * 0x010101 })).effects;
      const picture = rig.draw();
      const meanOf = (x) => Array.from({ length: 256 }, (_, y) => picture.at(x, y)[1]).reduce((a, b) => a + b) / 256;
      const means = Array.from({ length: 160 }, (_, x) => meanOf(x));
      const night = rig.show(pictures.flat(0, 0, 0));
      fade.color = 0;
      return {
        largestJump: Math.max(...means.slice(1).map((mean, x) => Math.abs(mean - means[x]))),
        span: means[159] - means[0],
        black: rig.draw().maxDifference(night),
      };
    }, color);
    // Rounding alone would jump by a whole level. Mesa, under the other engines, blends in 8 bits and leaves half.
    expect(largestJump).toBeLessThan(process.env.LAB_BROWSER ? 0.6 : 0.2);
    expectNear([span], [159 * 0.05], 0.6);
    expect(black).toBe(0);
  });
}

for (const [width, height] of [
  [96, 54],
  [41, 97],
]) {
  test(`every pattern is exact at both ends, and only ever covers more: ${width}x${height}`, async ({ run }) => {
    const { ends, backward, halfway } = await run(
      ({ rigFor, textureOf, pictures, Picture, FX }, { width, height, PATTERNS }) => {
        const rig = rigFor("canvas", { width, height, picture: pictures.flat(255, 255, 255) });
        const [wipe] = rig.mount(new FX.WipeEffect()).effects;
        const mask = textureOf(Picture.paint(16, 16, (x, y) => Array(3).fill(8.5 * (x + y))));
        const black = Picture.paint(width, height, pictures.flat(0, 0, 0));
        const seen = { ends: {}, backward: {}, halfway: {} };
        for (const pattern of [...PATTERNS, mask]) {
          for (const look of [{}, { angle: 2, reversed: true, softness: 0 }, { angle: -0.7, softness: 0.5 }]) {
            const name = `${typeof pattern === "string" ? pattern : "mask"} ${JSON.stringify(look)}`;
            Object.assign(wipe, { pattern, angle: 0, reversed: false, softness: 0.03 }, look);
            const frames = [1e-6, 0.25, 0.5, 0.75, 1 - 1e-6, 1].map((progress) => {
              wipe.progress = progress;
              return rig.draw();
            });
            const lightening = (frame, index) =>
              Math.max(...frame.data.map((v, at) => Math.max(v - frames[index].data[at], 0)));
            seen.ends[name] = [rig.input, black, black].map((end, index) => frames.at(-index).maxDifference(end));
            seen.backward[name] = frames.slice(1).map(lightening);
            seen.halfway[name] = Math.abs(frames[2].bounds(([red]) => red < 128).count / (width * height) - 0.5);
          }
        }
        return seen;
      },
      { width, height, PATTERNS },
    );
    expectAtMost(ends, 0);
    expectAtMost(backward, 2);
    expectAtMost(halfway, 0.26);
  });
}

test("hard patterns cover the places that their names promise", async ({ run }) => {
  const errors = await run(({ rigFor, FX }) => {
    const rig = rigFor("canvas", { width: 160, height: 90 });
    const [wipe] = rig.mount(new FX.WipeEffect({ softness: 0, count: 3, progress: 0.3 })).effects;
    // How far inside the cover a place is, in pixels.
    const cases: [object, (x: number, y: number) => number][] = [
      [{ pattern: "linear" }, (x) => 48 - x],
      [{ pattern: "linear", reversed: true }, (x) => x - 112],
      [{ pattern: "linear", angle: Math.PI / 2 }, (_, y) => 27 - y],
      [{ pattern: "bars" }, (_, y) => Math.abs(y - 45) - 31.5],
      [{ pattern: "bars", angle: Math.PI / 2 }, (x) => Math.abs(x - 80) - 56],
      [{ pattern: "blinds" }, (_, y) => 4.5 - Math.abs(((90 - y + 10.5) % 30) - 15)],
      // From twelve o'clock to 18° past three.
      [{ pattern: "clock" }, (x, y) => Math.min(x - 80, (x - 80) * 0.309 + (y - 45) * 0.951)],
    ];
    return cases.map(([look, depth]) => {
      Object.assign(wipe, { angle: 0, reversed: false }, look);
      return rig.draw().bounds((pixel, x, y) => {
        const inside = depth(x + 0.5, y + 0.5);
        return Math.abs(inside) > 1.5 && `${pixel}` !== `${inside > 0 ? [0, 0, 0, 255] : rig.input.at(x, y)}`;
      }).count;
    });
  });
  expectAtMost(errors, 0);
});

for (const colorSpace of ["", "srgb"]) {
  test(`an 8-bit mask gives a soft edge with no steps, at its stored grey: colorSpace "${colorSpace}"`, async ({
    run,
  }) => {
    const row = await run(({ rigFor, textureOf, pictures, Picture, FX, THREE }, colorSpace) => {
      const rig = rigFor("canvas", { width: 1024, height: 4, picture: pictures.flat(255, 255, 255) });
      // Each level is 8 pixels wide.
      const ramp = Picture.paint(1024, 16, (x) => Array(3).fill(64 + (x + 0.5) / 8));
      const pattern = textureOf(ramp, { colorSpace, magFilter: THREE.LinearFilter });
      rig.mount(new FX.WipeEffect({ pattern, progress: 0.5, softness: 0.04 }));
      const picture = rig.draw();
      return Array.from({ length: 1024 }, (_, x) => picture.at(x, 1)[0]);
    }, colorSpace);
    // The edge spans 10 levels, so steps would be as high as 37. An even slope rises by 4.7 at most.
    expect(Math.max(...row.slice(1).map((value, x) => Math.abs(value - row[x])))).toBeLessThan(11);
    expectNear([row.findIndex((value) => value > 127)], [(127.5 - 64) * 8], 4);
  });
}

test("a mask keeps its shape and its hard edges, follows its texture, and is a linear wipe until it loads", async ({
  run,
}) => {
  const seen = await run(({ rigFor, canvasOf, pictures, FX, THREE }) => {
    const rig = rigFor("canvas", { width: 160, height: 90, picture: pictures.flat(255, 255, 255) });
    const pattern = new THREE.Texture();
    rig.mount(new FX.WipeEffect({ pattern, progress: 0.5 }));
    const covered = () => {
      const { width, height, x } = rig.draw().bounds(([red]) => red < 128);
      return [width, height, x];
    };
    const squareOf = (side: number) => {
      pattern.image = canvasOf(64, (context) => {
        context.fillStyle = "white";
        context.fillRect(0, 0, 64, 64);
        context.fillStyle = "black";
        context.fillRect(32 - side / 2, 32 - side / 2, side, side);
      });
      pattern.needsUpdate = true;
      return covered();
    };
    return [covered(), squareOf(16), squareOf(8)];
  });
  expect(seen).toEqual([
    [80, 90, 40],
    [40, 40, 80],
    [20, 20, 80],
  ]);
});

for (const way of ["canvas", "EffectPass", "addTo"]) {
  test(`the letterbox leaves its aspect untouched between crisp bars, at any size: ${way}`, async ({ run }) => {
    const seen = await run(async ({ createGame, pictures }, way) => {
      const game = createGame(way, { width: 239, height: 160, picture: pictures.flat(200, 100, 50) });
      const rows = (picture) => {
        const count = (color) => picture.bounds((pixel) => `${pixel}` === `${color},255`).count / picture.width;
        return [count("200,100,50"), count("0,0,0")];
      };
      const after = async (command) => rows((await game.play(command)).frames.at(-1));
      const seen = [await after(game.fx.letterbox.close({ duration: 0.1 }))];
      for (const [width, height] of [
        [120, 200],
        [300, 100],
        [239, 160],
      ]) {
        game.resize(width, height);
        seen.push(rows(game.draw()));
      }
      seen.push(await after(game.fx.letterbox.close({ aspect: 2, duration: 0.1 })));
      return [...seen, await after(game.fx.letterbox.open({ duration: 0.1 }))];
    }, way);
    // biome-ignore format: rows of picture, and of bars
    expect(seen).toEqual([[100, 60], [50, 150], [100, 0], [100, 60], [120, 40], [160, 0]]);
  });
}

test("over a canvas, a fade, a wipe, a letterbox and a plain cross-fade are each one draw, with no copy", async ({
  run,
}) => {
  const seen = await run(({ createGame }) => {
    const game = createGame();
    const { blitFramebuffer } = game.gl;
    let copies = 0;
    game.gl.blitFramebuffer = (...args) => ++copies && blitFramebuffer(...args);
    const costs = (["fade", "wipe", "letterbox", "crossFade"] as const).map((name) => {
      const { effect } = game.fx[name];
      const idle = effect.progress;
      effect.progress = 0.5;
      game.draw();
      const before = copies;
      game.draw();
      effect.progress = idle;
      return [game.fullSizeDraws, copies - before];
    });
    return { costs, copies };
  });
  // Freezing the frame is the one copy.
  expect(seen).toEqual({ costs: Array(4).fill([1, 0]), copies: 1 });
});

test("a linear wipe draws only what it has reached, and loses none of it at any angle", async ({ run }) => {
  const { errors, areas } = await run(({ rigFor, FX }) => {
    const [canvas, whole] = ["canvas", "EffectPass"].map((way) => rigFor(way, { width: 96, height: 54 }));
    const wipes = [canvas, whole].map(
      (rig) => rig.mount(new FX.WipeEffect({ progress: 0.2, softness: 0.1 })).effects[0],
    );
    const areas = [];
    const errors = Array.from({ length: 16 }, (_, step) => {
      for (const wipe of wipes) wipe.angle = ((step - 8) * Math.PI) / 8;
      const error = canvas.draw().maxDifference(whole.draw());
      areas.push(wipes[0].region.exceeds(0.5));
      return error;
    });
    return { errors, areas };
  });
  expectAtMost(errors, 2);
  expect(areas).not.toContain(true);
});
