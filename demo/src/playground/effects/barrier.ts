import type { Description } from "../Description";
import { PictureChoice } from "../settings/Choice";
import { color, flag, number, point, seconds } from "../settings/fields";
import type { Stage } from "../stage/Stage";
import { placement, share } from "./common";

export function barrier(stage: Stage): Description {
  const { barriers } = stage.fx;
  // An address leaves out what is at these values, so they must not change as the disc becomes a shield.
  const shield = barriers.add({ ringWidth: 0.1, distortion: 0.2 });
  const hit = (at: { x: number; y: number }): void => {
    // A ripple spreads only while time runs.
    stage.animate = true;
    for (const each of barriers.barriers) each.hit(at);
  };
  const anywhere = (): { x: number; y: number } => ({ x: Math.random(), y: Math.random() });
  const map = new PictureChoice({ "built in": { value: null } });
  return {
    title: "Barrier",
    summary: "A shield that drips and refracts. It follows its target, ripples when hit and hides behind walls.",
    hint: "Press on the picture to hit it.",
    setUp: ["const shield = fx.barriers.add({ ringWidth: 0.1, distortion: 0.2 });"],
    sections: [
      {
        title: "Barrier",
        owner: shield,
        code: "shield",
        fields: {
          color,
          opacity: share,
          ringWidth: share,
          distortion: share,
          glow: number(0, 4),
          contact: number(0, 0.3),
          cells: number(0, 60, 1),
          ...placement(stage),
        },
      },
      {
        title: "BarrierEffect",
        owner: barriers,
        code: "fx.barriers",
        fields: { map, flow: point(-1, 1), time: seconds, occlusion: flag, capacity: number(1, 1024, 1) },
      },
    ],
    opening: "target=hero&worldRadius=1.35&color=5ff0ff&ringWidth=0.02&distortion=0.06&split=0.2",
    commands: {
      "hit()": { code: "shield.hit(bullet.position);", run: () => hit(anywhere()) },
      "add()": {
        code: 'fx.barriers.add({ center: [Math.random(), Math.random()], radius: 0.12, color: "#ffc56b" });',
        run: () => barriers.add({ center: anywhere(), radius: 0.12, color: "#ffc56b" }),
      },
      "remove()": {
        code: "fx.barriers.barriers[1]?.remove();",
        run: () => barriers.barriers[1]?.remove(),
      },
    },
    onDrag: (at, isPress) => isPress && hit(at),
  };
}
