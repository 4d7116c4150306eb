import { Vector3 } from "three";
import { assignTo } from "../code/assignments";
import { standIn } from "../code/standIns";
import type { Description } from "../Description";
import { controllerSection, lookSection } from "../parts/sections";
import { strengthSection } from "../parts/strengthSection";
import { Choice, type Option } from "../settings/Choice";
import type { Stage } from "../stage/Stage";

const EFFECT = "fx.hurt.effect";

const enemyAt = (x: number, y: number, z: number): Option => ({
  value: new Vector3(x, y, z),
  code: "enemy",
  standIn: standIn("the attacker, as an Object3D or a place.", `const enemy = new THREE.Vector3(${x}, ${y}, ${z});`),
});

export function describe({ fx: { hurt, strength } }: Stage): Description {
  const { effect } = hurt;
  const from = new Choice({
    none: { value: null },
    left: enemyAt(-9, 1, 2),
    right: enemyAt(9, 1, 2),
    behind: enemyAt(0, 1, 20),
  });

  // A game gives `from` to each hit. Only the preview, which has no hit, needs it on the effect.
  const look = lookSection(EFFECT, effect, {
    hints: { from, lean: null },
    preview: ["amount"],
    write: (changed) => assignTo(EFFECT)(changed.filter(([property]) => property !== "from")),
    writePreview: (held) => assignTo(EFFECT)(effect.from ? [...held, ["from", "enemy"]] : held),
  });

  function play(): Promise<unknown> {
    // A hit falls back to the standing level, and not to the preview.
    if (!hurt.running) effect.amount = hurt.level;
    return hurt.play();
  }

  return {
    title: "Hurt",
    summary: "Tints the rim for each hit, most on the side that it came from. A standing level shows low health.",
    sections: [
      // Setting `level` sets `amount`, so an address must apply it first.
      controllerSection("fx.hurt", hurt, { preview: ["level"] }),
      look,
      strengthSection(strength, "flashes"),
    ],
    opening: "amount=1.3&from=right",
    shows: () => effect.active,
    commands: {
      "play()": {
        get code() {
          return effect.from ? "fx.hurt.play({ from: enemy });" : "fx.hurt.play();";
        },
        run: play,
      },
      "stop()": { code: "fx.hurt.stop();", run: () => hurt.stop() },
    },
  };
}
