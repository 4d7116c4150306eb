import { MathUtils, type Vector2, Vector3 } from "three";
import { isBlocked, isOnGround } from "./worlds/layout";

export const HEARTS = 3;

const SPEED = 5;
const GIRTH = 0.4;
const CHEST = 1.15;
const RELOAD = 0.3;
/** Seconds that a dash lasts, and from its start until the next. */
const DASH = 0.2;
const DASH_REST = 1;
const DASH_SPEED = 16;
const SPAWN = new Vector3(0, CHEST, 2.4);
const SPAWN_HEADING = 0.35;
/** Radians. When the way ahead is blocked, these are tried in turn, which slides the hero along walls and edges. */
const SWERVES = [0, 0.6, -0.6, 1.2, -1.2];

const next = new Vector3();

/** The player's state. Each level has a figure that shows it. */
export class Hero {
  /** The chest, which the camera, the barrier and the iris follow. */
  readonly position = SPAWN.clone();
  /** Radians from +z. */
  heading = SPAWN_HEADING;
  /** From 0, standing, to 1, running. */
  pace = 0;
  /** From 0, upright, to 1, flat on the back. */
  reeling = 0;
  hearts = HEARTS;
  #reload = 0;
  #sinceDash = DASH_REST;

  respawn(): void {
    this.position.copy(SPAWN);
    this.heading = SPAWN_HEADING;
    this.reeling = 0;
    this.hearts = HEARTS;
    this.#sinceDash = DASH_REST;
  }

  hurt(): void {
    this.hearts--;
    this.reeling = 0.5;
  }

  /** `stick` is east and south, at most 1 long, or null in a cutscene. */
  update(delta: number, stick: Vector2 | null): void {
    const alive = this.hearts > 0;
    const dashing = alive && this.#sinceDash < DASH;
    const push = alive && stick ? stick.length() : 0;
    const speed = dashing ? DASH_SPEED : SPEED * push;
    this.#sinceDash += delta;
    this.reeling = MathUtils.damp(this.reeling, alive ? 0 : 1, 6, delta);
    this.#reload -= delta;
    this.pace = MathUtils.damp(this.pace, dashing ? 1 : push, 12, delta);
    if (speed === 0) return;

    const course = stick && push > 0 ? Math.atan2(stick.x, stick.y) : this.heading;
    const turn = MathUtils.euclideanModulo(course - this.heading + Math.PI, 2 * Math.PI) - Math.PI;
    this.heading += MathUtils.damp(0, turn, 14, delta);
    for (const swerve of SWERVES) {
      next.setFromCylindricalCoords(speed * delta * Math.cos(swerve), course + swerve, 0).add(this.position);
      if (isOnGround(next) && !isBlocked(next, GIRTH)) {
        this.position.copy(next);
        return;
      }
    }
  }

  /** Darts the way of the stick, or straight ahead. Returns whether the hero was rested. */
  dash(): boolean {
    if (this.#sinceDash < DASH_REST) return false;
    this.#sinceDash = 0;
    return true;
  }

  /** Returns whether the staff was ready. */
  fire(): boolean {
    if (this.#reload > 0 || this.hearts === 0) return false;
    this.#reload = RELOAD;
    return true;
  }
}
