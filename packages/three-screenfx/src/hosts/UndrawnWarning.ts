import type { ScreenFxPass } from "./ScreenFxPass.js";

/** About three seconds, so that a game may give a command a little before its loop starts. */
const PATIENCE_FRAMES = 180;

/** Says what to write when effects are on and nothing draws them. No error could, since none of our code is called. */
export class UndrawnWarning {
  #isWatching = false;

  constructor(
    readonly pass: ScreenFxPass,
    readonly isCommandRunning: () => boolean,
  ) {}

  /** In a browser, warns once if the game goes on drawing and the pass is given no frame. */
  readonly watch = (): void => {
    if (this.#isWatching || !globalThis.requestAnimationFrame) return;
    const { pass } = this;
    const { frameCount } = pass.compositor;
    let [frames, lastRender, wasActive] = [0, pass.compositor.renderer?.info.render.frame, pass.active];
    const onFrame = (): void => {
      const render = pass.compositor.renderer?.info.render.frame;
      wasActive ||= pass.active;
      this.#isWatching = pass.compositor.frameCount === frameCount && pass.enabled;
      this.#isWatching &&= wasActive || this.isCommandRunning();
      // A game that draws nothing at all is still loading.
      if (render === undefined || render !== lastRender) frames++;
      lastRender = render;
      if (!this.#isWatching) return;
      if (frames < PATIENCE_FRAMES) return void requestAnimationFrame(onFrame);
      const advice = render === undefined ? "fx.addTo(renderer) or fx.addTo(composer)" : pass.howToDraw;
      console.warn(`ScreenFx: an effect is on, but nothing draws it: call ${advice}`);
    };
    this.#isWatching = true;
    requestAnimationFrame(onFrame);
  };
}
