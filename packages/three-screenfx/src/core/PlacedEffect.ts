import type { Vector2 } from "three";
import type { Vector2Input } from "./checks.js";
import { Placement, type Target } from "./Placement.js";
import { type Copied, StageEffect, type StageUniforms } from "./StageEffect.js";

/** An effect that is one disc, placed on screen or in the world. */
export abstract class PlacedEffect<Uniforms extends StageUniforms = StageUniforms> extends StageEffect<Uniforms> {
  /** Holds the four properties below, and works out where they put the disc. */
  readonly placement = new Placement(this);
  override vectors: Copied[] = [this.center];

  /** The centre in uv, used while there is no `target`. @defaultValue [0.5, 0.5] */
  get center(): Vector2 {
    return this.placement.center;
  }
  set center(value: Vector2Input) {
    this.placement.center = value;
  }

  /** What to follow in the 3D world. @defaultValue null */
  get target(): Target | null {
    return this.placement.target;
  }
  set target(value: Target | null) {
    this.placement.target = value;
  }

  /** The radius, in shorter sides of the view. @defaultValue 0 */
  get radius(): number {
    return this.placement.radius;
  }
  set radius(value: number) {
    this.placement.radius = value;
  }

  /** The radius in world units. It replaces `radius` while there is a `target`. @defaultValue null */
  get worldRadius(): number | null {
    return this.placement.worldRadius;
  }
  set worldRadius(value: number | null) {
    this.placement.worldRadius = value;
  }
}
