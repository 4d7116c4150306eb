import type { ScreenFx } from "three-screenfx";
import type { Level } from "./Level";

/** What the player sees of each event in a fight. Each has effects of its own, so that it is known at a glance. */
export function addFeedback(fx: ScreenFx, level: Level): void {
  level.addEventListener("sentryDestroyed", ({ at }) => {
    fx.blasts.add({ target: at, worldRadius: 3.5 });
  });

  level.addEventListener("shieldBroken", () => {
    fx.glitch.play({ duration: 0.4 });
  });
}
