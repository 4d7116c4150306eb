// An address of version 1 has no `v`, and lists only what differed from its page as that opened then. These are those
// pages' settings. People have stored such addresses, so no value here may change.

const VIEW = "scene=garden";
const CONTROLLER = "reducedMotion=auto";
const PLAYER = `curve=default&scale=1&limitFlashes=true&${CONTROLLER}`;

/** Settings that came later, at the values that give the look of that time. */
const FLAT_BARRIER = "glow=0&contact=0&cells=0";
const FLAT_PORTAL = "edgeGlow=0&occlusion=false&oriented=false";

export const VERSION_1_PAGES: Record<string, string | undefined> = {
  blur: `sigma=8&pause.sigma=15&pause.duration=0.125&pause.${CONTROLLER}&${VIEW}&split=0.5`,
  barrier:
    "color=5ff0ff&opacity=1&ringWidth=0.05&distortion=0.11&center=0.5,0.5&radius=0.2&target=hero&worldRadius=1.35" +
    `&map=built+in&flow=0,0.1&time=0&occlusion=true&capacity=64&${FLAT_BARRIER}&${VIEW}&split=0.2`,
  iris:
    "progress=1&softness=0&color=1a1233&shape=star&center=0.5,0.5&radius=0.56&target=hero&worldRadius=0" +
    `&duration=1.5&hold=0.8&${CONTROLLER}&${VIEW}&split=0.18`,
  invert: `amount=1&duration=0.3&${PLAYER}&${VIEW}&split=0.5`,
  glitch:
    "weight=1&displacement=0.15&flip=0.2&bleed=0.8&glow=0.1&noise=0&rate=3&seed=0&time=0&map=built+in" +
    `&duration=0.6&${PLAYER}&${VIEW}&split=0.3`,
  portal:
    "source=grove&rim=0.1&expansion=0&center=0.54,0.5&radius=0.44&target=none&worldRadius=0&tracker.radius=0.44" +
    "&tracker.openDuration=2&tracker.closeDuration=0.6&tracker.expandDuration=1" +
    `&tracker.${CONTROLLER}&${FLAT_PORTAL}&${VIEW}&split=0.18`,
};
