import { Vector3 } from "three";
import type { Barrier } from "three-screenfx";
import { objectLiteral } from "../code/assignments";
import type { Description } from "../Description";
import { addDisc, addDiscCode, addedBarriers } from "../parts/addedBarriers";
import { onlyInWorld, placementHints, placementReasons } from "../parts/placement";
import { sectionFor } from "../parts/sections";
import { number, seconds } from "../settings/fields";
import type { Stage } from "../stage/Stage";

export function describe(stage: Stage): Description {
  const { barriers } = stage.fx;
  const shield = barriers.add();
  /** The discs that `add()` has made. */
  const discs = (): Barrier[] => barriers.barriers.filter((barrier) => barrier !== shield);
  return {
    title: "Barrier",
    summary: "A shield that drips and refracts. It follows its target, ripples when hit and hides behind walls.",
    hint: "Press on the picture to hit it.",
    sections: [
      sectionFor("shield", shield, {
        isLook: true,
        hints: { ...placementHints(stage), distortion: { end: 1 }, cells: { end: 60, step: 1 } },
        unused: { ...placementReasons(shield), ...onlyInWorld(shield, "glow", "contact", "cells") },
        write: (changed) => [`const shield = fx.barriers.add(${objectLiteral(changed)});`],
      }),
      addedBarriers(barriers, discs),
      sectionFor("fx.barriers", barriers, {
        isLook: true,
        hints: { time: seconds, flow: { start: -1 }, capacity: number(1, 1024, 1) },
        preview: ["time"],
        unused: { occlusion: () => shield.target === null && "needs a target" },
      }),
    ],
    opening: "target=hero&worldRadius=1.35&color=5ff0ff&ringWidth=0.05&distortion=0.11&cells=14&split=0.2",
    shows: () => barriers.barriers.includes(shield),
    restore: () => shield.raise({ duration: 0 }),
    commands: {
      "hit()": {
        code: "shield.hit(new THREE.Vector3().randomDirection().add(hero.position));",
        needsTime: true,
        run: () => shield.hit(new Vector3().randomDirection().add(stage.hero)),
      },
      "shatter()": { code: "shield.shatter();", needsTime: true, run: () => shield.shatter() },
      "raise()": { code: "shield.raise();", needsTime: true, run: () => shield.raise() },
      "add()": {
        code: addDiscCode("[Math.random(), Math.random()]"),
        run: () => addDisc(barriers, [Math.random(), Math.random()]),
      },
      "remove()": {
        code: "fx.barriers.barriers.find((barrier) => barrier !== shield)?.remove();",
        run: () => discs()[0]?.remove(),
      },
    },
    onDrag(at, isPress) {
      if (!isPress) return;
      // A ripple spreads only while time runs.
      stage.animate = true;
      for (const each of barriers.barriers) each.hit(at);
    },
  };
}
