// The smallest plays that get past a budget which lacks one of its rules. Most were cut down from random plays.
import { expect, test } from "../support/fixtures.js";

/** How each one is recorded, if not for 1.35 s at 60 frames a second. */
const RUNS = {
  "a softened glitch brings in no ghost image, which an invert would make plain": { rate: 144 },
  "a glitch leaves room for the inverts before it to have fallen through grey": {},
  "a ripple leaves room for a hit that is still out": {},
  "a hit that is held at its peak overlaps the next": {},
  "a glitch that joins two overlapping hits needs more room": { rate: 144, onDemand: true },
  "an invert that rises through grey counts twice": {},
  "a blinking iris leaves room for an invert to fall through grey": { rate: 30 },
  "a cross-fade that has to wait keeps its frozen frame": {},
  "hits that are drawn apart count apart, though no update came between": { onDemand: true },
  "a pointer passes over a place twice a second at most": { seconds: 2.4 },
  "a strong shake is held down over a barrier's ring": {},
  "a strong shake is held down during a heavy kick": {},
  "a wipe that is repeated counts the turns of earlier inverts": { rate: 30 },
  "a strong blast counts for more": { rate: 144 },
  "a large barrier that is raised again and again waits": {},
  "a shield that only begins to shatter, again and again, waits": {},
  "small shields that rise side by side are charged": {},
  "hits on small shields side by side are softened": {},
  "small blasts side by side are softened": {},
};

for (const [name, options] of Object.entries(RUNS)) {
  test(name, async ({ run }) => {
    const { general, red } = await run(
      ({ createRecorder, randomPlay, THREE }, { name, options }) => {
        const { fx, point, measure } = createRecorder("colour blocks");
        const { invert, glitch, barriers, blasts } = fx;
        const easing = (t) => Math.sin(t * 12.5 * Math.PI) ** 2;
        const at = (commands) => (frame) => commands[frame]?.();
        const both = () => [invert.play(), glitch.play()];
        const negate = () => Object.assign(invert.effect, { amount: 1 - invert.effect.amount });
        const only = (options) => barriers.barriers[0] ?? barriers.add(options);
        const places = [-2, 0, 2].flatMap((x) => [-2, 0, 2].map((y) => new THREE.Vector3(x, y, -9)));
        const crowd = () =>
          places.map((target, index) => barriers.barriers[index] ?? barriers.add({ target, worldRadius: 1, cells: 6 }));
        const shield = { target: new THREE.Vector3(0, -0.4, -2), worldRadius: 0.7, cells: 12, distortion: 0 };
        const disc = { radius: 0.6, distortion: 0 };

        const onFrame = {
          "a softened glitch brings in no ghost image, which an invert would make plain": (frame) => [
            only(disc),
            [25, 49, 78, 103, 119, 146].includes(frame) && both(),
          ],
          "a glitch leaves room for the inverts before it to have fallen through grey": at({
            0: () => Object.assign(glitch.effect, { time: 0.1 }),
            4: invert.play,
            30: invert.play,
            62: () => [invert.play(), glitch.play({ duration: 0.2, scale: 0.5 })],
          }),
          "a ripple leaves room for a hit that is still out": at({
            0: () => only(disc).hit([0.519, 0.5]),
            7: invert.play,
            12: () => only(disc).hit([0.572, 0.5]),
            15: invert.play,
          }),
          "a hit that is held at its peak overlaps the next": at({
            0: invert.play,
            25: invert.play,
            29: invert.play,
            31: glitch.play,
          }),
          "a glitch that joins two overlapping hits needs more room": at({
            0: () => only({ radius: 0.2, distortion: 0 }),
            33: invert.play,
            43: () => [both(), fx.flash.play({ easing: (t) => t ** 4, color: "black", scale: 0.3 })],
            74: glitch.stop,
          }),
          "an invert that rises through grey counts twice": at({
            0: () => invert.play({ scale: 0.5 }),
            11: () => invert.play({ duration: 0.2, curve: [0, 1, 0] }),
            58: () => invert.play({ duration: 0.2, easing, scale: 0.5 }),
          }),
          "a blinking iris leaves room for an invert to fall through grey": at({
            0: invert.play,
            2: () => fx.iris.close({ easing }),
            5: invert.play,
          }),
          "a cross-fade that has to wait keeps its frozen frame": at({
            0: () => fx.portal.open({ duration: 1, easing: (t) => 1 - Math.cos(t * 9 * Math.PI) * (1 - t) }),
            20: () => fx.crossFade.transition(negate, { duration: 0.03 }),
          }),
          "hits that are drawn apart count apart, though no update came between": at({
            0: () => only(disc),
            1: () => only(disc).hit([0.63, 0.5]),
            4: invert.play,
            6: () => only(disc).hit([0.378, 0.5]),
            48: () => fx.fade.close({ duration: 0.1, color: "white" }),
          }),
          "a pointer passes over a place twice a second at most": randomPlay({ fx, point }, 358, 60),
          "a strong shake is held down over a barrier's ring": at({ 0: () => only(disc), 1: () => fx.shake.add(1) }),
          "a strong shake is held down during a heavy kick": at({
            8: () => [fx.shake.kick([0.088, -0.086], { duration: 1 }), fx.shake.add(0.8)],
            14: () => fx.shake.add(),
          }),
          "a wipe that is repeated counts the turns of earlier inverts": at({
            2: invert.play,
            10: invert.play,
            21: () => fx.wipe.transition(() => {}, { duration: 0.5, easing, pattern: "blinds" }),
          }),
          "a strong blast counts for more": at({
            0: () => blasts.add({ center: [0.642, 0.592], radius: 1, strength: 4 }),
            43: () => blasts.add({ center: [0.949, 0.267], radius: 1, strength: 4 }),
          }),
          "a large barrier that is raised again and again waits": (frame) =>
            frame % 10 || only(disc).raise({ duration: 0.1 }),
          "a shield that only begins to shatter, again and again, waits": at({
            0: () => only(shield).shatter(),
            10: () => only(shield).raise({ easing, duration: 1 }),
          }),
          "small shields that rise side by side are charged": at({
            0: () => crowd().map((each) => each.raise()),
            20: () => fx.iris.close({ duration: 1, easing }),
          }),
          "hits on small shields side by side are softened": (frame) =>
            frame % 6 || crowd().map((each) => each.hit([0.5, 0.5])),
          "small blasts side by side are softened": (frame) =>
            frame % 10 || places.map((target) => blasts.add({ target, worldRadius: 1.1, duration: 0.15, strength: 4 })),
        }[name];
        return measure(onFrame, { seconds: 1.35, ...options });
      },
      { name, options },
    );
    expect(Math.max(general, red)).toBeLessThanOrEqual(3);
    expect(Math.max(general, red)).toBeGreaterThan(0);
  });
}
