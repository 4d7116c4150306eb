import { Vector3 } from "three";
import { applyOptions } from "../../core/checks.js";
import { checkPlace, type Place, Placement, placementProperties, type Target } from "../../core/Placement.js";
import { extend, type OptionsOf, pollChanges, withProperties } from "../../core/properties.js";
import * as property from "../../core/property.js";
import type { Limits } from "../../core/spheres/Limits.js";
import { Sphere } from "../../core/spheres/Sphere.js";
import type { View } from "../../core/View.js";

const properties = extend(placementProperties, {
  target: property.custom<Target | null>(null, checkPlace),
  radius: property.length(0.4),
  /** How hard it bends the picture, and how bright its crest is, from 0 to 4. @defaultValue 1 */
  strength: property.number(1, { max: 4 }),
  /** Seconds of game time that it takes to reach its radius and fade away. @defaultValue 0.5 */
  duration: property.number(0.5),
  /** Seconds since it began. @defaultValue 0 */
  elapsed: property.number(0),
});

/** The options of one shock wave, for `fx.blasts.add`. */
export interface BlastOptions extends Omit<OptionsOf<typeof properties>, "target"> {
  /** An `Object3D` or any `{ x, y, z }` in the world. Its place is copied. @defaultValue null */
  target?: Place | null;
}

/** At full strength, the farthest that it bends a ray, in its present radii. */
const BEND = 0.13;

/** Depth is copied before the frame's time has passed in some games, so its box allows for this much growth. */
const GROWTH_ALLOWANCE = 0.1;

/** What a blast needs of the effect that holds it. */
interface BlastHolder {
  /** @internal */
  readonly limits: Limits;
  remove(blast: Blast): void;
}

/** One shock wave: a shell that grows and fades. `BlastEffect.add` makes them. */
export class Blast extends withProperties(class {}, properties) {
  override readonly name = "Blast";
  /** @internal */
  readonly sphere = new Sphere();
  /** @internal */
  readonly placement: Placement = new Placement(this);
  readonly #origin = new Vector3();
  #hasBegun = false;
  /** The share of its strength that the player's settings and the flash budget leave it. */
  #share: number;
  readonly #holder: BlastHolder;

  /** @internal */
  constructor(holder: BlastHolder, options: BlastOptions) {
    super();
    this.#holder = holder;
    this.#share = holder.limits.strength.motion;
    applyOptions(this, options);
  }

  /** From 0 as it begins to 1 when it has gone. */
  get progress(): number {
    return this.elapsed < this.duration ? this.elapsed / this.duration : 1;
  }

  /** How far it bends a ray now, in its present radii. @internal */
  get bend(): number {
    return BEND * this.strength * this.#share * (1 - this.progress);
  }

  /** @internal */
  get reach(): number {
    return this.bend + GROWTH_ALLOWANCE;
  }

  /** @internal */
  get mayShow(): boolean {
    return this.bend > 0;
  }

  /** @internal */
  pollChanges(): boolean {
    return pollChanges(this);
  }

  /** Ends it early. */
  remove(): void {
    this.#holder.remove(this);
  }

  /** What exploded is usually about to be moved, hidden or reused, so its place is copied. @internal */
  override onPropertyChange(name: string): void {
    if (name !== "target" || !this.target || this.target === this.#origin) return;
    this.target = this.#origin.copy(this.placement.locate());
  }

  /** Asks the flash budget once, as its first frame starts, when all its options have been set. @internal */
  begin(view: View): void {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.#share *= this.#holder.limits.limitBlast(this, view, this.strength * this.#share);
  }

  /** It leaps out, and slows as it goes. @internal */
  resolve(view: View): boolean {
    return this.mayShow && this.placement.resolveSphere(view, 1 - (1 - this.progress) ** 2, this.sphere);
  }
}
