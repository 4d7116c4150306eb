import type { Description } from "../Description";
import { playerCommands, playerSection } from "../parts/curvePlayer";
import { lookSection } from "../parts/sections";
import { strengthSection } from "../parts/strengthSection";
import type { Stage } from "../stage/Stage";

export function describe({ fx: { invert, strength } }: Stage): Description {
  return {
    title: "Invert",
    summary: "The negative of the colour on screen, as a flash for a hit or a death. Grey stays grey; red turns cyan.",
    flashes: true,
    sections: [
      lookSection("fx.invert.effect", invert.effect, { preview: ["amount"] }),
      playerSection("fx.invert", invert),
      strengthSection(strength, "flashes"),
    ],
    opening: "amount=1&split=0.5",
    shows: () => invert.effect.active,
    commands: playerCommands("fx.invert", invert),
  };
}
