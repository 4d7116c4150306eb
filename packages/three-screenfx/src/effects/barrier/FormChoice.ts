import { MOST_BOXES, Region } from "../../core/Region.js";
import type { Detail } from "../../core/StageEffect.js";
import { addReach, type SphereTable } from "../../core/spheres/SphereTable.js";
import type { View } from "../../core/View.js";
import type { Barrier } from "./Barrier.js";

/** `CALM` is for shields that have no ripples or cells, and `ALONE` draws one shield only. */
export const FORMS_OF_ALL = ["", "CALM"];
export const FORMS_OF_ONE = ["ALONE", "ALONE CALM"];

/** A shield of this radius on screen is worth drawing alone, if the others cover no more than this share of the view. */
const LARGE_RADIUS = 0.4;
const MOST_DETAIL = 0.2;

const isCalmShield = ({ sphere, values, breakage, isRippling }: Barrier): boolean =>
  sphere.isInWorld && values.cells + breakage === 0 && !isRippling;

/**
 * Chooses the quickest form of the barriers' chunk that is right. A large shield, such as the player's own, is drawn
 * alone, and the others over it as the detail.
 */
export class FormChoice {
  form = "";
  readonly detail: Detail = { region: new Region(), form: null };
  /** From inside, a shield only lays light over the picture. */
  isCover = false;

  /** Call it after the table's `locate`. */
  update({ shown, largest }: SphereTable<Barrier>, view: View, { size }: Region): void {
    const { detail } = this;
    const others = detail.region.reset(size);
    this.form = FORMS_OF_ALL[Number(shown.every(isCalmShield))];
    this.isCover = false;
    detail.form = null;
    if (!largest?.sphere.isInWorld || shown.length > MOST_BOXES) return;
    const { screenRadius, holdsCamera } = largest.sphere;
    if (shown.length > 1 && screenRadius < LARGE_RADIUS && !holdsCamera) return;
    // A ray that it has bent may reach another barrier from farther off.
    const bend = holdsCamera ? 0 : largest.reach * screenRadius;
    for (let index = 0; index < shown.length; index++) {
      if (shown[index] !== largest) addReach(others, shown[index], view, bend);
    }
    if (others.exceeds(MOST_DETAIL)) return;
    if (!others.isEmpty) detail.form = this.form;
    this.form = FORMS_OF_ONE[Number(isCalmShield(largest))];
    this.isCover = holdsCamera;
  }
}
