import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { GATE } from "./worlds/layout";

// Offsets from the target: for a wide view, for a tall one, and low enough to follow it through the gate.
const WIDE = { fov: 45, from: new Vector3(0, 4, 10.4), to: new Vector3(0, 0.35, -1.5) };
const TALL = { fov: 62, from: new Vector3(0, 5.6, 12), to: new Vector3(0, -0.3, -1.5) };
const LOW = new Vector3(0, 2.1, 8.5);
/** For a strip such as a phone on its side, where the hero would be tiny and behind the commands. */
const STRIP = { fov: 30, to: new Vector3(0, -0.1, -0.5) };

const aim = new Vector3();

/** Trails a point from the south. */
export class ChaseCamera extends PerspectiveCamera {
  readonly #focus = new Vector3();
  #tallness = 0;
  #flatness = 0;

  constructor(readonly target: Vector3) {
    super(WIDE.fov, 1, 0.5, 150);
    this.snap();
  }

  resize(width: number, height: number): void {
    this.aspect = width / height;
    this.#tallness = 1 - MathUtils.smoothstep(this.aspect, 0.5, 1.4);
    this.#flatness = MathUtils.smoothstep(this.aspect, 2.2, 3.8);
    this.fov = MathUtils.lerp(MathUtils.lerp(WIDE.fov, TALL.fov, this.#tallness), STRIP.fov, this.#flatness);
    this.updateProjectionMatrix();
    this.update(0);
  }

  snap(): void {
    this.update(Infinity);
  }

  update(delta: number): void {
    const focus = this.#focus.lerp(this.target, 1 - Math.exp(-5 * delta));
    const ducking = MathUtils.smoothstep(GATE.z - focus.z, -3, 2);
    this.position.lerpVectors(WIDE.from, TALL.from, this.#tallness).lerp(LOW, ducking).add(focus);
    // Keeping nearer the middle than the target does keeps it out of the trees and the thorns.
    this.position.x *= MathUtils.lerp(0.75, 0.2, ducking);
    this.lookAt(aim.lerpVectors(WIDE.to, TALL.to, this.#tallness).lerp(STRIP.to, this.#flatness).add(focus));
  }
}
