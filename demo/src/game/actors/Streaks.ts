import { Color, type ColorRepresentation, InstancedMesh, MeshBasicMaterial, Object3D, type Vector3 } from "three";
import { PUFF } from "../art/shapes";

const CAPACITY = 96;

interface Streak {
  position: Vector3;
  velocity: Vector3;
  /** Seconds left. */
  life: number;
}

const placer = new Object3D();

/** Glowing things in flight, in one draw call: shots, or sparks. */
export class Streaks extends InstancedMesh {
  #flying: Streak[] = [];
  readonly #radius: number;

  constructor(color: ColorRepresentation, glow: number, radius: number) {
    super(PUFF, new MeshBasicMaterial({ color: new Color(color).multiplyScalar(glow) }), CAPACITY);
    this.#radius = radius;
    this.frustumCulled = false;
    this.count = 0;
  }

  launch(from: Vector3, velocity: Vector3, life: number): void {
    if (this.#flying.length < CAPACITY) this.#flying.push({ position: from.clone(), velocity, life });
  }

  removeAll(): void {
    this.#flying = [];
  }

  /** Moves them on, and drops those that `strikes` says have hit something. */
  update(delta: number, strikes?: (position: Vector3, velocity: Vector3) => boolean): void {
    this.#flying = this.#flying.filter((streak) => {
      streak.life -= delta;
      streak.position.addScaledVector(streak.velocity, delta);
      return streak.life > 0 && !strikes?.(streak.position, streak.velocity);
    });
    this.count = this.#flying.length;
    this.#flying.forEach(({ position, velocity, life }, index) => {
      placer.position.copy(position).sub(velocity);
      placer.lookAt(position);
      placer.position.copy(position);
      placer.scale.set(1, 1, 3).multiplyScalar(this.#radius * Math.min(life * 3, 1));
      placer.updateMatrix();
      this.setMatrixAt(index, placer.matrix);
    });
    this.instanceMatrix.needsUpdate = true;
  }
}
