import { Color, type ColorRepresentation } from "three";
import { copyColor } from "../core/color.js";
import type { Numbers } from "./Controller.js";
import { type Hit, ImpactController } from "./ImpactController.js";

/** A hit that may have a colour of its own. */
export interface TintHit extends Hit {
  color: Color | null;
}

const CHANNELS = ["r", "g", "b"] as const;

/** What a flash and a hurt share: hits of different colours mix, and the effect's own comes back as they die away. */
export abstract class TintController<
  Driven extends object = object,
  Kind extends TintHit = TintHit,
> extends ImpactController<Driven, Kind> {
  protected checkColor(color: ColorRepresentation | undefined): Color | null {
    return color === undefined ? null : copyColor(this, "color", color, new Color());
  }

  /** Adds the pulses to the number that says how strong the tint is, and mixes their colours. Returns what it added. */
  protected tint(goals: Numbers, name: string): number {
    const added = this.strongest(name);
    goals[name] += added;
    if (added === 0 || this.pulses.every(({ color }) => !color)) return added;
    for (const channel of CHANNELS) {
      const own = goals[channel];
      const mean = this.meanOf(({ color }) => color?.[channel] ?? own) ?? own;
      goals[channel] = own + ((mean - own) * added) / goals[name];
    }
    return added;
  }
}
