import { Studio } from "./Studio.js";

/** Each step is some seconds, and what to do as they begin. It ends where it began, so that it loops. */
function script(studio: Studio): [seconds: number, begin: () => void][] {
  const { stage, fx } = studio;
  const shield = studio.addShield();
  const { portal, pause, iris } = fx;
  const hit = (x, y) => shield.hit(studio.nearHero(x, y, 0.6));
  const show = (caption, action) => () => {
    studio.caption = caption;
    action();
  };
  const wound = () => {
    fx.hurt.play({ scale: 1, duration: 0.8 });
    fx.shake.add(0.7);
  };
  const stepThrough = () => {
    stage.scene = stage.worlds.grove;
    portal.close({ duration: 0 });
  };
  const returnHome = () => {
    stage.nextWorld();
    shield.raise({ duration: 0 });
    // The hero then reaches the first frame's pose as the iris finishes opening.
    stage.stroll.time = -1.1;
  };
  portal.radius = 0.47;
  portal.effect.center = [0.58, 0.5];
  pause.sigma = 8;
  pause.addEventListener("change", ({ paused }) => Object.assign(studio, { headline: paused ? "Paused" : "" }));
  Object.assign(iris, { duration: 0.8, hold: 0.2 });
  iris.effect.softness = 0.02;
  return [
    [0.9, show("fx.barriers.add({ target: hero })", () => hit(1, 0.7))],
    [0.7, show("shield.shatter()", () => shield.shatter())],
    [0.8, show("fx.hurt.play(); fx.shake.add()", wound)],
    [
      0.8,
      show("fx.blasts.add({ target: hero })", () =>
        fx.blasts.add({ target: stage.hero, worldRadius: 6, strength: 2, duration: 0.8 }),
      ),
    ],
    [1.1, show("fx.portal.open()", () => portal.open({ duration: 0.9 }))],
    [1.0, show("fx.portal.expand()", () => portal.expand({ duration: 0.7 }).then(stepThrough))],
    [0.9, show("fx.pause.toggle()", () => pause.toggle({ duration: 0.3 }))],
    [0.3, () => pause.toggle({ duration: 0.2 })],
    [0.7, show("fx.glitch.play()", () => fx.glitch.play())],
    [2.1, show("fx.iris.transition(loadLevel)", () => iris.transition(returnHome, { closeOn: stage.hero }))],
  ];
}

/** Yields each frame as a PNG data URL. Promises settle between frames, so long as they are taken one at a time. */
export function* takeTour(width: number, height: number, frameSeconds: number) {
  const studio = new Studio(width, height);
  for (const [seconds, begin] of script(studio)) {
    begin();
    for (let frame = 0; frame < Math.round(seconds / frameSeconds); frame++) yield studio.take(frameSeconds);
  }
}
