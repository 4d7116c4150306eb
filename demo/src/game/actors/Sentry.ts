import { Group, MathUtils, type Mesh, TorusGeometry, Vector3 } from "three";
import { createBlobShadow } from "../art/blobShadow";
import { Sculpture } from "../art/Sculpture";
import { BALL, GEM, GEODE } from "../art/shapes";

const HOVER = 1.7;
const RANGE = 6.5;
const RELOAD = 2;
const HEALTH = 2;
/** Seconds from its destruction until it is back. */
const RETURN = 14;

const GOLD = { color: "#ffbe45", glow: 0.35 };

function createEye(): Mesh {
  return new Sculpture()
    .add(GEODE, { color: "#4a3470", foot: "#1c1236", size: 0.48, glow: 0.3 })
    .add(new TorusGeometry(1, 0.16, 6, 20), { ...GOLD, at: [0, 0, 0.38], size: 0.29 })
    .add(BALL, { color: "#ff2a2a", at: [0, 0, 0.38], size: [0.27, 0.27, 0.16], glow: 1.5 })
    .add(BALL, { color: "#14061c", at: [0, 0, 0.5], size: [0.055, 0.19, 0.06] })
    .toMesh();
}

function createHalo(): Mesh {
  const art = new Sculpture().add(new TorusGeometry(0.66, 0.018, 4, 32), GOLD);
  for (let ray = 0; ray < 10; ray++) {
    const toward = new Vector3(Math.cos((ray * Math.PI) / 5), Math.sin((ray * Math.PI) / 5), 0).multiplyScalar(0.76);
    art.add(GEM, { ...GOLD, at: toward.toArray(), toward, size: [0.08, ray % 2 ? 0.16 : 0.3, 0.05] });
  }
  return art.toMesh();
}

/** A floating eye that shoots at what comes near. */
export class Sentry extends Group {
  /** Where its eye is, in the world. */
  readonly core = new Vector3();
  readonly #eye = createEye();
  readonly #halo = createHalo();
  #health = HEALTH;
  #reload = RELOAD / 2;
  #absence = 0;
  #recoil = 0;
  #time: number;

  constructor(x: number, z: number) {
    super();
    this.#time = x;
    this.position.set(x, 0, z);
    this.core.set(x, HOVER, z);
    this.add(this.#eye.add(this.#halo), createBlobShadow(0.7));
  }

  get alive(): boolean {
    return this.#health > 0;
  }

  hurt(): void {
    this.#health--;
    this.#recoil = 1;
    this.#absence = 0;
  }

  revive(): void {
    this.#health = HEALTH;
  }

  /** Returns whether it shoots at `prey` now. */
  update(delta: number, prey: Vector3): boolean {
    this.#time += delta;
    this.#absence += delta;
    if (!this.alive && this.#absence > RETURN) this.revive();
    this.visible = this.alive;
    this.scale.setScalar(this.alive ? MathUtils.damp(this.scale.x, 1, 5, delta) : 0.01);
    this.#recoil = MathUtils.damp(this.#recoil, 0, 8, delta);

    // It rises out of the way of what walks under it.
    const crowding = 1 - MathUtils.smoothstep(this.position.distanceTo(prey), 1.3, 2.8);
    this.#eye.position.y = this.core.y = HOVER + crowding * 1.5 + Math.sin(this.#time * 1.8) * 0.14;
    // Turned partly toward the camera, so that its eye stays in view.
    this.#eye.lookAt(prey.x, prey.y + 1.5, prey.z + 5);
    this.#eye.scale.setScalar(1 - this.#recoil * 0.3);
    this.#halo.rotation.z = this.#time * 0.7;
    // The halo spreads as a warning of the next shot.
    this.#halo.scale.setScalar(1 + 0.3 * MathUtils.smoothstep(0.6 - this.#reload, 0, 0.6));

    const aiming = this.alive && this.core.distanceTo(prey) < RANGE;
    this.#reload = aiming ? this.#reload - delta : RELOAD / 2;
    if (this.#reload > 0) return false;
    this.#reload = RELOAD;
    return true;
  }
}
