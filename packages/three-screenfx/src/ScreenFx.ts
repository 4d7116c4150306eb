import type { Camera, WebGLRenderer } from "three";
import {
  Controller,
  type ControllerOptions,
  controllerProperties,
  isReduced,
  type ReducedMotion,
} from "./controllers/Controller.js";
import { CoverTransition } from "./controllers/CoverTransition.js";
import { CrossFadeTransition } from "./controllers/CrossFadeTransition.js";
import { CurvePlayer } from "./controllers/CurvePlayer.js";
import { flash } from "./controllers/curve.js";
import { FlashBudget } from "./controllers/FlashBudget.js";
import { FlashController } from "./controllers/FlashController.js";
import { GradeController } from "./controllers/GradeController.js";
import { bindMethods, refuseMisplaced } from "./controllers/guards.js";
import { HurtController } from "./controllers/HurtController.js";
import { IrisTransition } from "./controllers/IrisTransition.js";
import { PauseController } from "./controllers/PauseController.js";
import { PortalTracker } from "./controllers/PortalTracker.js";
import { RushController } from "./controllers/RushController.js";
import { ShakeController } from "./controllers/ShakeController.js";
import { SphereLimits, showLines } from "./controllers/SphereLimits.js";
import { Strength } from "./controllers/Strength.js";
import { TimeController } from "./controllers/TimeController.js";
import { applyOptions, checkCamera, cleanDelta } from "./core/checks.js";
import { cubicInOut } from "./core/easings.js";
import { StageEffect } from "./core/StageEffect.js";
import { Barrier } from "./effects/barrier/Barrier.js";
import { BarrierEffect } from "./effects/barrier/BarrierEffect.js";
import { BlastEffect } from "./effects/blast/BlastEffect.js";
import { GaussianBlurEffect } from "./effects/blur/GaussianBlurEffect.js";
import { CrossFadeEffect } from "./effects/crossFade/CrossFadeEffect.js";
import { FadeEffect } from "./effects/fade/FadeEffect.js";
import { ScreenGlitchEffect } from "./effects/glitch/ScreenGlitchEffect.js";
import { GradeEffect } from "./effects/grade/GradeEffect.js";
import { HurtEffect } from "./effects/hurt/HurtEffect.js";
import { InvertEffect } from "./effects/invert/InvertEffect.js";
import { IrisEffect } from "./effects/iris/IrisEffect.js";
import { PortalEffect } from "./effects/portal/PortalEffect.js";
import { RushEffect } from "./effects/rush/RushEffect.js";
import { ShakeEffect } from "./effects/shake/ShakeEffect.js";
import { WipeEffect } from "./effects/wipe/WipeEffect.js";
import { type Composer, ScreenFxPass } from "./hosts/ScreenFxPass.js";
import { UndrawnWarning } from "./hosts/UndrawnWarning.js";

/** The options of {@link ScreenFx}. */
export interface ScreenFxOptions extends ControllerOptions {}

/** A longer blur of a rush has smeared edges into wide slopes. */
const SMEARED = 0.15;

/** All the effects in one pass, each with its controller. */
export class ScreenFx {
  readonly name = "ScreenFx";
  /** Applies the effects in the order in which they are listed here. */
  readonly pass = new ScreenFxPass();
  /** Every controller, for what applies to them all, such as listening for `wake`. */
  readonly controllers: readonly Controller[] = [];
  /** A settings menu's two sliders, `motion` and `flashes`. */
  readonly strength: Strength = new Strength(
    () => isReduced(this.reducedMotion),
    () => {
      for (const controller of this.controllers) controller.onStrengthChange?.();
    },
  );
  readonly #flashBudget = new FlashBudget(() => this.pass.compositor.frameCount);
  readonly #dimmer = new FadeEffect();
  #lastDelta = 0;

  readonly #undrawnWarning = new UndrawnWarning(this.pass, () => this.controllers.some(({ running }) => running));

