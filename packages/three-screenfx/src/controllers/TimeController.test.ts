import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { advance, FRAME_RATES, largestStep, watch } from "../../testing/clock.js";
import { ScreenFx } from "../index.js";

const smooth = (t: number) => (t <= 0 ? 0 : t >= 1 ? 1 : 3 * t ** 2 - 2 * t ** 3);

describe.each(FRAME_RATES)("at %d frames a second", (rate) => {
  test("a hit-stop stops the game at once, for its real seconds, with no blur and no change event", async () => {
    const fx = new ScreenFx();
    const onChange = vi.fn();
    fx.pause.addEventListener("change", onChange);
    const state = watch(fx.time.hitStop());
    expect(fx.timeScale).toBe(0);
    const scales = await advance(fx, 0.2, rate, () => fx.timeScale);
    expect(scales).toEqual(scales.map((_, frame) => Number((frame + 1) / rate >= 0.08)));
    expect([state.outcome, onChange.mock.calls, fx.pass.active]).toEqual(["finished", [], false]);
  });

  test("slow motion ramps down in 0.15 s, holds 0.3, and ramps up in the last 0.3 s", async () => {
    const fx = new ScreenFx();
    fx.time.slow();
    const scales = await advance(fx, 1.2, rate, () => fx.timeScale);
    const expected = (time: number) => 1 - 0.7 * smooth(time / 0.15) + 0.7 * smooth((time - 0.7) / 0.3);
    expect(scales).toEqual(scales.map((_, frame) => expect.closeTo(expected((frame + 1) / rate), 6)));
  });
});

test("a hit-stop that is shorter than a frame stops that frame", async () => {
  const fx = new ScreenFx();
  fx.time.hitStop(0.001);
  expect(await advance(fx, 0.1, 30, () => fx.timeScale)).toEqual([0, 1, 1]);
});

test("slow motion with no end lasts until its signal aborts, and then ramps out", async () => {
  const fx = new ScreenFx();
  const abort = new AbortController();
  const state = watch(fx.time.slow(0.2, { duration: Infinity, signal: abort.signal }));
  const held = (await advance(fx, 20, 10, () => fx.timeScale)).at(-1);
  abort.abort();
  const scales = await advance(fx, 0.3, 60, () => fx.timeScale);
  expect([held, state.outcome, scales.at(-1), fx.time.running]).toEqual([0.2, "interrupted", 1, false]);
  expect(largestStep([held, ...scales])).toBeLessThan(0.07);
});

test("the time scale is the product of the pause, the standing scale and the slowest command", async () => {
  const fx = new ScreenFx();
  fx.time.scale = 2;
  fx.time.slow(0.25);
  await advance(fx, 0.3);
  const slowed = fx.timeScale;
  fx.pause.pause();
  const paused = fx.timeScale;
  fx.dispose();
  expect([slowed, paused, fx.timeScale]).toEqual([0.5, 0, 2]);
});

const commands = fc.array(
  fc.record({
    frame: fc.nat(60),
    scale: fc.constantFrom(0, 0, 0.1, 0.5, 0.9),
    frames: fc.integer({ min: 2, max: 60 }),
  }),
  { minLength: 1, maxLength: 8 },
);

test.each([3, 20271])("overlapping commands all finish, and the slowest applies (seed %d)", async (seed) => {
  const holds = async (list) => {
    const fx = new ScreenFx();
    const states = [];
    for (let now = 0; now < 125; now++) {
      for (const { frame, scale, frames } of list) {
        if (frame !== now) continue;
        const duration = frames / 60;
        states.push(
          watch(scale ? fx.time.slow(scale, { duration, rampIn: 0, rampOut: 0 }) : fx.time.hitStop(duration)),
        );
      }
      const underWay = list.filter(({ frame, frames }) => frame <= now && now + 1 < frame + frames);
      const [scale] = await advance(fx, 1 / 60, 60, () => fx.timeScale);
      expect(scale).toBe(Math.min(1, ...underWay.map((each) => each.scale)));
    }
    expect(states.map(({ outcome }) => outcome)).toEqual(list.map(() => "finished"));
  };
  await fc.assert(fc.asyncProperty(commands, holds), { seed, numRuns: 30 });
});
