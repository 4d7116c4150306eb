import { applyOptions, checkNumber, refuse } from "../core/checks.js";
import { type CommandOptions, Controller, type ControllerOptions, INTERRUPTED } from "./Controller.js";
import { type Disc, noSize } from "./Disc.js";
import { backIn, backOut, cubicIn, cubicInOut, cubicOut } from "./easings.js";
import { followPointer } from "./followPointer.js";
import type { Outcome } from "./Tween.js";

export interface PortalTrackerOptions extends ControllerOptions {
  radius?: number;
  openDuration?: number;
  closeDuration?: number;
  expandDuration?: number;
}

type Portal = Disc & { expansion: number };

/** Opens a portal under the pointer, or on command, and expands it to step through. */
export class PortalTracker<Driven extends Portal = Portal> extends Controller<Driven> {
  #radius = 0.267;
  #openDuration = 2;
  #closeDuration = 0.6;
  #expandDuration = 1;
  /** A portal that is sized in the world reopens to the size that it was last given. */
  #worldRadius = 1;
  #writtenWorldRadius: unknown;
  #expanded = false;
  #stopFollowing: (() => void) | null = null;

  constructor(effect: Driven, options: PortalTrackerOptions = {}) {
    super("PortalTracker", effect, "radius");
    applyOptions(this, options);
  }

  /** The radius that it opens to, in shorter sides. @defaultValue 0.267 */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkNumber(this, "radius", value);
  }

  /** Seconds. @defaultValue 2 */
  get openDuration(): number {
    return this.#openDuration;
  }
  set openDuration(value: number) {
    this.#openDuration = checkNumber(this, "openDuration", value);
  }

  /** Seconds. @defaultValue 0.6 */
  get closeDuration(): number {
    return this.#closeDuration;
  }
  set closeDuration(value: number) {
    this.#closeDuration = checkNumber(this, "closeDuration", value);
  }

  /** Seconds. @defaultValue 1 */
  get expandDuration(): number {
    return this.#expandDuration;
  }
  set expandDuration(value: number) {
    this.#expandDuration = checkNumber(this, "expandDuration", value);
  }

  open(options: CommandOptions = {}): Promise<Outcome> {
    if (!this.#begins(options, false)) return INTERRUPTED;
    const goals: Record<string, number> = { radius: this.#radius, expansion: 0 };
    if (typeof this.effect.worldRadius === "number") goals.worldRadius = this.#worldRadius;
    const easing = this.motionIsReduced ? cubicOut : backOut;
    return this.moveTo(goals, options, { duration: this.#openDuration, easing });
  }

  close(options: CommandOptions = {}): Promise<Outcome> {
    if (!this.#begins(options, false)) return INTERRUPTED;
    const easing = this.motionIsReduced ? cubicIn : backIn;
    const move = { duration: this.#closeDuration, easing, toRest: true };
    return this.moveTo({ ...noSize(this.effect), expansion: 0 }, options, move);
  }

  /**
   * Grows until the source fills the view. Then swap the scenes and call `close({ duration: 0 })`.
   * The pointer is ignored until the next `open` or `close`.
   */
  expand(options: CommandOptions = {}): Promise<Outcome> {
    if (!this.#begins(options, true)) return INTERRUPTED;
    const abandoned = (): void => {
      this.#expanded = false;
    };
    return this.moveTo({ expansion: 1 }, options, {
      duration: this.#expandDuration,
      easing: cubicInOut,
      abandoned,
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
        this.write("center", [x, y]);
        this.wake();
      },
      press: () => this.#expanded || this.open(),
      release: () => this.#expanded || this.close(),
    });
  }

  disconnect(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = null;
  }

  override dispose(): void {
    this.disconnect();
    this.#expanded = false;
    super.dispose();
  }

  protected override write(property: string, value: unknown): void {
    super.write(property, value);
    if (property === "worldRadius") this.#writtenWorldRadius = this.effect.worldRadius;
  }

  #begins(options: CommandOptions, expands: boolean): boolean {
    if (!this.accepts(options)) return false;
    const { worldRadius } = this.effect;
    if (worldRadius && worldRadius !== this.#writtenWorldRadius) this.#worldRadius = worldRadius;
    this.#expanded = expands;
    return true;
  }
}
