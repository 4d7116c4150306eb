import { type EffectComposer, Pass } from "postprocessing";
import { type Camera, type Texture, type TextureDataType, Vector2, type WebGLRenderer, WebGLRenderTarget } from "three";
import type { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import { checkCamera, checkNumber, cleanDelta, refuse } from "../core/checks.js";
import { type Frame, usableDepth } from "../core/Frame.js";
import { matchTarget } from "../core/matchTarget.js";
import { checkRenderer, refuseForeignComposer, StageEffect } from "../core/StageEffect.js";
import { Chain, type Route } from "./Chain.js";
import { countEdits } from "./countEdits.js";
import { addToHostComposer, linkHostComposer } from "./hostComposer.js";
import { addToThreeComposer } from "./threeComposer.js";

/** The `postprocessing` library's composer, or three's own. */
export type Composer = EffectComposer | ThreeComposer;

const isActive = (effect: StageEffect): boolean => effect.active;
const isMoving = (effect: StageEffect): boolean => effect.moving;
const usesDepth = (effect: StageEffect): boolean => effect.usesDepth;
const needsDepthNow = (effect: StageEffect): boolean => effect.needsDepthNow;

/** Applies any number of effects, in order, in one full-size draw. While all are idle it draws nothing. */
export class ScreenFxPass extends Pass {
  /** What the composer's adapter has found out about this frame. @internal */
  readonly route = { encoded: false } as Route;
  /** @internal */
  readonly frame = { depth: null, upstream: [] as Frame["upstream"] } as Frame;
  /** All that a linked composer wants of this frame: nothing, as an earlier pass has the screen, or a copy. @internal */
  only: "nothing" | "copy" | null = null;

  #chain = new Chain([]);
  readonly #copy = new Chain([]);
  #depth: Texture | null = null;
  #composer: Composer | null = null;
  #unlink: (() => void) | null = null;
  /** What warming up asks of the next frame: to act as if idle, or to try every program. */
  #rehearsal: "idle" | "all" | null = null;
  #bufferType: TextureDataType | null = null;
  #width = 0;
  #height = 0;
  readonly #canvasSize = new Vector2();
  #revision = 0;
  readonly #touch = (): void => void this.#revision++;
  readonly #free = (): void => {
    for (const owned of [this.#chain, this.#copy, ...this.effects]) owned.dispose();
  };

  constructor(camera?: Camera | null, ...effects: StageEffect[]) {
    super("ScreenFxPass");
    this.mainCamera = camera ?? null;
    for (const effect of effects) this.add(effect);
  }

  /** The effects, in the order that they apply. */
  get effects(): readonly StageEffect[] {
    return this.#chain.stages;
  }

  /** The camera that targets are seen through. */
  override get mainCamera(): Camera {
    return this.camera;
  }
  override set mainCamera(value: Camera | null) {
    // Kept in `camera`, which React Three Fiber assigns too. This pass draws with another.
    this.camera = checkCamera(this, value) as Camera;
    for (const effect of this.effects) effect.mainCamera = value;
    this.#touch();
  }

  /** Whether the next frame has anything to draw. */
  get active(): boolean {
    return this.#rehearsal ? this.#rehearsal === "all" : this.effects.some(isActive);
  }

  /** Whether its picture changes from frame to frame by itself. */
  get moving(): boolean {
    return this.effects.some(isMoving);
  }

  /** Changes whenever the picture must be drawn again: a property set, a resize, a restored context. */
  get revision(): number {
    // Resizing clears a canvas, whether or not the composer is told.
    const canvas = this.frame.renderer?.domElement;
    if (canvas && (canvas.width !== this.#canvasSize.x || canvas.height !== this.#canvasSize.y)) {
      this.#canvasSize.set(canvas.width, canvas.height);
      this.#touch();
    }
    let sum = this.#revision + (this.enabled ? 0 : 0.5);
    for (let index = 0; index < this.effects.length; index++) {
      const effect = this.effects[index];
      effect.revision += countEdits(effect.vectors);
      sum += effect.revision;
    }
    return sum;
  }

  /** @internal */
  get usesDepth(): boolean {
    return this.effects.some(usesDepth);
  }

  /** @internal */
  get needsDepthNow(): boolean {
    return this.#rehearsal === "all" ? this.usesDepth : this.effects.some(needsDepthNow);
  }

  /** Puts an effect in at `index`, or last. Its programs are compiled afresh. */
  add(effect: StageEffect, index = this.effects.length): this {
    if (!(effect instanceof StageEffect)) {
      refuse(this, "effects", "StageEffects (the host's own effects go in an EffectPass)", effect);
    }
    if (this.effects.includes(effect)) throw new Error(`ScreenFxPass already holds this ${effect.name}`);
    const effects = [...this.effects];
    effects.splice(checkNumber(this, "add(index)", index), 0, effect);
    effect.mainCamera = this.camera;
    effect.setSize(this.#width, this.#height);
    return this.#setEffects(effects);
  }

  /** Takes an effect out, without disposing it. */
  remove(effect: StageEffect): this {
    if (!(effect instanceof StageEffect)) refuse(this, "remove(effect)", "a StageEffect", effect);
    return this.#setEffects(this.effects.filter((other) => other !== effect));
  }

  /**
   * Adds the pass to either kind of composer, at `index` or last, and links the two as `link` does.
   * `dispose` takes it out again.
   */
  addTo(composer: Composer, index?: number): this {
    if (!Array.isArray(composer?.passes)) {
      refuse(this, "addTo(composer)", "a WebGL EffectComposer, from postprocessing or three/addons", composer);
    }
    if (index !== undefined) checkNumber(this, "addTo(index)", index);
    this.#leave();
    const takeOut =
      "readBuffer" in composer ? addToThreeComposer(this, composer, index) : addToHostComposer(this, composer, index);
    this.#unlink = () => {
      takeOut();
      this.#bufferType = null;
    };
    this.#composer = composer;
    return this;
  }

  /**
   * Lets the pass see a composer that something else adds it to. It can then skip its copy and the depth copy
   * while idle, and give a live portal the main scene's tone mapping. `dispose` ends the link.
   */
  link(composer: EffectComposer): this {
    if (!composer?.inputBuffer) refuse(this, "link(composer)", "an EffectComposer from postprocessing", composer);
    this.#leave();
    this.#unlink = linkHostComposer(this, composer);
    this.#composer = composer;
    return this;
  }

  /**
   * Compiles every program and allocates every target, so that no first use stutters. It blocks while it does,
   * so call it behind a loading screen, with a portal's source set. After `addTo` it draws two frames.
   */
  async warmUp(): Promise<void> {
    if (this.#bufferType === null) throw new Error("ScreenFxPass.warmUp needs a composer: call addTo first");
    const { renderer } = this.frame;
    const target = renderer.getRenderTarget();
    if (this.#composer) {
      this.#rehearsal = "idle";
      try {
        this.#composer.render(0);
      } finally {
        this.#rehearsal = "all";
      }
      this.#composer.render(0);
    } else if (this.#width >= 1 && this.#height >= 1) {
      // The real buffers are out of reach until the next frame, which then covers what stand-ins could not.
      const type = this.#bufferType;
      const [input, output] = [0, 1].map(() => matchTarget(new WebGLRenderTarget(), this.#width, this.#height, type));
      this.frame.buffer = input;
      this.#chain.rehearse(this.frame, { ...this.route, output, toScreen: this.renderToScreen }, false);
      input.dispose();
      output.dispose();
      this.#rehearsal = "all";
    }
    renderer.setRenderTarget(target);
    this.#touch();
  }

  override render(renderer: WebGLRenderer, input: WebGLRenderTarget, output: WebGLRenderTarget, delta?: number): void {
    if (this.#bufferType === null) refuseForeignComposer(this.name);
    const { frame, route } = this;
    const chain = this.only === "copy" ? this.#copy : this.#chain;
    const effects = chain.stages;
    const seconds = cleanDelta(delta);
    for (let index = 0; index < effects.length; index++) {
      effects[index].mainCamera = this.camera;
      effects[index].advance(seconds);
      effects[index].onFrame?.();
    }
    const mustDraw = this.only !== "nothing" && (this.renderToScreen || this.active);
    this.needsSwap = mustDraw && input.width >= 1 && input.height >= 1 && !renderer.getContext().isContextLost();
    if (!this.needsSwap) return;

    frame.renderer = renderer;
    frame.buffer = input;
    frame.depth = usableDepth(this.#depth, input);
    route.output = output;
    route.toScreen = this.renderToScreen;
    if (this.#rehearsal === "all") {
      this.#rehearsal = null;
      this.#chain.rehearse(frame, route, true);
    }
    chain.draw(frame, route);
  }

  override initialize(renderer: WebGLRenderer, _alpha: boolean, frameBufferType: number): void {
    checkRenderer(this.name, renderer);
    this.#stopListening();
    // A restored context has a blank canvas, which a paused game must draw again.
    renderer.domElement.addEventListener("webglcontextrestored", this.#touch);
    // Else three would later delete the old context's objects in the new one, which is a GL error.
    renderer.domElement.addEventListener("webglcontextlost", this.#free);
    this.frame.renderer = renderer;
    this.#bufferType = frameBufferType as TextureDataType;
    this.needsDepthTexture = this.usesDepth;
  }

  override setSize(width: number, height: number): void {
    this.#width = width;
    this.#height = height;
    for (const effect of this.effects) effect.setSize(width, height);
    this.#touch();
  }

  override getDepthTexture(): Texture {
    return this.#depth as Texture;
  }

  override setDepthTexture(depthTexture: Texture | null): void {
    this.#depth = depthTexture;
  }

  /** Frees the pass and its effects, and undoes `addTo` or `link`. All of them can be used again. */
  override dispose(): void {
    this.#leave();
    this.#stopListening();
    this.#free();
  }

  #setEffects(effects: readonly StageEffect[]): this {
    // The sum in `revision` must not fall back to a value that it has had.
    this.#revision = this.revision + 1;
    this.#chain.dispose();
    this.#chain = new Chain(effects);
    return this;
  }

  #leave(): void {
    this.#unlink?.();
    this.#unlink = this.#composer = this.#rehearsal = this.only = null;
    this.frame.upstream = [];
    this.route.encoded = false;
  }

  #stopListening(): void {
    this.frame.renderer?.domElement.removeEventListener("webglcontextrestored", this.#touch);
    this.frame.renderer?.domElement.removeEventListener("webglcontextlost", this.#free);
  }
}
