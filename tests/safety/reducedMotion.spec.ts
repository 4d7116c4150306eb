import { expect, test } from "../support/fixtures.js";

/** Plays each controller on one `ScreenFx`, which outlives changes of the preference, and notes the peaks. */
function measurePeaks({ createRig, FX, pictures }, reducedMotion) {
  const rig = createRig({ width: 16, height: 16, picture: pictures.flat(0, 0, 0) });
  window.fx ??= new FX.ScreenFx();
  const fx = Object.assign(window.fx, { reducedMotion }).addTo(rig.composer);
  const peak = (command, read) => {
    command();
    return Math.max(...Array.from({ length: 60 }, () => fx.update(1 / 30) && read()));
  };
  const peaks = {
    invert: peak(
      () => fx.invert.play(),
      () => rig.draw().at(0, 0)[0],
    ),
    glitch: peak(
      () => fx.glitch.play(),
      () => fx.glitch.effect.weight,
    ),
    portal: peak(
      () => fx.portal.open(),
      () => fx.portal.effect.radius,
    ),
  };
  fx.portal.close({ duration: 0 });
  // Lets the flash budget empty.
  fx.update(2);
  fx.dispose();
  return peaks;
}

const FULL = { invert: 255, glitch: expect.closeTo(1, 1), portal: expect.closeTo(0.267 * 1.1, 3) };
const SOFT = { invert: expect.closeTo(76.5, -0.5), glitch: expect.closeTo(0.3, 1), portal: 0.267 };

test.afterEach(({ labPage }) => labPage.emulateMedia({ reducedMotion: null }));

for (const [setting, ...expected] of [
  ["auto", FULL, SOFT],
  [true, SOFT, SOFT],
  [false, FULL, FULL],
]) {
  test(`reducedMotion: ${setting}, as the player turns prefers-reduced-motion on`, async ({ labPage, run }) => {
    const peaks = [];
    for (const reducedMotion of ["no-preference", "reduce"]) {
      await labPage.emulateMedia({ reducedMotion });
      peaks.push(await run(measurePeaks, setting));
    }
    expect(peaks).toEqual(expected);
  });
}
