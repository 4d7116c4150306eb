import { Color, MathUtils, type Vector3 } from "three";
import type { Barrier, BarrierEffect } from "three-screenfx";

const HIT_COST = 0.25;
/** Energy a second: enough to outlast one sentry, but not two. */
const RECHARGE = 0.13;

const FULL = new Color("#5fdcff");
const SPENT = new Color("#ff2d6f");

/** The hero's barrier, and the energy that it runs on. It shatters when that runs out, and rises when it is full. */
export class Shield {
  readonly barrier: Barrier;
  /** Whether the player wants it up. */
  on = true;
  energy = 1;
  #broken = false;

  constructor(barriers: BarrierEffect, target: Vector3) {
    this.barrier = barriers.add({ target, worldRadius: 1.3, color: FULL, cells: 12 });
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
    if (this.#broken) this.barrier.shatter();
  }

  refill(): void {
    if (this.#broken) this.barrier.raise();
    this.#broken = false;
    this.energy = 1;
  }

  update(delta: number): void {
    this.energy += RECHARGE * delta;
    if (this.energy >= 1) this.refill();
    this.barrier.opacity += delta * (this.on ? 5 : -5);
    this.barrier.color.lerpColors(SPENT, FULL, MathUtils.smoothstep(this.energy, 0.1, 0.7));
  }
}
