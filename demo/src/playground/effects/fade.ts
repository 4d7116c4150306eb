import type { Description } from "../Description";
import { controllerSection, lookSection, sectionFor } from "../parts/sections";
import { strengthSection } from "../parts/strengthSection";
import { coverSection, transitionCommands } from "../parts/transition";
import type { Stage } from "../stage/Stage";

export function describe(stage: Stage): Description {
  const { fade, flash, strength } = stage.fx;
  return {
    title: "Fade and flash",
    summary: "Mixes the picture evenly to a colour, with no banding, and hides the loading of the next level.",
    hint: "fx.flash is a second fade, which comes at once and dies away.",
    sections: [
      lookSection("fx.fade.effect", fade.effect, { preview: ["progress"] }),
      coverSection("fx.fade", fade),
      sectionFor("fx.flash.effect", flash.effect, { prefix: "flash.", hints: { progress: null } }),
      controllerSection("fx.flash", flash, { prefix: "flash." }),
      strengthSection(strength, "flashes"),
    ],
    opening: "progress=0.7&color=1a1233&split=0.5",
    shows: () => fade.effect.active,
    commands: {
      ...transitionCommands(stage, "fx.fade", fade),
      "flash.play()": { code: "fx.flash.play();", fromRest: true, run: () => flash.play() },
    },
  };
}
