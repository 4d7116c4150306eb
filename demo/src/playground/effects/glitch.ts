import type { Description } from "../Description";
import { PictureChoice } from "../settings/Choice";
import { number, seconds } from "../settings/fields";
import type { Stage } from "../stage/Stage";
import { curvePlayer, share } from "./common";

export function glitch({ fx }: Stage): Description {
  const { section, commands } = curvePlayer(fx.glitch, "fx.glitch");
  const fields = {
    weight: share,
    displacement: share,
    flip: number(0, 0.5),
    bleed: share,
    glow: number(0, 16, 0.01),
    noise: share,
    rate: number(0, 12, 0.1),
    seed: number(0, 999, 1),
    time: seconds,
    map: new PictureChoice({ "built in": { value: null } }),
  };
  return {
    title: "Glitch",
    summary: "A broken video signal: bands tear sideways, slabs flip, colours bleed and static creeps in.",
    hint: "A rate above 4 can flash more than three times a second.",
    flashes: true,
    sections: [{ title: "ScreenGlitchEffect", owner: fx.glitch.effect, code: "fx.glitch.effect", fields }, section],
    opening: "weight=1&bleed=0.8&glow=0.1&rate=3&split=0.3",
    commands,
  };
}
