import { Color, MathUtils, type Vector3 } from "three";
import type { Barrier, BarrierEffect } from "three-screenfx";

const RADIUS = 1.3;
const HIT_COST = 0.25;
/** Energy a second: enough to outlast one sentry, but not two. */
const RECHARGE = 0.13;

/** Faint, wide rings over the barrier add up to the glow of a bubble. */
const HALO_WIDTHS = [0.055, 0.085, 0.125, 0.18];

const FULL = new Color("#8ff6ff");
const SPENT = new Color("#ff6f91");

/** The hero's barrier, and the energy that it runs on. */
export class Shield {
  readonly barrier: Barrier;
  /** Whether the player wants it up. */
  on = true;
  energy = 1;
  readonly #halos: Barrier[];
  #broken = false;

  constructor(barriers: BarrierEffect, target: Vector3) {
    this.barrier = barriers.add({ target, worldRadius: RADIUS, color: FULL, ringWidth: 0.03, distortion: 0.09 });
    this.#halos = HALO_WIDTHS.map((ringWidth) => barriers.add({ target, ringWidth, color: "#22b4ff", distortion: 0 }));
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
    for (const halo of this.#halos) {
      halo.worldRadius = barrier.worldRadius;
      halo.opacity = (barrier.opacity * 0.014) / halo.ringWidth;
    }
  }
}
