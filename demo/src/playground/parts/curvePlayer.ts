import type { CurvePlayer } from "three-screenfx";
import type { Command } from "../Description";
import { Choice } from "../settings/Choice";
import type { Section } from "../settings/Section";
import { controllerSection } from "./sections";

export function playerSection<Driven extends object>(path: string, player: CurvePlayer<Driven>): Section {
  const curve = new Choice({
    default: { value: player.curve },
    swell: { value: [0, 0.7, 1, 0.7, 0] },
    "two beats": { value: [0, 1, 0, 0.6, 0] },
    fade: { value: [1, 0] },
  });
  // The last two describe the effect to the flash budget, and are not a matter of taste.
  const hints = { curve, scale: { start: 0, end: 1 }, flashThreshold: null, flicker: null };
  return controllerSection(path, player, { hints });
}

export const playerCommands = (path: string, player: Pick<CurvePlayer, "play" | "stop">): Record<string, Command> => ({
  "play()": { code: `${path}.play();`, fromRest: true, run: () => player.play() },
  "stop()": { code: `${path}.stop();`, run: () => player.stop() },
});
