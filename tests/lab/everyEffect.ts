// What the tests that every effect must pass have in common.
import { CanvasTexture, Vector3 } from "three";
import { type Belongings, createListed, type Listed, NAMES } from "./effects.js";
import type { Picture } from "./Picture.js";
import { canvasOf, panel, sceneOf } from "./props.js";
import { createRig, type RigOptions } from "./rig.js";

type Rig = Pick<ReturnType<typeof createRig>, "scene" | "draw">;
type Pictures = Record<string, Picture>;

/** Puts a wall over the left half of a rig's view, and makes things for effects to hold. */
export function furnish({ scene }: Rig): Belongings {
  scene.add(panel("blue", [-20, 0, -3], 40));
  const texture = new CanvasTexture(canvasOf(8, (context) => context.fillRect(2, 2, 4, 4)));
  return { texture, scene: sceneOf("teal"), point: new Vector3(0, 0, -5) };
}

/**
 * One of each effect, idle, and at its most demanding if given `belongings`. They keep still, since `setEffects`
 * gives no delta, and would move them on by the clock.
 */
export const everyEffect = (belongings?: Belongings) =>
  NAMES.map((name) =>
    createListed(name, ({ still, demanding }) => ({ ...still, ...(belongings && demanding?.(belongings)) })),
  );

/** Draws each of `everyEffect`'s alone, by name, so that none hides another's fault. Then it turns all of them on. */
export function drawEach(rig: Rig, effects: Listed[]): Pictures {
  const pictures = effects.map((only, index) => {
    for (const effect of effects) effect.turn(effect === only);
    return [NAMES[index], rig.draw()];
  });
  for (const effect of effects) effect.turn(true);
  return Object.fromEntries(pictures);
}

/** As `drawEach`, and then all of them together. */
export const drawEachAndAll = (rig: Rig, effects: Listed[]): Pictures => ({
  ...drawEach(rig, effects),
  all: rig.draw(),
});

const drawnByView = new Map<string, Pictures>();

/** Each effect as the only one in the host's composer. The pictures are kept, since compiling takes long. */
export function drawEachInEffectPass(view: RigOptions): Pictures {
  const key = JSON.stringify(view);
  if (!drawnByView.has(key)) {
    const rig = createRig(view);
    const pictures = everyEffect().map((effect, index) => {
      const pass = rig.addEffects(effect.turn(true));
      const picture = rig.draw();
      rig.composer.removePass(pass);
      return [NAMES[index], picture];
    });
    drawnByView.set(key, Object.fromEntries(pictures));
  }
  return drawnByView.get(key);
}

export const mapPictures = <Result>(pictures: Pictures, measure: (picture: Picture, name: string) => Result) =>
  Object.fromEntries(Object.entries(pictures).map(([name, picture]) => [name, measure(picture, name)]));

/** The largest difference of each picture from its namesake. */
export const errorsOf = (pictures: Pictures, expected: Pictures) =>
  mapPictures(pictures, (picture, name) => picture.maxDifference(expected[name]));

/** The largest difference of each picture from the one with no effect. */
export const changesOf = (pictures: Pictures, plain: Picture) =>
  mapPictures(pictures, (picture) => picture.maxDifference(plain));