  /** A hole that shows another scene, an image or a video. */
  readonly portal = this.#add(new PortalTracker(new PortalEffect()));
  /** Shields and discs. Call its `add` for each. */
  readonly barriers = this.#add(new BarrierEffect());
  /** Zoom blur and colour fringes, for a dash. */
  readonly rush = this.#add(new RushController(new RushEffect()));
  /** Shock waves. Call its `add` for each. */
  readonly blasts = this.#add(new BlastEffect());
  /** Screen shake, kicks and punches. */
  readonly shake = this.#add(new ShakeController(new ShakeEffect()));
  /** A burst of broken video. */
  readonly glitch = this.#add(new CurvePlayer(new ScreenGlitchEffect(), "weight", { flicker: 3 }));
  /** A flash of the picture's negative. */
  readonly invert = this.#add(new CurvePlayer(new InvertEffect(), "amount", { curve: flash, duration: 0.3 }));
  /** Drains, dims or tints the colours. */
  readonly grade = this.#add(new GradeController(new GradeEffect()));
  /** A red rim for hits and low health. */
  readonly hurt = this.#add(new HurtController(new HurtEffect()));
  /** An instant of white. */
  readonly flash = this.#add(new FlashController(new FadeEffect({ color: 0xffffff })));
  /** Hit-stop and slow motion. */
  readonly time = this.#add(new TimeController());
  /** Stops game time behind a blur. */
  readonly pause = this.#add(new PauseController(new GaussianBlurEffect(), {}, this.#dimmer));
  /** The bars of a cutscene. */
  readonly letterbox = this.#add(
    new CoverTransition(new WipeEffect({ pattern: "bars", aspect: 2.39, softness: 0 }), { easing: cubicInOut }),
  );
  /** A transition by a closing circle, or a spotlight. */
  readonly iris = this.#add(new IrisTransition(new IrisEffect()));
  /** A transition by a pattern or a mask. */
  readonly wipe = this.#add(new CoverTransition(new WipeEffect()));
  /** A transition through a colour. */
  readonly fade = this.#add(new CoverTransition(new FadeEffect(), { duration: 0.4 }));
  /** A transition from a frozen frame. It comes last, so that frame holds all the other effects. */
  readonly crossFade = this.#add(new CrossFadeTransition(new CrossFadeEffect()));

  constructor(camera?: Camera | null, options: ScreenFxOptions = {}) {
    this.camera = camera ?? null;
    this.pass.clock = this;
    this.pass.add(this.#dimmer, this.pass.effects.indexOf(this.pause.effect) + 1);
    const hit = [this.shake.effect, this.hurt.effect, this.flash.effect];
    this.pass.usualMixes.push(
      [this.glitch.effect, this.invert.effect],
      [this.shake.effect, this.hurt.effect],
      hit,
      [this.rush.effect, this.blasts, ...hit],
      [this.pause.effect, this.#dimmer],
    );
    bindMethods(this);
    this.#refuseMisplacedOptions();
    this.barriers.limits = this.blasts.limits = new SphereLimits(this.#flashBudget, this.strength);
    // Every colour passes through grey, which is darker than both a pure colour and its negative.
    this.invert.turnsAfter = 0.5;
    this.shake.isOverDetail = () =>
      this.rush.effect.blur > SMEARED || showLines(this.barriers.barriers, this.barriers.view);
    applyOptions(this, options);
  }

  /** The camera that targets are seen through. */
  get camera(): Camera | null {
    return this.pass.mainCamera;
  }
  set camera(value: Camera | null) {
    this.pass.mainCamera = checkCamera(this, value);
  }

  /** What to multiply the game's delta by: 0 while paused, and otherwise what `time` has made it. */
  get timeScale(): number {
    return this.pause.timeScale * this.time.timeScale;
  }

  /** Sets every controller's `reducedMotion`. @defaultValue "auto" */
  get reducedMotion(): ReducedMotion {
    return this.pause.reducedMotion;
  }
  set reducedMotion(value: ReducedMotion) {
    controllerProperties.reducedMotion.check(this, "reducedMotion", value);
    for (const controller of this.controllers) controller.reducedMotion = value;
  }

  /**
   * Joins a game. Given its renderer, call `draw` after the scene in each frame. Given either kind of composer, the pass
   * goes in at `index` or last, and belongs after tone mapping.
   */
  addTo(host: Composer | WebGLRenderer, index?: number): this {
    this.pass.addTo(host, index);
    return this;
  }

  /**
   * Moves the controllers on by real, unscaled seconds. Returns whether the picture changed since the last call,
   * by a tween, a property set or changed in place, a resize or a restored context.
   */
  update(delta: number): boolean {
    this.#lastDelta = cleanDelta(delta);
    let moved = false;
    for (let index = 0; index < this.controllers.length; index++) {
      if (this.controllers[index].update(delta)) moved = true;
    }
    if (this.pass.compositor.frameCount === 0 && this.pass.active) this.#undrawnWarning.watch();
    return this.pass.pollChanges() || moved;
  }

  /**
   * After `addTo(renderer)`, draws the effects over what is on the canvas. What the game draws after this stays sharp.
   * The effects' own time moves on by the last `update`'s delta, times `timeScale`.
   */
  draw(): void {
    this.pass.draw(this.#lastDelta * this.timeScale);
  }

  /** Compiles and allocates everything, so that no first use stutters. See {@link ScreenFxPass.warmUp}. */
  warmUp(): Promise<void> {
    return this.pass.warmUp();
  }

  /** Makes every controller idle, lets go of input, leaves the renderer or composer and frees the GPU. It can be used again. */
  dispose(): void {
    for (const controller of this.controllers) controller.dispose();
    for (const blast of this.blasts.blasts) blast.remove();
    this.pass.dispose();
  }

  /** Either composer's `addPass` calls this first. @internal */
  setSize(): never {
    throw new TypeError("ScreenFx is not a pass: write fx.addTo(composer) in place of composer.addPass(fx)");
  }

  /** Has `fx.color` say that it belongs on `fx.iris.effect`, and `fx.iris.effect.hold` that it belongs on `fx.iris`. */
  #refuseMisplacedOptions(): void {
    const parts: Record<string, object> = {};
    for (const [name, part] of Object.entries(this)) {
      if (typeof part === "object") parts[`fx.${name}`] = part;
      if (!(part instanceof Controller)) continue;
      parts[`fx.${name}.effect`] = part.effect;
      refuseMisplaced(part.effect, { [`fx.${name}`]: part });
    }
    refuseMisplaced(this, parts);
    refuseMisplaced(this.barriers, { "fx.barriers.add()": Object.create(Barrier.prototype) });
  }

  #add<Part extends StageEffect | Controller>(part: Part): Part {
    const effect = part instanceof Controller ? part.effect : part;
    if (effect instanceof StageEffect) this.pass.add(effect);
    if (part instanceof Controller) {
      part.flashBudget = this.#flashBudget;
      part.strength = this.strength;
      (this.controllers as Controller[]).push(part);
      part.addEventListener("wake", this.#undrawnWarning.watch);
    }
    return part;
  }
}
