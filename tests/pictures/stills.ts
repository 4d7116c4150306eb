import transitions from "gl-transitions";
import { Studio } from "./Studio.js";

/** Sets a fresh studio up for one view. */
type Panel = (studio: Studio) => void;

const PATTERNS = ["linear", "clock", "blinds", "diamonds", "dissolve", "bars"] as const;

function crossFade(name: string | null): Panel {
  return (studio) => {
    const { effect } = studio.fx.crossFade;
    effect.style = transitions.find((style) => style.name === name) ?? null;
    effect.freeze();
    studio.take(0);
    studio.stage.nextWorld();
    effect.progress = 0.5;
  };
}

/** Each picture is one view, or several side by side. */
export const stills: Record<string, Panel | Panel[]> = {
  blur(studio) {
    studio.fx.pause.effect.sigma = 9;
    studio.headline = "Paused";
  },
  barrier(studio) {
    studio.stage.nextWorld();
    studio.stage.camera.lookAt(0, 1.2, 2.4);
    studio.zoom(1.9);
    studio.addShield().hit(studio.nearHero(1.1, 0.8, 0.7));
    studio.fx.barriers.time = 0.12;
  },
  blast(studio) {
    studio.fx.blasts.add({ target: studio.stage.hero, worldRadius: 4, strength: 2, elapsed: 0.17 });
  },
  portal({ fx }) {
    fx.portal.effect.radius = 0.47;
  },
  invert({ stage, fx }) {
    fx.invert.effect.amount = 1;
    stage.split = 0.5;
  },
  glitch({ fx }) {
    Object.assign(fx.glitch.effect, { weight: 1, displacement: 0.08, bleed: 0.8, glow: 0.1 });
  },
  hurt(studio) {
    studio.stage.nextWorld();
    Object.assign(studio.fx.hurt.effect, { amount: 1.6, from: studio.nearHero(9, 0, 0) });
  },
  shake(studio) {
    const { effect } = studio.fx.shake;
    Object.assign(effect, { trauma: 1, time: 0 });
    studio.take(0);
    effect.time += 1 / 36;
    studio.context.globalAlpha = 0.4;
  },
  flash: [0.8, 0.35, 0].map((progress) => ({ fx }) => {
    fx.flash.effect.progress = progress;
  }),
  rush({ stage, fx }) {
    Object.assign(fx.rush.effect, { blur: 0.25, fringe: 0.025, target: stage.hero });
  },
  grade: [{}, { saturation: 0 }, { saturation: 0.2, brightness: 1.25, tint: "#ffd9a0" }].map((grade) => ({ fx }) => {
    Object.assign(fx.grade.effect, grade);
  }),
  iris({ stage, fx }) {
    stage.camera.lookAt(stage.hero);
    Object.assign(fx.iris.effect, { progress: 1, target: stage.hero, radius: 0.34, softness: 0.012 });
  },
  fade: [0, 0.4, 0.8].map((progress) => ({ fx }) => {
    fx.fade.effect.progress = progress;
  }),
  wipe: PATTERNS.map((pattern) => (studio) => {
    Object.assign(studio.fx.wipe.effect, { pattern, progress: 0.4 });
    studio.caption = pattern;
  }),
  "cross-fade": [crossFade(null), crossFade("cube")],
};

/** Pixels between two panels. */
const GAP = 6;

const MOST_COLUMNS = 3;

/** Returns a PNG data URL. Two rows of panels are half as tall, and a single row keeps the whole height. */
export function takeStill(name: string, width: number, height: number) {
  const panels = [stills[name]].flat();
  const columns = Math.min(panels.length, MOST_COLUMNS);
  const rows = Math.ceil(panels.length / columns);
  const [across, down] = [Math.ceil((width + GAP) / columns), Math.ceil((height + GAP) / rows)];
  const sheet = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  for (const [index, setUp] of panels.entries()) {
    const studio = new Studio(across - GAP, down - GAP);
    setUp(studio);
    studio.take(0);
    sheet.drawImage(studio.context.canvas, (index % columns) * across, Math.floor(index / columns) * down);
    // A page may hold only a few contexts.
    studio.stage.renderer.forceContextLoss();
  }
  return sheet.canvas.toDataURL();
}
