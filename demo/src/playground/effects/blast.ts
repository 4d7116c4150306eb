import { Vector3 } from "three";
import type { BlastOptions } from "three-screenfx";
import { objectLiteral } from "../code/assignments";
import type { Description } from "../Description";
import { placementHints, placementReasons } from "../parts/placement";
import { DURATION, sectionFor } from "../parts/sections";
import { strengthSection } from "../parts/strengthSection";
import { declaredFields } from "../settings/declaredFields";
import { number } from "../settings/fields";
import { Section } from "../settings/Section";
import type { Stage } from "../stage/Stage";

/** The preview is a blast that lasts this many seconds, and so seems to stand still. */
const FOREVER = 1e6;

export function describe(stage: Stage): Description {
  const { blasts, strength: sliders } = stage.fx;
  let held = blasts.add();
  const { center, target, radius, worldRadius, strength, duration } = held;
  // A blast copies its target's place and uses up its time, so the settings need an object of their own.
  const options = { center: center.clone(), target, radius, worldRadius, strength, duration };
  const state = { progress: 0 };
  const fields = declaredFields(held, { ...placementHints(stage), duration: DURATION, elapsed: null });
  let heldMotion: number | undefined;

  function add(changes: BlastOptions = {}): void {
    state.progress = 0;
    stage.animate = true;
    blasts.add({ ...options, ...changes });
  }

  return {
    title: "Blast",
    summary: "A shock wave that bends the picture as it spreads, hides behind walls and removes itself.",
    hint: "Press on the picture to set one off.",
    sections: [
      new Section({
        title: "blast",
        owner: options,
        fields: {
          ...fields,
          center: { ...fields.center, toLive: (plain) => center.clone().copy(plain as typeof center) },
        },
        isLook: true,
        unused: placementReasons(options),
        write: (changed) => [`const blast = ${objectLiteral(changed)};`],
      }),
      new Section({
        title: "Preview",
        owner: state,
        fields: { progress: number(0, 0.99) },
        preview: ["progress"],
        write: (changed) =>
          changed.map(
            ([, code]) => `fx.blasts.add({ ...blast, duration: ${FOREVER}, elapsed: ${code} * ${FOREVER} });`,
          ),
      }),
      sectionFor("fx.blasts", blasts, {
        isLook: true,
        unused: { occlusion: () => options.target === null && "needs a target" },
      }),
      strengthSection(sliders, "motion"),
    ],
    opening: "target=hero&worldRadius=4&strength=2.5&duration=0.7&progress=0.35",
    shows: () => state.progress > 0,
    isPlaying: () => stage.animate && blasts.blasts.length > 1,
    commands: { "add()": { code: "fx.blasts.add(blast);", run: () => add() } },
    onDrag: (at, isPress) => isPress && add({ target: null, center: at }),
    onFrame() {
      // A blast reads the slider only as it begins.
      if (heldMotion !== sliders.motion) {
        held.remove();
        held = blasts.add();
        heldMotion = sliders.motion;
      }
      // Setting the target copies its place, which would ask for a frame even while all stands still.
      const { target } = options;
      const isThere = held.target instanceof Vector3 && target instanceof Vector3 && held.target.equals(target);
      Object.assign(held, {
        ...options,
        target: isThere ? held.target : target,
        duration: FOREVER,
        elapsed: state.progress * FOREVER,
      });
    },
  };
}
