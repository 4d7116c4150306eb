import type { Stage } from "../stage/Stage";
import { PictureChoice } from "./Choice";
import { flag, number } from "./fields";
import { Section } from "./Section";

/** What the effect is shown on. It is the page's own, so copied code has none of it. */
export function viewSection(stage: Stage): Section {
  const worlds = Object.entries(stage.worlds).map(([name, value]) => [name, { value }]);
  return new Section({
    title: "View",
    owner: stage,
    fields: {
      scene: new PictureChoice(Object.fromEntries(worlds)),
      split: number(0, 1, 0.01),
      // An address can stop the scene, but does not move it for someone who has asked for less motion.
      animate: { ...flag, toText: (isOn) => (isOn ? undefined : "false") },
    },
  });
}
