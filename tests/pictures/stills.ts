import { Studio } from "./Studio.js";

/** For each picture, what to set on a fresh studio. */
const STILLS: Record<string, (studio: Studio) => void> = {
  blur(studio) {
    studio.fx.pause.effect.sigma = 11;
    studio.headline = "Paused";
  },
  barrier({ stage, fx, shield }) {
    shield.on = true;
    stage.camera.zoom = 2;
    stage.camera.lookAt(0, 1.4, 2.4);
    stage.camera.updateProjectionMatrix();
    shield.barrier.hit(stage.hero.clone().addScalar(0.75));
    fx.barriers.time = 0.12;
  },
  iris({ stage, fx }) {
    Object.assign(fx.iris.effect, { progress: 1, target: stage.hero, radius: 0.4, softness: 0.012 });
  },
  invert({ stage, fx }) {
    fx.invert.effect.amount = 1;
    stage.split = 0.5;
  },
  glitch({ fx }) {
    Object.assign(fx.glitch.effect, { weight: 1, displacement: 0.08, bleed: 0.8, glow: 0.1 });
  },
  portal({ fx }) {
    fx.portal.effect.radius = 0.47;
  },
};

export const names = Object.keys(STILLS);

export function takeStill(name: string, width: number, height: number) {
  const studio = new Studio(width, height);
  studio.shield.on = false;
  studio.shield.update(1);
  STILLS[name](studio);
  studio.shield.update(1);
  return studio.take(0);
}
