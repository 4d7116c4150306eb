import { type Scene, Vector3 } from "three";
import type { SceneSource } from "three-screenfx";
import { Fox } from "../../game/actors/Fox";
import { Sentry } from "../../game/actors/Sentry";
import type { World } from "../../game/worlds";

/** The hero, who strolls from side to side and rests in the middle, so that an effect has something to follow. */
export class Stroll {
  readonly chest = new Vector3(0, 1.15, 2.4);
  time = 0;
  /** Eastward, from about -1 to 1. */
  speed = 0;

  update(delta: number): void {
    this.time += delta;
    const phase = this.time / 2;
    this.chest.x = 1.8 * Math.sin(phase) ** 3;
    this.speed = 2.7 * Math.sin(phase) ** 2 * Math.cos(phase);
  }
}

/** One of the game's worlds with its cast, who keep the peace. It is built when it is first shown. */
export class Diorama implements SceneSource {
  readonly #fox = new Fox();
  readonly #sentries = [new Sentry(3.4, -1.6), new Sentry(-3.9, -3.4)];
  #world: World | null = null;

  constructor(
    readonly createWorld: () => World,
    readonly stroll: Stroll,
  ) {}

  get scene(): Scene {
    if (!this.#world) {
      this.#world = this.createWorld();
      this.#world.scene.add(this.#fox, ...this.#sentries);
    }
    return this.#world.scene;
  }

  update(delta: number): void {
    const { chest, time, speed } = this.stroll;
    this.#fox.position.set(chest.x, 0, chest.z);
    this.#fox.rotation.y = 0.2 + speed * 0.8;
    this.#fox.pose(time, Math.abs(speed) * 0.7);
    for (const sentry of this.#sentries) sentry.update(delta, chest);
    this.#world?.update(delta);
  }

  /** Shadows are drawn once, and a lost context takes them with it. */
  restoreShadows(): void {
    if (this.#world) this.#world.sun.shadow.needsUpdate = true;
  }
}
