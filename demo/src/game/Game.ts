import type { EffectComposer } from "postprocessing";
import type { Vector2, WebGLRenderer } from "three";
import { ScreenFx } from "three-screenfx";
import { ChaseCamera } from "./ChaseCamera";
import { Hero } from "./Hero";
import { Level } from "./Level";
import { Shield } from "./Shield";
import { createComposer } from "./stage";
import { createGarden, createGrove } from "./worlds";
import { BEACON, gloom } from "./worlds/layout";

/** Seconds. A slow frame is simulated in steps no longer than this, so that no shot jumps past its target. */
const LONGEST_STEP = 1 / 30;
const LONGEST_FRAME = 0.5;

export interface Intent {
  readonly stick: Vector2;
  readonly firing: boolean;
}

/** The rules of the game, and the job that each effect has in it. */
export class Game {
  readonly hero = new Hero();
  readonly camera = new ChaseCamera(this.hero.position);
  readonly fx = new ScreenFx(this.camera);
  readonly shield = new Shield(this.fx.barriers, this.hero.position);
  readonly composer: EffectComposer;
  here = new Level(createGarden(), this.hero, this.shield, [
    [3.4, -2.6],
    [-4.4, -5],
    [0.9, -22],
    [-2.4, -32],
  ]);
  beyond = new Level(createGrove(), this.hero, this.shield, [
    [-3.6, -2],
    [4.6, -5.2],
    [-0.9, -19],
    [2.4, -32],
  ]);
  score = 0;
  /** Whether a change of scene is under way. */
  travelling = false;
  inDark = false;

  constructor(renderer: WebGLRenderer) {
    const { fx } = this;
    this.composer = createComposer(renderer, this.here.world.scene, this.camera);
    fx.addTo(this.composer);
    fx.pause.connect(renderer.domElement);
    fx.portal.connect(renderer.domElement);
    fx.portal.effect.source = { scene: this.beyond.world.scene };
    fx.portal.effect.rim = 0.07;
    fx.portal.radius = 0.36;
    fx.portal.openDuration = 0.8;
    fx.iris.effect.color = "#05040f";
    fx.iris.effect.softness = 0.03;
    fx.iris.duration = 1;
    fx.iris.hold = 0.3;

    for (const level of [this.here, this.beyond]) {
      level.addEventListener("sentryDestroyed", () => {
        this.score++;
        fx.glitch.play();
      });
      level.addEventListener("heroHit", () => {
        this.hero.hurt();
        if (this.hero.hearts === 0) this.#die();
      });
    }
  }

  /** Moves the game on by scaled seconds. */
  update(delta: number, intent: Intent): void {
    const seconds = Math.min(delta, LONGEST_FRAME);
    const steps = Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) this.#step(seconds / steps, intent);
  }

  /** The portal grows until the world beyond fills the view, so the swap that follows cannot be seen. */
  stepThrough(): Promise<void> {
    const { portal } = this.fx;
    return this.#travel(async () => {
      if (portal.effect.radius === 0) portal.effect.center = [0.5, 0.5];
      if ((await portal.expand()) !== "finished") return;
      this.#swapWorlds();
      portal.close({ duration: 0 });
    });
  }

  /** The usual change of level, behind a closed iris. */
  changeLevel(): Promise<void> {
    return this.#travel(() => this.#respawnBehindIris(() => this.#swapWorlds()));
  }

  restart(): Promise<void> {
    return this.#travel(() =>
      this.#respawnBehindIris(() => {
        this.score = 0;
        this.here.reset();
        this.beyond.reset();
      }),
    );
  }

  /** The world turns to its negative, and stays so until the iris has closed on the hero. */
  #die(): Promise<void> {
    const { invert } = this.fx;
    return this.#travel(async () => {
      await invert.play({ curve: [0, 1, 1, 1, 1], duration: 0.6 });
      await this.#respawnBehindIris(() => invert.play({ curve: [0], duration: 0 }));
    });
  }

  #respawnBehindIris(load: () => void): Promise<unknown> {
    const { hero } = this;
    const respawn = (): void => {
      load();
      hero.respawn();
      this.camera.snap();
      this.shield.energy = 1;
      this.inDark = false;
    };
    return this.fx.iris.transition(respawn, { closeOn: hero.position, openOn: hero.position });
  }

  async #travel(journey: () => Promise<unknown>): Promise<void> {
    if (this.travelling) return;
    this.travelling = true;
    await journey();
    this.travelling = false;
  }

  #swapWorlds(): void {
    [this.here, this.beyond] = [this.beyond, this.here];
    this.composer.setMainScene(this.here.world.scene);
    this.fx.portal.effect.source = { scene: this.beyond.world.scene };
  }

  #step(delta: number, { stick, firing }: Intent): void {
    const { hero } = this;
    hero.update(delta, stick);
    if (firing && hero.fire()) this.here.shoot();
    this.shield.update(delta);
    this.camera.update(delta);
    this.here.update(delta, !this.travelling);
    this.beyond.update(delta, false);
    if (!this.travelling) this.#lightTheWay();
  }

  /** Beyond the gate, the iris is a spotlight on the hero, until the hero reaches the beacon. */
  #lightTheWay(): void {
    const { position } = this.hero;
    this.here.lit ||= Math.hypot(position.x - BEACON.x, position.z - BEACON.z) < 1.4;
    const inDark = !this.here.lit && gloom(position) > (this.inDark ? 0 : 0.1);
    if (inDark === this.inDark) return;
    this.inDark = inDark;
    if (inDark) this.fx.iris.follow(position, { worldRadius: 2.7 });
    else this.fx.iris.open();
  }
}
