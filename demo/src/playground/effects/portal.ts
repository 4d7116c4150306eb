import { assignTo } from "../code/assignments";
import { OTHER_SCENE } from "../code/standIns";
import type { Description } from "../Description";
import { dragging, onlyInWorld, placementHints, placementReasons } from "../parts/placement";
import { controllerSection, DURATION, lookSection } from "../parts/sections";
import { type Option, PictureChoice } from "../settings/Choice";
import { Diorama } from "../stage/Diorama";
import type { Stage } from "../stage/Stage";

const EFFECT = "fx.portal.effect";

export function describe(stage: Stage): Description {
  const tracker = stage.fx.portal;
  const { effect } = tracker;
  const live = (value: Diorama): Option => ({ value, code: "{ scene: otherScene }", standIn: OTHER_SCENE });
  const { garden, grove } = stage.worlds;
  const source = new PictureChoice({ garden: live(garden), grove: live(grove), none: { value: null } });
  let connected = false;

  async function stepThrough(): Promise<void> {
    if ((await tracker.expand()) === "interrupted") return;
    if (effect.source instanceof Diorama && stage.scene instanceof Diorama) {
      [stage.scene, effect.source] = [effect.source, stage.scene];
    }
    await tracker.close({ duration: 0 });
  }

  /** The preview is open already, so there would be nothing to see. */
  function openAfresh(): Promise<unknown> {
    if (!tracker.running) tracker.close({ duration: 0 });
    return tracker.open();
  }

  function setConnected(value: boolean): void {
    connected = value;
    if (connected) tracker.connect(stage.canvas);
    else tracker.disconnect();
  }

  /** The tracker reopens a portal in the world to the size that it last had, so the code gives it that and closes it. */
  function writeSize(): string[] {
    const code = look.settings.find(({ property }) => property === "worldRadius")?.code;
    return code ? [`${EFFECT}.worldRadius = ${code};`, "fx.portal.close({ duration: 0 });"] : [];
  }

  const look = lookSection(EFFECT, effect, {
    hints: { ...placementHints(stage), rim: { end: 0.5 }, source },
    preview: ["radius", "worldRadius", "expansion"],
    unused: {
      ...placementReasons(effect),
      ...onlyInWorld(effect, "oriented", "occlusion"),
      edgeColor: () => effect.edgeGlow === 0 && "needs an edgeGlow",
    },
    write: (changed) => [...assignTo(EFFECT)(changed), ...writeSize()],
    writePreview: assignTo(EFFECT),
  });
  const hints = { radius: { end: 1 }, openDuration: DURATION, closeDuration: DURATION, expandDuration: DURATION };
  const { radius } = placementReasons(effect);
  const drag = dragging(effect);
  return {
    title: "Portal",
    summary: "A hole onto a second live world, an image or a video. All that it hid is squeezed into its rim.",
    hint: "Drag on the picture to move it. After connect(), it opens only while you press.",
    sections: [look, controllerSection("fx.portal", tracker, { prefix: "tracker.", hints, unused: { radius } })],
    opening: "source=grove&radius=0.44&rim=0.1&center=0.54,0.5&tracker.radius=0.44&split=0.18",
    shows: () => effect.active,
    commands: {
      "open()": { code: "fx.portal.open();", run: openAfresh },
      "close()": { code: "fx.portal.close();", run: () => tracker.close() },
      "expand()": {
        code: "await fx.portal.expand();\n// Swap your two worlds here.\nfx.portal.close({ duration: 0 });",
        run: stepThrough,
      },
      "connect()": { code: "fx.portal.connect(renderer.domElement);", isSetUp: true, run: () => setConnected(true) },
      "disconnect()": { code: "fx.portal.disconnect();", run: () => setConnected(false) },
    },
    onDrag: (at, isPress) => connected || drag(at, isPress),
  };
}
