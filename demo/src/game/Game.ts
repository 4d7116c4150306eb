import type { EffectComposer } from "postprocessing";
import type { Vector2, WebGLRenderer } from "three";
import { ScreenFx } from "three-screenfx";
import { ChaseCamera } from "./ChaseCamera";
import { Director } from "./Director";
import { addFeedback } from "./feedback";
import { Hero } from "./Hero";
import { Level } from "./Level";
import { Shield } from "./Shield";
import { createComposer } from "./stage";
import { createGarden, createGrove } from "./worlds";
import { gloom, isAtBeacon } from "./worlds/layout";

/** Seconds. A slow frame is simulated in steps no longer than this, so that no shot jumps past its target. */
const LONGEST_STEP = 1 / 30;
const LONGEST_FRAME = 0.5;

export interface Intent {
  readonly stick: Vector2;
  readonly firing: boolean;
}

/** The state and the rules of the game. Most of the effects' jobs are in `feedback.ts`, `Director.ts` and `Shield.ts`. */
export class Game {
  readonly hero = new Hero();
  readonly camera = new ChaseCamera(this.hero.position);
  readonly fx = new ScreenFx(this.camera);
  readonly shield = new Shield(this.fx.barriers, this.hero.position);
  readonly director = new Director(this);
  readonly composer: EffectComposer;
  readonly garden = new Level(createGarden(), this.hero, this.shield, [
    [3.4, -2.6],
    [-4.4, -5],
    [0.9, -22],
    [-2.4, -32],
  ]);
  readonly grove = new Level(createGrove(), this.hero, this.shield, [
    [-3.6, -2],
    [4.6, -5.2],
    [-0.9, -19],
    [2.4, -32],
  ]);
  here = this.garden;
  score = 0;
  inDark = false;

  constructor(renderer: WebGLRenderer) {
    const { fx } = this;
    this.composer = createComposer(renderer, this.here.world.scene, this.camera);
    fx.addTo(this.composer);
    fx.pause.connect(renderer.domElement);
    fx.pause.dim = 0.3;
    fx.portal.connect(renderer.domElement);
    fx.portal.effect.rim = 0.07;
    fx.portal.radius = 0.36;
    fx.portal.openDuration = 0.8;
    fx.rush.effect.target = this.hero.position;
    this.enter(this.garden);

    for (const level of [this.garden, this.grove]) {
      level.addEventListener("sentryDestroyed", () => this.score++);
      level.addEventListener("heroHit", () => {
        this.hero.hurt();
        if (this.hero.hearts === 0) this.director.die();
      });
      addFeedback(fx, level);
    }
  }

  /** The level that the portal shows. */
  get beyond(): Level {
    return this.here === this.garden ? this.grove : this.garden;
  }

  /** Moves the game on by scaled seconds. */
  update(delta: number, intent: Intent): void {
    const seconds = Math.min(delta, LONGEST_FRAME);
    const steps = Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) this.#step(seconds / steps, intent);
  }

  dash(): void {
    if (!this.director.scene && this.hero.dash()) this.fx.rush.play({ blur: 0.18 });
  }

  /** Changes the world at once, and leaves the hero on the same spot. */
  enter(level: Level): void {
    this.here = level;
    this.composer.setMainScene(level.world.scene);
    this.fx.portal.effect.source = { scene: this.beyond.world.scene };
  }

  /** Puts the hero, whole, at the start of a level. */
  respawnIn(level: Level): void {
    this.enter(level);
    level.ceaseFire();
    this.hero.respawn();
    this.shield.refill();
    this.camera.snap();
    this.inDark = false;
  }

  /** Starts a fresh game at once. */
  reset(): void {
    this.score = 0;
    this.shield.on = true;
    this.garden.reset();
    this.grove.reset();
    this.respawnIn(this.garden);
  }

  #step(delta: number, { stick, firing }: Intent): void {
    const { hero, here, director } = this;
    const inControl = director.scene !== "beacon";
    hero.update(delta, inControl ? stick : null);
    if (inControl && firing && hero.fire()) here.shoot();
    this.shield.update(delta);
    this.camera.update(delta);
    here.update(delta, !director.scene);
    this.beyond.update(delta, false);
    if (!here.lit && isAtBeacon(hero.position)) director.lightBeacon();
    // The dark ends farther south than it begins, so that a step to and fro does not switch it.
    this.inDark = !here.lit && gloom(hero.position) > (this.inDark ? 0 : 0.1);
    director.aimSpotlight();
  }
}
