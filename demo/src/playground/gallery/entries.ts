import { type Transition, WipeEffect } from "three-screenfx";
import { VERSION } from "../address/query";
import { drawing } from "../parts/drawings";
import { creditFor, type Style, samplersOf } from "../parts/styles";
import type { Stage } from "../stage/Stage";

/** One transition of the gallery. */
export interface Entry {
  name: string;
  /** Who made it, or how to ask for it. */
  note: string;
  /** Its playground. */
  address: string;
  controller: Pick<Transition, "transition" | "dispose"> & { effect: { progress: number } };
  /** The effect's properties that make it this transition. */
  look: object;
  /** The `progress` of its still picture. */
  poster: number;
}

const COVER = "#1a1233";

const addressOf = (page: string, settings: Record<string, string>): string =>
  `${page}.html?${new URLSearchParams({ v: VERSION, ...settings })}`;

export function builtInEntries({ fx, hero }: Stage): Entry[] {
  const wipes = (WipeEffect.properties.pattern.choices ?? []).map((pattern) => ({
    name: `Wipe: ${pattern}`,
    note: `fx.wipe, with pattern "${pattern}"`,
    address: addressOf("wipe", { pattern: String(pattern) }),
    controller: fx.wipe,
    look: { pattern, color: COVER },
    poster: 0.4,
  }));
  const iris = { color: COVER, softness: 0, target: hero };
  return [
    { name: "Fade", note: "fx.fade", address: "fade.html", controller: fx.fade, look: { color: COVER }, poster: 0.6 },
    {
      name: "Iris",
      note: "fx.iris",
      address: addressOf("iris", { shape: "circle", radius: "0.4" }),
      controller: fx.iris,
      look: iris,
      poster: 0.65,
    },
    ...wipes,
  ];
}

export function styleEntries(stage: Stage, styles: Style[]): Entry[] {
  const { value: texture } = drawing(stage, "rings");
  return styles.map((style) => ({
    name: style.name,
    note: creditFor(style),
    address: addressOf("cross-fade", { style: style.name }),
    controller: stage.fx.crossFade,
    look: { style, params: Object.fromEntries(samplersOf(style).map((name) => [name, texture])) },
    poster: 0.4,
  }));
}
