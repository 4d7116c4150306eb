import type { Description } from "../Description";
import { dragging, placementHints, placementReasons } from "../parts/placement";
import { previewCommand } from "../parts/previewCommand";
import { controllerSection, lookSection } from "../parts/sections";
import { strengthSection } from "../parts/strengthSection";
import type { Stage } from "../stage/Stage";

export function describe(stage: Stage): Description {
  const { rush, strength } = stage.fx;
  const { effect } = rush;
  const look = lookSection("fx.rush.effect", effect, {
    hints: { ...placementHints(stage), clearRadius: { end: 1 } },
    preview: ["blur", "fringe"],
    unused: placementReasons(effect),
  });
  return {
    title: "Rush",
    summary: "Streaks and colour fringes round a clear centre: a burst for a dash, or held for a boost.",
    hint: "Drag on the picture to move the centre.",
    sections: [look, controllerSection("fx.rush", rush), strengthSection(strength, "motion")],
    opening: "blur=0.3&fringe=0.025&target=hero&split=0.18",
    shows: () => effect.active,
    commands: {
      "play()": previewCommand("fx.rush.play", look, rush.play),
      "to(boost)": {
        code: "fx.rush.to({ blur: 0.2, fringe: 0.02 });",
        fromRest: true,
        run: () => rush.to({ blur: 0.2, fringe: 0.02 }),
      },
      "to(rest)": { code: "fx.rush.to({ blur: 0, fringe: 0 });", run: () => rush.to({ blur: 0, fringe: 0 }) },
    },
    onDrag: dragging(effect),
  };
}
