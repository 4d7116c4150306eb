import { TextureLoader } from "three";
import type { Description } from "../Description";
import { textureCode } from "../files/readPicture";
import { type Option, PictureChoice } from "../settings/Choice";
import { color, number } from "../settings/fields";
import type { Stage } from "../stage/Stage";
import { dragging, duration, placement, reducedMotion, share } from "./common";

export function iris(stage: Stage): Description {
  const { fx, hero } = stage;
  const { effect } = fx.iris;

  function silhouette(path: string): Option {
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='1024' height='1024' viewBox='0 0 20 20'><path d='${path}'/></svg>`;
    const address = `data:image/svg+xml,${svg}`;
    return { value: new TextureLoader().load(address, () => stage.redraw()), code: textureCode(address) };
  }

  const shape = new PictureChoice({
    circle: { value: null },
    star: silhouette("M10 1l2.8 5.2 5.8 1-4.1 4.3.8 5.8-5.3-2.6-5.3 2.6.8-5.8-4.1-4.3 5.8-1z"),
    keyhole: silhouette("M7.3 11.5a5.2 5.2 0 1 1 5.4 0l2 7H5.3z"),
  });
  return {
    title: "Iris",
    summary: "Closes on the hero, hides the loading and opens on the next level. Held open, it is a follow spotlight.",
    hint: "Drag on the picture to move the opening.",
    sections: [
      {
        title: "IrisEffect",
        owner: effect,
        code: "fx.iris.effect",
        fields: { progress: share, softness: number(0, 0.5), color, shape, ...placement(stage) },
      },
      { title: "IrisTransition", owner: fx.iris, code: "fx.iris", fields: { duration, hold: duration, reducedMotion } },
    ],
    opening: "progress=1&radius=0.56&softness=0&target=hero&shape=star&color=1a1233&split=0.18",
    commands: {
      "transition()": {
        code: "await fx.iris.transition(() => loadLevel(2), { closeOn: hero });",
        run: () => fx.iris.transition(() => stage.nextWorld(), { closeOn: hero }),
      },
      "close()": { code: "await fx.iris.close();", run: () => fx.iris.close() },
      "open()": { code: "await fx.iris.open();", run: () => fx.iris.open() },
      "follow()": { code: "await fx.iris.follow(hero);", run: () => fx.iris.follow(hero) },
    },
    onDrag: dragging(effect),
  };
}
