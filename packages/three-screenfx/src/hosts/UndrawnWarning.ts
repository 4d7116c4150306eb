import type { ScreenFxPass } from "./ScreenFxPass.js";

/** About three seconds, so that a game may give a command a little before its loop starts. */
const PATIENCE_FRAMES = 180;

/** Says what to write when effects are on and nothing draws them. No error could, since none of our code is called. */
export class UndrawnWarning {
  #isWatching = false;
  #frames = 0;
  #renderCount = 0;

  constructor(
    readonly pass: ScreenFxPass,
    readonly isCommandRunning: () => boolean,
  ) {}

  get #isUndrawn(): boolean {
    const { pass } = this;
    return !pass.compositor.hasHadFrame && pass.enabled && (pass.active || this.isCommandRunning());
  }

  /** Starts to watch, in a browser, if there is cause. */
  readonly check = (): void => {
    if (this.#isWatching || !this.#isUndrawn) return;
    this.#isWatching = true;
    globalThis.requestAnimationFrame?.(this.#onFrame);
  };

  readonly #onFrame = (): void => {
    const renderCount = this.pass.composerRenderer?.info.render.frame;
    // A game that draws nothing at all is still loading.
    if (renderCount !== this.#renderCount) this.#frames++;
    this.#renderCount = renderCount ?? NaN;
    if (this.#frames >= PATIENCE_FRAMES && this.#isUndrawn) {
      const advice =
        renderCount === undefined ? "call fx.addTo(composer)" : "call composer.render, not renderer.render";
      console.warn(`ScreenFx: an effect is on, but nothing draws it: ${advice}`);
      return;
    }
    this.#isWatching = false;
    this.check();
  };
}
