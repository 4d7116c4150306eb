import { Color, MathUtils, type Vector3 } from "three";
import type { Barrier, BarrierEffect } from "three-screenfx";

const RADIUS = 1.3;
const HIT_COST = 0.25;
/** Energy a second: enough to outlast one sentry, but not two. */
const RECHARGE = 0.13;

const FULL = new Color("#5fdcff");
const SPENT = new Color("#ff6f91");

/** The hero's barrier, and the energy that it runs on. */
export class Shield {
  readonly barrier: Barrier;
  /** Whether the player wants it up. */
  on = true;
  energy = 1;
  #broken = false;

  constructor(barriers: BarrierEffect, target: Vector3) {
    this.barrier = barriers.add({ target, worldRadius: RADIUS, color: FULL });
  }

  get up(): boolean {
    return this.on && !this.#broken;
  }

  covers(point: Vector3): boolean {
    return this.up && this.barrier.contains(point);
  }

  absorb(point: Vector3): void {
    this.barrier.hit(point);
    this.energy = Math.max(this.energy - HIT_COST, 0);
    this.#broken = this.energy === 0;
  }

  update(delta: number): void {
    const { barrier } = this;
    this.energy = Math.min(this.energy + RECHARGE * delta, 1);
    this.#broken &&= this.energy < 1;
    barrier.opacity += delta * (this.up ? 5 : -5);
    barrier.worldRadius = RADIUS * MathUtils.lerp(1, 0.6, (1 - barrier.opacity) ** 2);
    barrier.color.lerpColors(SPENT, FULL, MathUtils.smoothstep(this.energy, 0.1, 0.7));
  }
}
