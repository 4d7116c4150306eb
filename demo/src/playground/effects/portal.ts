import type { Description } from "../Description";
import { PictureChoice } from "../settings/Choice";
import { number } from "../settings/fields";
import { Diorama } from "../stage/Diorama";
import type { Stage } from "../stage/Stage";
import { dragging, duration, placement, reducedMotion, share, worlds } from "./common";

export function portal(stage: Stage): Description {
  const tracker = stage.fx.portal;
  const { effect } = tracker;
  const source = new PictureChoice({ ...worlds(stage), none: { value: null } });
  let connected = false;

  async function stepThrough(): Promise<void> {
    if ((await tracker.expand()) === "interrupted") return;
    if (effect.source instanceof Diorama && stage.scene instanceof Diorama) {
      [stage.scene, effect.source] = [effect.source, stage.scene];
    }
    await tracker.close({ duration: 0 });
  }

  function setConnected(value: boolean): void {
    connected = value;
    if (connected) tracker.connect(stage.canvas);
    else tracker.disconnect();
  }

  const drag = dragging(effect);
  return {
    title: "Portal",
    summary: "A hole onto a second live world, an image or a video. All that it hid is squeezed into its rim.",
    hint: "Drag on the picture to move it. After connect(), it opens only while you press.",
    sections: [
      {
        title: "PortalEffect",
        owner: effect,
        code: "fx.portal.effect",
        fields: { source, rim: number(0, 0.5), expansion: share, ...placement(stage) },
      },
      {
        title: "PortalTracker",
        owner: tracker,
        code: "fx.portal",
        prefix: "tracker.",
        fields: {
          radius: number(0, 1),
          openDuration: duration,
          closeDuration: duration,
          expandDuration: duration,
          reducedMotion,
        },
      },
    ],
    opening: "source=grove&radius=0.44&rim=0.1&center=0.54,0.5&tracker.radius=0.44&split=0.18",
    commands: {
      "close()": { code: "await fx.portal.close();", run: () => tracker.close() },
      "open()": { code: "await fx.portal.open();", run: () => tracker.open() },
      "expand()": {
        code: "await fx.portal.expand();\nswapWorlds();\nfx.portal.close({ duration: 0 });",
        run: stepThrough,
      },
      "connect()": { code: "fx.portal.connect(renderer.domElement);", run: () => setConnected(true) },
      "disconnect()": { code: "fx.portal.disconnect();", run: () => setConnected(false) },
    },
    onDrag: (at, isPress) => connected || drag?.(at, isPress),
  };
}
