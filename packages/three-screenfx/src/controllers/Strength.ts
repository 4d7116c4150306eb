import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";

/** What a slider is until it is set. */
const unset = (isReduced: boolean): number => (isReduced ? 0.3 : 1);

const slider: property.NumberProperty = {
  .../* @__PURE__ */ property.share(1),
  initialFor: (owner) => unset((owner as Strength).isReduced()),
};

const properties = {
  /** Scales shakes, rushes, blasts and glitches, from 0 to 1. @defaultValue 1, or 0.3 with reduced motion */
  motion: slider,
  /** Scales flashes, hurts, inverts, glitches and ripples, from 0 to 1. @defaultValue 1, or 0.3 with reduced motion */
  flashes: slider,
};

/** The two sliders of {@link Strength}. @interface */
export type StrengthOptions = OptionsOf<typeof properties>;

export type StrengthKind = keyof typeof properties;

/** A settings menu's two sliders. Each scales the commands that are given after it is set, and a held rush or rumble. */
export class Strength extends withProperties(class {}, properties) {
  override readonly name = "Strength";

  /** @internal */
  constructor(
    /** @internal */
    readonly isReduced: () => boolean,
    /** @internal */
    override readonly onPropertyChange?: () => void,
  ) {
    super();
  }

  /** A slider as it applies to a controller, which may have a `reducedMotion` of its own. @internal */
  of(kind: StrengthKind, isReduced: boolean): number {
    const given = this.storedValues[Object.keys(properties).indexOf(kind)].value as number | undefined;
    return given ?? unset(isReduced);
  }
}
