import type { CurvePlayer, IrisEffect, PortalEffect } from "three-screenfx";
import type { Command, Description } from "../Description";
import { Choice, type Option } from "../settings/Choice";
import { type Field, flag, number, optionalSize, point } from "../settings/fields";
import type { Section } from "../settings/Setting";
import type { Stage } from "../stage/Stage";

export const share = number(0, 1);
export const duration = number(0, 5, 0.005);
export const reducedMotion = new Choice({ auto: { value: "auto" }, true: { value: true }, false: { value: false } });

export const worlds = (stage: Stage): Record<string, Option> =>
  Object.fromEntries(
    Object.entries(stage.worlds).map(([name, value]) => [name, { value, code: `{ scene: ${name} }` }]),
  );

export const placement = ({ hero }: Stage): Record<string, Field> => ({
  center: point(0, 1),
  radius: number(0, 1),
  target: new Choice({ none: { value: null }, hero: { value: hero, code: "hero" } }),
  worldRadius: optionalSize(6),
});

/** Dragging takes a disc off its target and moves it. */
export const dragging =
  (effect: IrisEffect | PortalEffect): Description["onDrag"] =>
  (at) => {
    effect.target = null;
    effect.center = at;
  };

/** The controller's section and commands, for `fx.glitch` and `fx.invert`. */
export function curvePlayer<Driven extends object>(
  player: CurvePlayer<Driven>,
  code: string,
): { section: Section; commands: Record<string, Command> } {
  const curve = new Choice({
    default: { value: player.curve },
    swell: { value: [0, 0.7, 1, 0.7, 0] },
    "two beats": { value: [0, 1, 0, 0.6, 0] },
    fade: { value: [1, 0] },
  });
  const fields = { curve, duration, scale: share, limitFlashes: flag, reducedMotion };
  return {
    section: { title: "CurvePlayer", owner: player, code, fields },
    commands: {
      "play()": { code: `await ${code}.play();`, run: () => player.play() },
      "stop()": { code: `${code}.stop();`, run: () => player.stop() },
    },
  };
}
