import type { Description } from "../Description";
import { drawing } from "../parts/drawings";
import { dragging, placementHints, placementReasons } from "../parts/placement";
import { controllerSection, lookSection } from "../parts/sections";
import { transitionCommands } from "../parts/transition";
import { PictureChoice } from "../settings/Choice";
import type { Stage } from "../stage/Stage";

export function describe(stage: Stage): Description {
  const { iris } = stage.fx;
  const { effect } = iris;
  const shape = new PictureChoice({
    circle: { value: null },
    star: drawing(stage, "star"),
    keyhole: drawing(stage, "keyhole"),
  });
  return {
    title: "Iris",
    summary: "Closes on the hero, hides the loading and opens on the next level. Held open, it is a follow spotlight.",
    hint: "Drag on the picture to move the opening.",
    sections: [
      lookSection("fx.iris.effect", effect, {
        hints: { ...placementHints(stage), softness: { end: 0.5 }, shape },
        preview: ["progress", "radius", "worldRadius"],
        unused: placementReasons(effect),
      }),
      controllerSection("fx.iris", iris),
    ],
    opening: "progress=1&radius=0.56&softness=0&target=hero&shape=star&color=1a1233&split=0.18",
    shows: () => effect.active && (effect.progress < 1 || effect.placement.hasArea),
    commands: {
      ...transitionCommands(stage, "fx.iris", iris),
      "follow()": {
        code: "fx.iris.follow(hero, { radius: 0.3 });",
        run: () => iris.follow(stage.hero, { radius: 0.3 }),
      },
    },
    onDrag: dragging(effect),
  };
}
