import type { Description } from "../Description";
import { playerCommands, playerSection } from "../parts/curvePlayer";
import { lookSection, SEED } from "../parts/sections";
import { strengthSection } from "../parts/strengthSection";
import { seconds } from "../settings/fields";
import type { Stage } from "../stage/Stage";

export function describe({ fx: { glitch, strength } }: Stage): Description {
  const hints = { time: seconds, rate: { end: 12 }, seed: SEED };
  return {
    title: "Glitch",
    summary: "A broken video signal: bands tear sideways, slabs flip, colours bleed and static creeps in.",
    hint: "A rate above 4 can flash more than three times a second.",
    flashes: true,
    sections: [
      lookSection("fx.glitch.effect", glitch.effect, { hints, preview: ["weight", "time"] }),
      playerSection("fx.glitch", glitch),
      strengthSection(strength, "flashes"),
    ],
    opening: "weight=1&bleed=0.8&glow=0.1&rate=3&split=0.3",
    shows: () => glitch.effect.active,
    commands: playerCommands("fx.glitch", glitch),
  };
}
