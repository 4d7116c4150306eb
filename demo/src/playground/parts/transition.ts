import type { CoverTransition, Transition } from "three-screenfx";
import { LOAD_LEVEL } from "../code/standIns";
import type { Command } from "../Description";
import { Choice } from "../settings/Choice";
import type { Section } from "../settings/Section";
import type { Stage } from "../stage/Stage";
import { controllerSection } from "./sections";

export function coverSection(path: string, controller: CoverTransition): Section {
  const easing = new Choice({
    linear: { value: controller.easing },
    smooth: { value: (t: number) => t * t * (3 - 2 * t), code: "(t) => t * t * (3 - 2 * t)" },
    "ease out": { value: (t: number) => 1 - (1 - t) ** 3, code: "(t) => 1 - (1 - t) ** 3" },
  });
  return controllerSection(path, controller, { hints: { easing } });
}

export const transitionCommands = (
  stage: Stage,
  path: string,
  controller: Pick<Transition, "transition" | "close" | "open">,
): Record<string, Command> => ({
  "transition()": {
    code: `await ${path}.transition(() => loadLevel());`,
    standIn: LOAD_LEVEL,
    fromRest: true,
    run: () => controller.transition(() => stage.nextWorld()),
  },
  "close()": { code: `${path}.close();`, run: () => controller.close() },
  "open()": { code: `${path}.open();`, run: () => controller.open() },
});
