import { type EffectComposer, Pass } from "postprocessing";
import { type Camera, type Texture, Vector2, type WebGLRenderer, type WebGLRenderTarget } from "three";
import type { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import {
  checkBoolean,
  checkCamera,
  checkNumber,
  checkRenderer,
  refuse,
  refuseForeignComposer,
} from "../core/checks.js";
import { linearSpaces } from "../core/colorSpaces.js";
import { NO_EFFECTS } from "../core/Frame.js";
import { StageEffect } from "../core/StageEffect.js";
import { Compositor, type Source } from "../draw/Compositor.js";
import { gpuFinished } from "../draw/gpuFinished.js";
import { CanvasLink } from "./CanvasLink.js";
import type { GameClock, Link } from "./Link.js";
import { PostprocessingLink } from "./postprocessingComposer.js";
import { ThreeLink } from "./threeComposer.js";

/** The `postprocessing` library's composer, or three's own. */
export type Composer = EffectComposer | ThreeComposer;

/** What a pass knows of a composer that it is not linked to. */
const UNKNOWN: Source = { sceneBuffer: null, upstream: NO_EFFECTS };

const isMoving = (effect: StageEffect): boolean => effect.isDrawn && effect.moving;

/** Applies any number of effects, in order, in as few draws as it can, over a canvas or in a composer. While all are idle it draws nothing. */
export class ScreenFxPass extends Pass {
  /** @internal */
  readonly compositor = new Compositor();
  /** Sets of effects that are often on together. `warmUp` compiles these too, so that each is one draw from the start. */
  readonly usualMixes: StageEffect[][] = [];
  /** @internal */
  clock: GameClock | null = null;
  #staysWarm = false;
  /** The camera that the effects have been given. */
  #sharedCamera: Camera | null = null;
  #link: Link | null = null;
  readonly #size = new Vector2();
  /** Whether the picture must be drawn again, and what else that was last worked out from. */
  #hasChanged = true;
  readonly #polled = { width: 0, height: 0, enabled: true };
  /** A restored context has a blank canvas, which a paused game must draw again, and no programs. */
  readonly #onRestore = (): void => {
    this.compositor.restart();
    this.#hasChanged = true;
    if (this.#staysWarm) this.warmUp();
  };
  readonly #free = (): void => this.compositor.dispose();

  constructor(camera?: Camera | null, ...effects: StageEffect[]) {
    super("ScreenFxPass");
    this.mainCamera = camera ?? null;
    for (const effect of effects) this.add(effect);
  }

  /** The effects, in the order that they apply. */
  get effects(): readonly StageEffect[] {
    return this.compositor.stages;
  }

  /** The camera that targets are seen through. */
  override get mainCamera(): Camera {
    return this.camera;
  }
  override set mainCamera(value: Camera | null) {
    // Kept in `camera`, which React Three Fiber assigns too. This pass draws with another.
    this.camera = this.#sharedCamera = checkCamera(this, value) as Camera;
    for (const effect of this.effects) effect.mainCamera = value;
    this.#hasChanged = true;
  }

  /** While true, it is idle whatever its effects are. Unlike `enabled = false`, this never leaves the screen blank. */
  get bypass(): boolean {
    return this.compositor.isBypassed;
  }
  set bypass(value: boolean) {
    this.compositor.isBypassed = checkBoolean(this, "bypass", value);
    this.#hasChanged = true;
  }

  /** What the game's loop must call. @internal */
  get howToDraw(): string {
    if (this.#link instanceof CanvasLink) return "fx.draw() after renderer.render";
    return "fx.update and composer.render, not renderer.render";
  }

  /** Whether the next frame has anything to draw. */
  get active(): boolean {
    return this.compositor.active;
  }

  /** Whether its picture changes from frame to frame by itself. */
  get moving(): boolean {
    return !this.bypass && (this.clock ?? this.#link)?.timeScale !== 0 && this.effects.some(isMoving);
  }

  /** Whether the picture has changed since the last call: by a property, a resize or a restored context. */
  pollChanges(): boolean {
    const polled = this.#polled;
    // Resizing clears a canvas, whether or not the composer is told.
    const { width, height } = this.compositor.renderer?.domElement ?? polled;
    let changed = this.#hasChanged || width !== polled.width || height !== polled.height;
    changed ||= this.enabled !== polled.enabled;
    if (changed) Object.assign(polled, { width, height, enabled: this.enabled });
    this.#hasChanged = false;
    const { effects } = this;
    for (let index = 0; index < effects.length; index++) if (effects[index].pollChanges()) changed = true;
    return changed;
  }

  /** Puts an effect in at `index`, or last. Call `warmUp` again to compile it ahead of its first use. */
  add(effect: StageEffect, index = this.effects.length): this {
    if (!(effect instanceof StageEffect)) {
      refuse(this, "effects", "StageEffects (postprocessing's own effects go in an EffectPass)", effect);
    }
    if (this.effects.includes(effect)) throw new Error(`ScreenFxPass already holds this ${effect.name}`);
    this.compositor.stages = this.effects.toSpliced(checkNumber(this, "add(index)", index), 0, effect);
    effect.mainCamera = this.camera;
    effect.setSize(this.#size.x, this.#size.y);
    this.#hasChanged = true;
    return this;
  }

  /** Takes an effect out, without disposing it. */
  remove(effect: StageEffect): this {
    if (!(effect instanceof StageEffect)) refuse(this, "remove(effect)", "a StageEffect", effect);
    this.compositor.stages = this.effects.filter((other) => other !== effect);
    this.#hasChanged = true;
    return this;
  }

  /**
   * Given a renderer, has `draw` put the effects over its canvas. Given either kind of composer, adds the pass to it, at
   * `index` or last, and links the two as `link` does. `dispose` undoes both.
   */
  addTo(host: Composer | WebGLRenderer, index?: number): this {
    const isRenderer = typeof (host as WebGLRenderer)?.setRenderTarget === "function";
    if (!isRenderer && !Array.isArray((host as Composer)?.passes)) {
      refuse(this, "addTo(host)", "a WebGLRenderer, or an EffectComposer from postprocessing or three/addons", host);
    }
    if (isRenderer) checkRenderer(this, host as WebGLRenderer);
    if (index !== undefined) checkNumber(this, "addTo(index)", index);
    this.#leave();
    if (!("passes" in host)) {
      this.initialize(host);
      this.#link = new CanvasLink(this, host);
    } else if ("readBuffer" in host) {
      this.initialize(host.renderer);
      this.#link = new ThreeLink(this, host, index);
    } else {
      this.#linkTo(new PostprocessingLink(this, host, true), index);
    }
    return this;
  }

  /**
   * Lets the pass see a composer that something else adds it to. It then costs nothing while idle, draws only where its
   * effects reach, and gives a live portal the main scene's tone mapping. For a composer that something else renders in
   * real time, give a `clock`: the delta is then multiplied by its `timeScale`. `dispose` ends the link.
   */
  link(composer: EffectComposer, clock?: GameClock): this {
    if (!composer?.inputBuffer) refuse(this, "link(composer)", "an EffectComposer from postprocessing", composer);
    this.#leave();
    this.#linkTo(new PostprocessingLink(this, composer, false, clock));
    return this;
  }

  /**
   * After `addTo(renderer)`, draws the effects over what is on the canvas, within the renderer's viewport. `delta` is the
   * game's own, in seconds. It leaves the renderer as it was, and makes no GL call while idle.
   */
  draw(delta?: number): void {
    if (!(this.#link instanceof CanvasLink)) {
      const advice = this.compositor.renderer ? "in a composer, composer.render draws it" : "call that first";
      throw new Error(`ScreenFxPass.draw needs addTo(renderer): ${advice}`);
    }
    if (this.enabled) this.#link.draw(delta);
  }

  /**
   * Compiles a program for each effect, in the background where the browser can, and allocates every target. After
   * that no frame waits for a compile. Call it with a portal's source set. In a composer it ends by drawing a frame or
   * two, or without `addTo` the next frame finishes it.
   */
  async warmUp(): Promise<void> {
    const { compositor } = this;
    const { renderer } = compositor;
    if (!renderer) throw new Error("ScreenFxPass.warmUp needs a renderer or a composer: call addTo first");
    this.#staysWarm = true;
    const unlinked = linearSpaces(renderer, this.renderToScreen);
    const steps = (["frame readers", "all"] as const).flatMap((priming) => {
      const spaces = this.#link ? this.#link.spacesFor(priming) : priming === "all" && unlinked;
      return spaces ? { priming, spaces } : [];
    });
    if (!(await compositor.compile(steps, this.usualMixes))) return;
    const target = renderer.getRenderTarget();
    for (const { priming } of steps) {
      compositor.priming = priming;
      this.#link?.prime();
    }
    if (renderer.getRenderTarget() !== target) renderer.setRenderTarget(target);
    this.#hasChanged = true;
    // Drivers do much of their compiling at a program's first draw, which the game's first frame would wait for.
    await gpuFinished(renderer);
  }

  /** Starts a frame. @internal */
  advance(delta: number | undefined): void {
    if (this.camera !== this.#sharedCamera) this.mainCamera = this.camera;
    this.compositor.advance(delta);
  }

  override render(renderer: WebGLRenderer, input: WebGLRenderTarget, output: WebGLRenderTarget, delta?: number): void {
    const { compositor, renderToScreen } = this;
    if (!compositor.renderer) refuseForeignComposer(this);
    if (this.#link instanceof PostprocessingLink) {
      this.needsSwap = this.#link.render(input, output, delta);
    } else {
      this.advance(delta);
      const spaces = linearSpaces(renderer, renderToScreen);
      this.needsSwap = compositor.drawBuffer(UNKNOWN, input, output, renderToScreen, spaces);
    }
  }

  override initialize(renderer: WebGLRenderer): void {
    checkRenderer(this, renderer);
    this.#stopListening();
    renderer.domElement.addEventListener("webglcontextrestored", this.#onRestore);
    // Else three would later delete the old context's objects in the new one, which is a GL error.
    renderer.domElement.addEventListener("webglcontextlost", this.#free);
    this.compositor.renderer = renderer;
    this.needsDepthTexture = !this.#link && this.compositor.usesDepth;
  }

  override setSize(width: number, height: number): void {
    this.#size.set(width, height);
    for (const effect of this.effects) effect.setSize(width, height);
    this.#hasChanged = true;
  }

  override getDepthTexture(): Texture {
    return this.compositor.givenDepth as Texture;
  }

  override setDepthTexture(depthTexture: Texture | null): void {
    this.compositor.givenDepth = depthTexture;
  }

  /** Frees the pass and its effects, and undoes `addTo` or `link`. All of them can be used again. */
  override dispose(): void {
    this.#staysWarm = false;
    this.#leave();
    this.#stopListening();
    this.#free();
  }

  #linkTo(link: PostprocessingLink, index?: number): void {
    this.#link = link;
    link.join(index);
  }

  #leave(): void {
    const link = this.#link;
    this.#link = null;
    link?.leave();
    if (link?.takesPassOut) {
      this.#stopListening();
      this.compositor.renderer = undefined;
    }
  }

  #stopListening(): void {
    const canvas = this.compositor.renderer?.domElement;
    canvas?.removeEventListener("webglcontextrestored", this.#onRestore);
    canvas?.removeEventListener("webglcontextlost", this.#free);
  }
}
