import { MOST_BOXES, Region } from "../../core/Region.js";
import type { Patch } from "../../core/StageEffect.js";
import { addReach, type SphereTable } from "../../core/spheres/SphereTable.js";
import type { View } from "../../core/View.js";
import type { Barrier } from "./Barrier.js";

/** `CALM` is for shields that have no ripples or cells, and `ALONE` draws the largest shield only. */
export const VARIANTS = ["", "CALM", "ALONE", "ALONE CALM"];

/** A shield of this radius on screen is worth drawing alone, if the others cover no more than this share of the view. */
const LARGE_RADIUS = 0.4;
const LARGEST_PATCH = 0.2;

const isCalmShield = ({ sphere, values, breakage, isRippling }: Barrier): boolean =>
  sphere.isInWorld && values.cells + breakage === 0 && !isRippling;

/**
 * Chooses the quickest variant of the barriers' chunk that is right. A large shield, such as the player's own, is drawn
 * alone, and the others over it as a patch.
 */
export class VariantChoice {
  variant = "ALONE CALM";
  patch: Patch | null = null;
  /** From inside, a shield only lays light over the picture. */
  isCover = false;
  readonly #others = { region: new Region(), variant: "" };

  /** Call it after the table's `locate`. */
  update({ shown, largest }: SphereTable<Barrier>, view: View, { size }: Region): void {
    const others = this.#others;
    this.variant = others.variant = shown.every(isCalmShield) ? "CALM" : "";
    this.patch = null;
    this.isCover = false;
    if (!largest?.sphere.isInWorld || shown.length > MOST_BOXES) return;
    const { screenRadius, holdsCamera } = largest.sphere;
    if (shown.length > 1 && screenRadius < LARGE_RADIUS && !holdsCamera) return;
    // A ray that it has bent may reach another barrier from farther off.
    const bend = holdsCamera ? 0 : largest.reach * screenRadius;
    others.region.reset(size);
    for (let index = 0; index < shown.length; index++) {
      if (shown[index] !== largest) addReach(others.region, shown[index], view, bend);
    }
    if (others.region.exceeds(LARGEST_PATCH)) return;
    this.variant = isCalmShield(largest) ? "ALONE CALM" : "ALONE";
    this.patch = others.region.isEmpty ? null : others;
    this.isCover = holdsCamera;
  }
}
