import { MathUtils, PerspectiveCamera, Vector3 } from "three";

const WIDE = { fov: 45, from: new Vector3(0, 4.3, 11), to: new Vector3(0, 0.9, -1.5) };
const TALL = { fov: 62, from: new Vector3(0, 5.6, 11.5), to: new Vector3(0, 0.2, -1.5) };

const aim = new Vector3();

/** Trails a point from the south, and stands back when the view is tall. */
export class ChaseCamera extends PerspectiveCamera {
  readonly #focus = new Vector3();
  #tallness = 0;

  constructor(readonly target: Vector3) {
    super(WIDE.fov, 1, 0.5, 150);
    this.snap();
  }

  resize(width: number, height: number): void {
    this.aspect = width / height;
    this.#tallness = 1 - MathUtils.smoothstep(this.aspect, 0.5, 1.4);
    this.fov = MathUtils.lerp(WIDE.fov, TALL.fov, this.#tallness);
    this.updateProjectionMatrix();
    this.update(0);
  }

  snap(): void {
    this.update(Infinity);
  }

  update(delta: number): void {
    this.#focus.lerp(this.target, 1 - Math.exp(-5 * delta));
    this.position.lerpVectors(WIDE.from, TALL.from, this.#tallness).add(this.#focus);
    this.lookAt(aim.lerpVectors(WIDE.to, TALL.to, this.#tallness).add(this.#focus));
  }
}
