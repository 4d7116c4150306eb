import { expect, test as labTest } from "../support/fixtures.js";
import type { createRecorder } from "./record.js";

const PICTURES = ["colour blocks", "black and white checks", "red and black bars", "red and green rows"];

type Recorder = ReturnType<typeof createRecorder>;

const test = labTest.extend<{
  record: <Result>(picture: string, body: (recorder: Recorder) => Result) => Promise<Result>;
}>({
  /** `await record(picture, (recorder) => counts)` runs in the page. See `record.ts`. */
  record: ({ hold }, use) =>
    use(async (picture, body) => (await hold((lab, picture) => lab.createRecorder(picture), picture)).evaluate(body)),
});

/** Something has to flash at all, or the effect was not on screen. */
function expectSafe(counts) {
  const most = Math.max(counts.general, counts.red);
  expect(most, JSON.stringify(counts)).toBeLessThanOrEqual(3);
  expect(most).toBeGreaterThan(0);
}

test("with the limit off, a strobing invert fails both thresholds", async ({ record }) => {
  const counts = await record("colour blocks", ({ fx, measure }) => {
    fx.invert.limitFlashes = false;
    fx.invert.play({ curve: (t) => Math.floor(t * 60 + 0.1) % 2, duration: 3 });
    return measure(() => {});
  });
  expect(counts).toEqual({ general: 10, red: 10 });
});

test("a glitch at five times its rate fails", async ({ record }) => {
  const { general } = await record("black and white checks", ({ fx, measure }) =>
    measure(() => Object.assign(fx.glitch.effect, { weight: 1, rate: 20 })),
  );
  expect(general).toBeGreaterThan(3);
});

test("invert, triggered at every cadence from each frame to twice a second", async ({ record }) => {
  const counts = await record("colour blocks", ({ fx, measureWorst }) =>
    measureWorst(
      Array.from({ length: 30 }, (_, index) => index + 1),
      () => fx.invert.play(),
    ),
  );
  expectSafe(counts);
});

test("invert, triggered as each flash ends, at 144 frames a second", async ({ record }) => {
  const counts = await record("colour blocks", ({ fx, measureWorst }) =>
    measureWorst([1, 36, 42, 43, 44], () => fx.invert.play(), { rate: 144 }),
  );
  expectSafe(counts);
});

for (const picture of PICTURES) {
  test.describe(`on ${picture}`, () => {
    test("glitch, held at full weight", async ({ record }) => {
      const counts = await record(picture, ({ fx, measure }) => {
        fx.glitch.effect.weight = 1;
        return measure(() => {}, { rate: 30, seconds: 10 });
      });
      expectSafe(counts);
    });

    test("glitch, triggered again and again", async ({ record }) => {
      expectSafe(await record(picture, ({ fx, measureWorst }) => measureWorst([1, 8, 18, 30], () => fx.glitch.play())));
    });

    test("glitch and invert, triggered together", async ({ record }) => {
      const counts = await record(picture, ({ fx, measureWorst }) =>
        measureWorst([1, 14, 18, 30], () => [fx.glitch.play(), fx.invert.play()]),
      );
      expectSafe(counts);
    });

    test("invert, triggered over a held glitch", async ({ record }) => {
      const counts = await record(picture, ({ fx, measureWorst }) => {
        fx.glitch.effect.weight = 1;
        return measureWorst([1, 14, 18, 30], () => fx.invert.play());
      });
      expectSafe(counts);
    });
  });
}

for (const picture of PICTURES.slice(0, 3)) {
  test.describe(`spammed on ${picture}`, () => {
    test("pause", async ({ record }) => {
      expectSafe(await record(picture, ({ fx, measureWorst }) => measureWorst([1, 4, 8], () => fx.pause.toggle())));
    });

    test("the iris", async ({ record }) => {
      const counts = await record(picture, ({ fx, measureWorst }) =>
        measureWorst([3, 7, 40], (count) => fx.iris[count % 2 ? "open" : "close"]({ duration: 0.05 })),
      );
      expectSafe(counts);
    });

    test("the portal", async ({ record }) => {
      const counts = await record(picture, ({ fx, measureWorst }) =>
        measureWorst([1, 6, 15, 30], (count) => fx.portal[count % 2 ? "close" : "open"]()),
      );
      expectSafe(counts);
    });

    test("hits on a barrier that fills the view", async ({ record }) => {
      const counts = await record(picture, ({ fx, measureWorst }) => {
        const barrier = fx.barriers.add({ radius: 0.6 });
        return measureWorst([1, 8, 20], () => barrier.hit([0.4, 0.5]));
      });
      expectSafe(counts);
    });
  });
}
