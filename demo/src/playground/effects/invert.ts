import type { Description } from "../Description";
import type { Stage } from "../stage/Stage";
import { curvePlayer, share } from "./common";

export function invert({ fx }: Stage): Description {
  const { section, commands } = curvePlayer(fx.invert, "fx.invert");
  return {
    title: "Invert",
    summary: "The negative of the colour on screen, as a flash for a hit or a death. Grey stays grey; red turns cyan.",
    flashes: true,
    sections: [
      { title: "InvertEffect", owner: fx.invert.effect, code: "fx.invert.effect", fields: { amount: share } },
      section,
    ],
    opening: "amount=1&split=0.5",
    commands,
  };
}
