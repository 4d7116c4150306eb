import type { Description } from "../Description";
import { previewCommand } from "../parts/previewCommand";
import { controllerSection, lookSection } from "../parts/sections";
import type { Stage } from "../stage/Stage";

export function describe({ fx: { grade } }: Stage): Description {
  const look = lookSection("fx.grade.effect", grade.effect, { preview: ["saturation", "brightness", "tint"] });
  return {
    title: "Grade",
    summary: "Drains, dims or tints the world: for a death, a flashback or a freeze.",
    hint: "to() tweens to the look in the preview.",
    sections: [look, controllerSection("fx.grade", grade)],
    opening: "saturation=0&tint=a8d0ff&split=0.5",
    shows: () => grade.effect.active,
    commands: {
      "to()": previewCommand("fx.grade.to", look, grade.to),
      "clear()": { code: "fx.grade.clear();", run: () => grade.clear() },
    },
  };
}
