import { applyOptions, checkNumber, refuse } from "../core/checks.js";
import {
  type CommandOptions,
  Controller,
  type ControllerEvents,
  type ControllerOptions,
  INTERRUPTED,
} from "./Controller.js";
import { PauseInput } from "./PauseInput.js";
import type { Outcome } from "./Tween.js";

export interface PauseOptions extends ControllerOptions {
  sigma?: number;
  duration?: number;
}

export interface PauseEvents extends ControllerEvents {
  /** `paused` changed: show or hide the menu. */
  change: { paused: boolean };
}

/** Stops game time and blurs the picture. */
export class PauseController<Blur extends { sigma: number } = { sigma: number }> extends Controller<Blur, PauseEvents> {
  #sigma = 15;
  #duration = 0.125;
  #requested = false;
  readonly #holds = new Set<object>();
  #announced = false;
  #announcing = false;
  #input: PauseInput | null = null;

  constructor(effect: Blur, options: PauseOptions = {}) {
    super("PauseController", effect, "sigma");
    // A pixel can darken and then brighten as one blur spreads.
    this.flashLimit.most = 4;
    applyOptions(this, options);
  }

  /** The blur while paused, in CSS pixels. @defaultValue 15 */
  get sigma(): number {
    return this.#sigma;
  }
  set sigma(value: number) {
    const before = this.#sigma;
    this.#sigma = checkNumber(this, "sigma", value, 0, 128);
    if (this.paused && this.#sigma !== before) this.#settle();
  }

  /** Seconds to blur fully. A reversal midway takes its share of that. @defaultValue 0.125 */
  get duration(): number {
    return this.#duration;
  }
  set duration(value: number) {
    this.#duration = checkNumber(this, "duration", value);
  }

  /** True from `pause` until `resume`, and while any hold lasts. */
  get paused(): boolean {
    return this.#requested || this.#holds.size > 0;
  }

  /** What to multiply the game's delta by: 0 while paused, else 1. */
  get timeScale(): number {
    return this.paused ? 0 : 1;
  }

  pause(options: CommandOptions = {}): Promise<Outcome> {
    if (!this.accepts(options)) return INTERRUPTED;
    this.#requested = true;
    return this.#settle(options);
  }

  /** While a hold lasts the game stays paused, and this ends as `"interrupted"`. */
  resume(options: CommandOptions = {}): Promise<Outcome> {
    if (!this.accepts(options)) return INTERRUPTED;
    this.#requested = false;
    return this.paused ? INTERRUPTED : this.#settle(options);
  }

  toggle(options: CommandOptions = {}): Promise<Outcome> {
    return this.paused ? this.resume(options) : this.pause(options);
  }

  /** Pauses until the returned function is called. Holds stack, as for a dialogue over a menu. */
  hold(): () => void {
    const hold = {};
    const wasPaused = this.paused;
    this.#holds.add(hold);
    if (!wasPaused) this.#settle();
    return () => {
      if (this.#holds.delete(hold) && !this.paused) this.#settle();
    };
  }

  /** Toggles on Escape and a gamepad's Start. A canvas gets no keys, so this listens on the element's window. */
  connect(element: HTMLElement | Document | Window = window): void {
    if (!element?.addEventListener) refuse(this, "connect(element)", "an element, a document or a window", element);
    const owner = ((element as HTMLElement).ownerDocument ?? element) as Document;
    this.disconnect();
    this.#input = new PauseInput(owner.defaultView ?? (element as Window), this);
  }

  disconnect(): void {
    this.#input?.dispose();
    this.#input = null;
  }

  override dispose(): void {
    this.disconnect();
    // A blur left halfway would disagree with `paused`.
    if (this.running) this.write("sigma", this.paused ? this.#sigma : 0);
    super.dispose();
  }

  protected override step(seconds: number): void {
    this.#input?.poll();
    super.step(seconds);
  }

  #settle(options: CommandOptions = {}): Promise<Outcome> {
    const { paused } = this;
    const sigma = paused ? this.#sigma : 0;
    const share = Math.min(Math.abs(sigma - this.effect.sigma) / (this.#sigma || 1), 1);
    // An abort ends the command, but the blur must still come to agree with `paused`.
    const abandoned = options.signal || options.easing ? () => this.#settle() : undefined;
    const move = { duration: this.#duration * share, toRest: !paused, abandoned };
    const outcome = this.moveTo({ sigma }, options, move);
    this.#announce();
    return outcome;
  }

  /** A listener may give another command. Its change is told after this one, so that all hear them in order. */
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
