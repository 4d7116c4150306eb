import type { ScreenFx } from "three-screenfx";
import type { Level } from "./Level";

/**
 * What the player sees of each event in a fight. Each has a look of its own, so that it is known at a glance.
 * The commonest, a shot that the barrier stops, has only the barrier's ripple.
 */
export function addFeedback(fx: ScreenFx, level: Level): void {
  level.addEventListener("sentryDestroyed", ({ at }) => {
    fx.blasts.add({ target: at, worldRadius: 3.5, strength: 1.3 });
    fx.shake.add(0.35);
    fx.time.hitStop(0.06);
  });

  level.addEventListener("shieldBroken", () => {
    fx.glitch.play({ scale: 0.4, duration: 0.4 });
  });

  level.addEventListener("heroHit", ({ from }) => {
    fx.hurt.play({ from });
    fx.hurt.level = level.hero.hearts === 1 ? 0.25 : 0;
    fx.shake.add(0.5);
  });
}
