import type { Camera } from "three";
import { checkReducedMotion, type ReducedMotion } from "./controllers/Controller.js";
import { CurvePlayer } from "./controllers/CurvePlayer.js";
import { flash } from "./controllers/curve.js";
import { IrisTransition } from "./controllers/IrisTransition.js";
import { PauseController } from "./controllers/PauseController.js";
import { PortalTracker } from "./controllers/PortalTracker.js";
import { applyOptions } from "./core/checks.js";
import { BarrierEffect } from "./effects/barrier/BarrierEffect.js";
import { GaussianBlurEffect } from "./effects/blur/GaussianBlurEffect.js";
import { ScreenGlitchEffect } from "./effects/glitch/ScreenGlitchEffect.js";
import { InvertEffect } from "./effects/invert/InvertEffect.js";
import { IrisEffect } from "./effects/iris/IrisEffect.js";
import { PortalEffect } from "./effects/portal/PortalEffect.js";
import { type Composer, ScreenFxPass } from "./pass/ScreenFxPass.js";

export interface ScreenFxOptions {
  reducedMotion?: ReducedMotion;
}

/** All six effects in one pass, each with its controller. */
export class ScreenFx {
  readonly name = "ScreenFx";
  readonly portal = new PortalTracker(new PortalEffect());
  readonly barriers = new BarrierEffect();
  readonly glitch = new CurvePlayer(new ScreenGlitchEffect(), "weight");
  readonly invert = new CurvePlayer(new InvertEffect(), "amount", { curve: flash, duration: 0.3 });
  readonly pause = new PauseController(new GaussianBlurEffect());
  readonly iris = new IrisTransition(new IrisEffect());
  /** Applies portal, barriers, glitch, invert, blur and iris, in that order. */
  readonly pass: ScreenFxPass;
  /** The five controllers, for what applies to them all, such as listening for `wake`. */
  readonly controllers = [this.portal, this.glitch, this.invert, this.pause, this.iris] as const;
  #drawnRevision = -1;

  constructor(camera?: Camera | null, options: ScreenFxOptions = {}) {
    const { portal, barriers, glitch, invert, pause, iris } = this;
    this.pass = new ScreenFxPass(
      camera,
      portal.effect,
      barriers,
      glitch.effect,
      invert.effect,
      pause.effect,
      iris.effect,
    );
    // The two flash the same pixels, so each leaves room for the other. The glitch's own jumps count as three swings.
    invert.flashLimit.taken = () => (glitch.effect.active || glitch.flashLimit.swings ? 3 : 0);
    glitch.flashLimit.taken = () => invert.flashLimit.swings * 1.5;
    applyOptions(this, options);
  }

  /** What to multiply the game's delta by: 0 while paused, else 1. */
  get timeScale(): number {
    return this.pause.timeScale;
  }

  /** Sets every controller's `reducedMotion`. @defaultValue "auto" */
  get reducedMotion(): ReducedMotion {
    return this.pause.reducedMotion;
  }
  set reducedMotion(value: ReducedMotion) {
    checkReducedMotion(this, value);
    for (const controller of this.controllers) controller.reducedMotion = value;
  }

  /** Adds the pass to either kind of composer, at `index` or last. It belongs after tone mapping. */
  addTo(composer: Composer, index?: number): this {
    this.pass.addTo(composer, index);
    return this;
  }

  /**
   * Moves the controllers on by real, unscaled seconds. Returns whether the picture changed since the last call,
   * by a tween, a property set or changed in place, a resize or a restored context.
   */
  update(delta: number): boolean {
    let moved = false;
    for (let index = 0; index < this.controllers.length; index++) {
      if (this.controllers[index].update(delta)) moved = true;
    }
    const drawn = this.#drawnRevision;
    this.#drawnRevision = this.pass.revision;
    return moved || this.#drawnRevision !== drawn;
  }

  /** Compiles and allocates everything, so that no first use stutters. See {@link ScreenFxPass.warmUp}. */
  warmUp(): Promise<void> {
    return this.pass.warmUp();
  }

  /** Interrupts all commands, lets go of input, leaves the composer and frees the GPU. It can be used again. */
  dispose(): void {
    for (const controller of this.controllers) controller.dispose();
    this.pass.dispose();
  }
}
