import { MathUtils, Vector2, Vector3 } from "three";
import { applyOptions, copyVector2, refuse } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { backIn, backOut, cubicIn, cubicInOut, cubicOut } from "../core/easings.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import { Controller, type ControllerOptions } from "./Controller.js";
import { type Disc, FULL_RADIUS, noSize, screenRadiusOf } from "./Disc.js";
import { followPointer } from "./followPointer.js";
import { PointerTrail } from "./PointerTrail.js";
import type { SwingRules } from "./SwingMeter.js";

const properties = {
  /** The radius that it opens to, in shorter sides. @defaultValue 0.267 */
  radius: property.length(0.267),
  /** Seconds that `open` takes. @defaultValue 2 */
  openDuration: property.number(2),
  /** Seconds that `close` takes. @defaultValue 0.6 */
  closeDuration: property.number(0.6),
  /** Seconds that `expand` takes. @defaultValue 1 */
  expandDuration: property.number(1),
};

/** The options of {@link PortalTracker}. */
export interface PortalTrackerOptions extends ControllerOptions, OptionsOf<typeof properties> {}

type Portal = Disc & { expansion: number };

/** In shorter sides. A rim that moves by less changes too little of the view to flash. */
const FLASH_THRESHOLD = 0.015;

/** About the width of the default rim. */
const RIM = 0.12;

/** Opens a portal under the pointer, or on command, and expands it to step through. */
export class PortalTracker<Driven extends Portal = Portal> extends withProperties(Controller, properties)<Driven> {
  /** A portal that is sized in the world reopens to the size that it was last given. */
  #worldRadius = 1;
  #writtenWorldRadius: unknown;
  #expanded = false;
  /** Where the pointer is, until the portal has got there. */
  #pointer: Vector2 | null = null;
  readonly #trail = new PointerTrail();
  #stopFollowing: (() => void) | null = null;

  constructor(effect: Driven, options: PortalTrackerOptions = {}) {
    super("PortalTracker", effect, "radius");
    applyOptions(this, options);
  }

  override get running(): boolean {
    return super.running || this.#pointer !== null;
  }

  /** Grows the portal to `radius`, or to the last `worldRadius` that it was given. */
  open(options: CommandOptions = {}): Promise<Outcome> {
    return this.command(options, () => {
      this.#begin(false);
      const goals: Record<string, number> = { radius: this.radius, expansion: 0 };
      if (typeof this.effect.worldRadius === "number") goals.worldRadius = this.#worldRadius;
      const easing = this.motionIsReduced ? cubicOut : backOut;
      return this.moveTo(goals, options, { duration: this.openDuration, easing });
    });
  }

  /** Shrinks the portal to nothing. */
  close(options: CommandOptions = {}): Promise<Outcome> {
    return this.command(options, () => {
      this.#begin(false);
      const move = { duration: this.closeDuration, easing: this.motionIsReduced ? cubicIn : backIn };
      return this.moveTo({ ...noSize(this.effect), expansion: 0 }, options, move);
    });
  }

  /**
   * Grows until the source fills the view. Then swap the scenes and call `close({ duration: 0 })`.
   * The pointer is ignored until the next `open` or `close`.
   */
  expand(options: CommandOptions = {}): Promise<Outcome> {
    return this.command(options, () => {
      this.#begin(true);
      const move = { duration: this.expandDuration, easing: cubicInOut, onAbort: () => this.#begin(false) };
      return this.moveTo({ expansion: 1 }, options, move);
    });
  }

  /**
   * Follows a mouse, pen or finger over `element`, opening on a press and closing on its release.
   * `eventSource` is for a canvas that gets no events itself, as under an overlay.
   */
  connect(element: HTMLElement, eventSource: HTMLElement = element): void {
    if (!element?.getBoundingClientRect) refuse(this, "connect(element)", "an element, such as the canvas", element);
    if (!eventSource?.addEventListener) refuse(this, "connect(eventSource)", "an element", eventSource);
    this.disconnect();
    this.#stopFollowing = followPointer(element, eventSource, {
      move: (x, y) => {
        // A hover over a closed portal must not wake a paused game.
        if (this.#expanded || !(this.running || this.effect.radius > 0)) return;
        if (!this.running) this.flashBudget.catchUp();
        this.#pointer = new Vector2(x, y);
        this.#moveToPointer();
        this.wake();
      },
      press: () => this.#expanded || this.open(),
      release: () => this.#expanded || this.close(),
    });
  }

  /** Stops following the pointer. */
  disconnect(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = this.#pointer = null;
  }

  override dispose(): void {
    this.disconnect();
    super.dispose();
  }

  protected override get flashLevel(): Vector3 {
    const radius = Math.min(screenRadiusOf(this.effect), FULL_RADIUS);
    return new Vector3(MathUtils.lerp(radius, FULL_RADIUS, this.effect.expansion) / FLASH_THRESHOLD);
  }

  protected override get swingRules(): SwingRules {
    // The rim changes a pixel as it passes, and then the hole does. A large rim drags more of the picture over it.
    return this.effect.expansion > 0 ? { changes: 3 } : { longSwing: RIM / FLASH_THRESHOLD };
  }

  protected override step(seconds: number): void {
    this.#moveToPointer();
    super.step(seconds);
  }

  protected reset(): void {
    this.#begin(false);
    this.write({ ...noSize(this.effect), expansion: 0 });
  }

  protected override write(values: object): void {
    super.write(values);
    if ("worldRadius" in values) this.#writtenWorldRadius = this.effect.worldRadius;
  }

  #moveToPointer(): void {
    if (!this.#pointer) return;
    const { center, view } = this.effect;
    const size = view?.size ?? new Vector2(1, 1);
    const from = copyVector2(this, "center", center, new Vector2()).multiply(size);
    const to = this.#pointer.clone().multiply(size);
    const radius = this.flashLevel.x * FLASH_THRESHOLD;
    // A pixel is covered only once, whether the portal grows over it or moves over it.
    const prepaid = this.tween.running ? 1 : 0;
    if (radius > 0 && !this.#trail.admit(this.flashBudget, from, to, radius, prepaid)) return;
    this.write({ center: this.#pointer });
    this.#pointer = null;
  }

  /** Notes what kind of command starts, and any size that the game has given the portal since the last. */
  #begin(expands: boolean): void {
    const { worldRadius } = this.effect;
    if (worldRadius && worldRadius !== this.#writtenWorldRadius) this.#worldRadius = worldRadius;
    this.#expanded = expands;
  }
}
