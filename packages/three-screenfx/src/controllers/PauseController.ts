import { Vector3 } from "three";
import { applyOptions, refuse } from "../core/checks.js";
import type { CommandOptions } from "../core/commands.js";
import { type OptionsOf, withProperties } from "../core/properties.js";
import * as property from "../core/property.js";
import type { Outcome } from "../core/Tween.js";
import { Controller, type ControllerEvents, type ControllerOptions } from "./Controller.js";
import { gather } from "./gather.js";
import { PauseInput } from "./PauseInput.js";

const properties = {
  /** The blur while paused, in CSS pixels. @defaultValue 15 */
  sigma: property.number(15, { max: 128 }),
  /** How much darker the picture is while paused, from 0 to 1. @defaultValue 0 */
  dim: property.share(0),
  /** Seconds to blur, and to clear. Starting halfway takes half as long. @defaultValue 0.125 */
  duration: property.number(0.125),
};

/** The options of {@link PauseController}. */
export interface PauseOptions extends ControllerOptions, OptionsOf<typeof properties> {}

/** The events of {@link PauseController}. */
export interface PauseEvents extends ControllerEvents {
  /** `paused` changed: show or hide the menu. */
  change: { paused: boolean };
}

/** In CSS pixels. A blur that changes by less hardly touches even a line of one pixel. */
const FLASH_THRESHOLD = 0.25;

/** A smaller change of `dim` takes under a tenth from the luminance of white. */
const DIM_THRESHOLD = 0.03;

type Blur = { sigma: number };

const Base = withProperties(Controller, properties);

/** Stops game time and blurs the picture. */
export class PauseController<Driven extends Blur = Blur> extends Base<Driven, PauseEvents> {
  #requested = false;
  readonly #holds = new Set<object>();
  #announced = false;
  #announcing = false;
  #input: PauseInput | null = null;

  /** `dimmer` is a black `FadeEffect` that is drawn after the blur, for `dim` to drive. */
  constructor(effect: Driven, options: PauseOptions = {}, dimmer = { progress: 0 }) {
    super("PauseController", effect, "sigma");
    this.numbers = gather({ sigma: effect, progress: dimmer });
    applyOptions(this, options);
  }

  /** True from `pause` until `resume`, and while any hold lasts. */
  get paused(): boolean {
    return this.#requested || this.held;
  }

  /** Whether a hold lasts. A menu that is for the player's own pause can stay shut meanwhile. */
  get held(): boolean {
    return this.#holds.size > 0;
  }

  /** What to multiply the game's delta by: 0 while paused, else 1. */
  get timeScale(): number {
    return this.paused ? 0 : 1;
  }

  /** Stops game time at once, and tweens the blur in. */
  pause(options: CommandOptions = {}): Promise<Outcome> {
    return this.command(options, () => {
      this.#requested = true;
      return this.#applyState(options);
    });
  }

  /** While a hold lasts the game stays paused, and this ends as `"interrupted"`. */
  resume(options: CommandOptions = {}): Promise<Outcome> {
    return this.command(options, () => {
      this.#requested = false;
      return this.paused ? null : this.#applyState(options);
    });
  }

  /** Resumes a paused game, and pauses a running one. */
  toggle(options: CommandOptions = {}): Promise<Outcome> {
    return this.paused ? this.resume(options) : this.pause(options);
  }

  /** Pauses until the returned function is called. Holds stack, as for a dialogue over a menu. */
  hold(): () => void {
    const hold = {};
    const wasPaused = this.paused;
    this.#holds.add(hold);
    if (!wasPaused) this.#applyState();
    return () => {
      if (this.#holds.delete(hold) && !this.paused) this.#applyState();
    };
  }

  /** Toggles on Escape and a gamepad's Start. A canvas gets no keys, so this listens on the element's window. */
  connect(element: HTMLElement | Document | Window = window): void {
    if (!element?.addEventListener) refuse(this, "connect(element)", "an element, a document or a window", element);
    const owner = ((element as HTMLElement).ownerDocument ?? element) as Document;
    this.disconnect();
    this.#input = new PauseInput(owner.defaultView ?? (element as Window), this);
  }

  /** Stops listening for Escape and Start. */
  disconnect(): void {
    this.#input?.dispose();
    this.#input = null;
  }

  override dispose(): void {
    this.disconnect();
    super.dispose();
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    if ((name === "sigma" || name === "dim") && this.paused) this.#applyState();
  }

  protected override get flashLevel(): Vector3 {
    return new Vector3(this.effect.sigma / FLASH_THRESHOLD + this.numbers.progress / DIM_THRESHOLD);
  }

  protected reset(): void {
    this.#requested = false;
    this.#holds.clear();
    this.write({ sigma: 0, progress: 0 }, this.numbers);
    this.#announce();
  }

  protected override step(seconds: number): void {
    this.#input?.poll();
    super.step(seconds);
  }

  #applyState(options: CommandOptions = {}): Promise<Outcome> {
    const [sigma, progress] = this.paused ? [this.sigma, this.dim] : [0, 0];
    const blurShare = Math.abs(sigma - this.effect.sigma) / (this.sigma || 1);
    const share = Math.min(Math.max(blurShare, Math.abs(progress - this.numbers.progress) / (this.dim || 1)), 1);
    // An abort ends the command, but the blur must still come to agree with `paused`.
    const onAbort = options.signal || options.easing ? () => this.#applyState() : undefined;
    const move = { duration: this.duration * share, onAbort };
    const outcome = this.moveTo({ sigma, progress }, options, move);
    this.#announce();
    return outcome;
  }

  /** A listener may give another command. Its event is dispatched after this one, so that all hear them in order. */
  #announce(): void {
    if (this.#announcing) return;
    this.#announcing = true;
    try {
      while (this.paused !== this.#announced) {
        this.#announced = this.paused;
        this.dispatchEvent({ type: "change", paused: this.paused });
      }
    } finally {
      this.#announcing = false;
    }
  }
}
