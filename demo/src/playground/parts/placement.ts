import type { IrisEffect, Placed, PortalEffect } from "three-screenfx";
import type { Description } from "../Description";
import { Choice } from "../settings/Choice";
import type { Hints } from "../settings/declaredFields";
import { optionalSize } from "../settings/fields";
import type { Reasons } from "../settings/SectionDefinition";
import type { Stage } from "../stage/Stage";

type Placement = Pick<Placed, "target" | "worldRadius">;

export const placementHints = ({ hero }: Stage): Hints => ({
  target: new Choice({ none: { value: null }, hero: { value: hero, code: "hero" } }),
  radius: { end: 1 },
  worldRadius: optionalSize(6),
});

const isInWorld = ({ target, worldRadius }: Placement): boolean => target !== null && worldRadius !== null;

export const placementReasons = (owner: Placement): Reasons => ({
  center: () => owner.target !== null && "target replaces it",
  radius: () => isInWorld(owner) && "worldRadius replaces it",
  worldRadius: () => owner.target === null && "needs a target",
});

/** For properties that a disc on screen has no use for. */
export const onlyInWorld = (owner: Placement, ...names: string[]): Reasons =>
  Object.fromEntries(names.map((name) => [name, () => !isInWorld(owner) && "needs a target and a worldRadius"]));

/** Dragging takes a disc off its target and moves it. */
export const dragging =
  (effect: Pick<IrisEffect | PortalEffect, "target" | "center">): NonNullable<Description["onDrag"]> =>
  (at) => {
    effect.target = null;
    effect.center.copy(at);
  };
