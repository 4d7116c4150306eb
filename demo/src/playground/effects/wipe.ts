import { WipeEffect } from "three-screenfx";
import type { Description } from "../Description";
import { drawing } from "../parts/drawings";
import { lookSection } from "../parts/sections";
import { coverSection, transitionCommands } from "../parts/transition";
import { optionsFor, PictureChoice } from "../settings/Choice";
import type { Stage } from "../stage/Stage";

const COUNTED: unknown[] = ["blinds", "diamonds", "dissolve"];

export function describe(stage: Stage): Description {
  const { wipe, letterbox } = stage.fx;
  const { effect } = wipe;
  const pattern = new PictureChoice({
    ...optionsFor(WipeEffect.properties.pattern.choices ?? []),
    "grey image": drawing(stage, "rings"),
  });
  return {
    title: "Wipe",
    summary: "Covers the picture in the order that a pattern gives, or that any grey image does: dark parts go first.",
    sections: [
      lookSection("fx.wipe.effect", effect, {
        hints: {
          pattern,
          angle: { start: -3.15, end: 3.15 },
          softness: { end: 0.5 },
          count: { end: 40 },
          aspect: { end: 4 },
        },
        preview: ["progress"],
        unused: {
          count: () => !COUNTED.includes(effect.pattern) && `only for ${COUNTED.join(", ")}`,
          aspect: () => effect.pattern !== "bars" && "only for bars",
        },
      }),
      coverSection("fx.wipe", wipe),
    ],
    opening: "progress=0.38&pattern=diamonds&color=1a1233&softness=0",
    shows: () => effect.active && (effect.progress < 1 || (effect.pattern === "bars" && effect.aspect > 0)),
    commands: {
      ...transitionCommands(stage, "fx.wipe", wipe),
      "letterbox.close()": { code: "fx.letterbox.close();", fromRest: true, run: () => letterbox.close() },
      "letterbox.open()": { code: "fx.letterbox.open();", run: () => letterbox.open() },
    },
  };
}
