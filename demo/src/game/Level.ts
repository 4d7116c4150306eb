import { EventDispatcher, MathUtils, Vector3 } from "three";
import { Fox } from "./actors/Fox";
import { Sentry } from "./actors/Sentry";
import { Streaks } from "./actors/Streaks";
import { anyAngle, between } from "./art/random";
import type { Hero } from "./Hero";
import type { Shield } from "./Shield";
import type { World } from "./worlds";
import { gloom, isBlocked } from "./worlds/layout";

const AIM_RANGE = 9;

interface LevelEvents {
  /** `from` is a point that the shot came from. */
  heroHit: { from: Vector3 };
  shieldBroken: object;
  sentryDestroyed: { at: Vector3 };
}

/** A world, with the hero's figure in it and the fight that goes on there. */
export class Level extends EventDispatcher<LevelEvents> {
  readonly sentries: Sentry[];
  /** Whether the hero has reached the beacon, which lifts the dark. */
  lit = false;
  readonly #fox = new Fox();
  readonly #heroShots = new Streaks("#10b4ff", 4, 0.1);
  readonly #sentryShots = new Streaks("#ff1408", 1.25, 0.14);
  readonly #sparks = new Streaks("#ff9a3a", 6, 0.04);
  #time = 0;
  #darkness = 1;

  /** `posts` is each sentry's x and z. */
  constructor(
    readonly world: World,
    readonly hero: Hero,
    readonly shield: Shield,
    posts: readonly (readonly [number, number])[],
  ) {
    super();
    this.sentries = posts.map(([x, z]) => new Sentry(x, z));
    world.scene.add(this.#fox, ...this.sentries, this.#heroShots, this.#sentryShots, this.#sparks);
    world.fall.isSlowAt = (point) => shield.covers(point);
  }

  reset(): void {
    this.lit = false;
    this.#darkness = 1;
    this.ceaseFire();
    for (const sentry of this.sentries) sentry.revive();
  }

  /** Takes away all that is in flight. */
  ceaseFire(): void {
    for (const streaks of [this.#heroShots, this.#sentryShots, this.#sparks]) streaks.removeAll();
  }

  /** Shoots at the nearest sentry, or straight ahead if none is in range. */
  shoot(): void {
    const { hero } = this;
    const [toSentry] = this.sentries
      .filter(({ alive }) => alive)
      .map(({ core }) => core.clone().sub(hero.position))
      .filter((way) => way.length() < AIM_RANGE)
      .sort((a, b) => a.length() - b.length());
    const aim = toSentry ?? new Vector3().setFromCylindricalCoords(1, hero.heading, 0);
    hero.heading = Math.atan2(aim.x, aim.z);
    this.#heroShots.launch(hero.position, aim.setLength(14), 0.9);
  }

  /** Sentries fight only while `hostile`: not in the world beyond the portal, nor during a scene. */
  update(delta: number, hostile: boolean): void {
    const { position, heading, pace, reeling } = this.hero;
    this.#time += delta;
    this.#fox.position.set(position.x, 0, position.z);
    this.#fox.rotation.y = heading;
    this.#fox.pose(this.#time, pace, reeling);
    this.world.fall.middle.copy(position);
    this.#darkness = MathUtils.damp(this.#darkness, this.lit ? 0 : 1, 2, delta);
    this.world.darken(gloom(position) * this.#darkness);
    this.world.update(delta);

    for (const sentry of this.sentries) {
      if (sentry.update(delta, position) && hostile) {
        this.#sentryShots.launch(sentry.core, position.clone().sub(sentry.core).setLength(5), 2.2);
      }
    }
    this.#heroShots.update(delta, (point) => this.#strikesScenery(point) || this.#strikesSentry(point));
    this.#sentryShots.update(
      delta,
      (point, velocity) => this.#strikesScenery(point) || (hostile && this.#strikesHero(point, velocity)),
    );
    this.#sparks.update(delta);
  }

  #strikesScenery(point: Vector3): boolean {
    if (!isBlocked(point, 0)) return false;
    this.#burst(point, 6);
    return true;
  }

  #strikesSentry(point: Vector3): boolean {
    const sentry = this.sentries.find(({ alive, core }) => alive && core.distanceTo(point) < 0.6);
    if (!sentry) return false;
    sentry.hurt();
    this.#burst(point, sentry.alive ? 8 : 48);
    if (!sentry.alive) this.dispatchEvent({ type: "sentryDestroyed", at: sentry.core });
    return true;
  }

  #strikesHero(point: Vector3, velocity: Vector3): boolean {
    const { hero, shield } = this;
    if (shield.covers(point)) {
      shield.absorb(point);
      if (!shield.up) this.dispatchEvent({ type: "shieldBroken" });
    } else if (hero.hearts > 0 && point.distanceTo(hero.position) < 0.5) {
      this.dispatchEvent({ type: "heroHit", from: point.clone().sub(velocity) });
    } else return false;
    this.#burst(point, 10);
    return true;
  }

  /** The more sparks, the farther they fly. */
  #burst(point: Vector3, count: number): void {
    for (let spark = 0; spark < count; spark++) {
      const speed = between(0.3, 0.8) * Math.sqrt(count);
      const velocity = new Vector3().setFromSphericalCoords(speed, Math.acos(between(-1, 1)), anyAngle());
      this.#sparks.launch(point, velocity, between(0.3, 0.7));
    }
  }
}
