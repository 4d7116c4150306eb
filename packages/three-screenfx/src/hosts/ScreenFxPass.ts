import { type EffectComposer, Pass } from "postprocessing";
import { type Camera, ColorManagement, type Texture, Vector2, type WebGLRenderer, type WebGLRenderTarget } from "three";
import type { EffectComposer as ThreeComposer } from "three/addons/postprocessing/EffectComposer.js";
import {
  checkBoolean,
  checkCamera,
  checkNumber,
  checkRenderer,
  refuse,
  refuseForeignComposer,
} from "../core/checks.js";
import { Frame, NO_EFFECTS } from "../core/Frame.js";
import { StageEffect } from "../core/StageEffect.js";
import { Compositor } from "../draw/Compositor.js";
import type { ColorSpaces } from "../draw/colorSpaces.js";
import type { Link } from "./Link.js";
import { type GameClock, PostprocessingLink } from "./postprocessingComposer.js";
import { ThreeLink } from "./threeComposer.js";

/** The `postprocessing` library's composer, or three's own. */
export type Composer = EffectComposer | ThreeComposer;

const isMoving = (effect: StageEffect): boolean => effect.isDrawn && effect.moving;

/** Applies any number of effects, in order, in as few full-size draws as it can. While all are idle it draws nothing. */
export class ScreenFxPass extends Pass {
  /** @internal */
  readonly compositor = new Compositor();
  /** Sets of effects that are often on together. `warmUp` compiles these too, so that each is one draw from the start. */
  readonly usualMixes: StageEffect[][] = [];
  #staysWarm = false;
  #link: Link | null = null;
  /** Null until a composer has set the pass up. */
  #frame: Frame | null = null;
  #depth: Texture | null = null;
  readonly #size = new Vector2();
  readonly #spaces: ColorSpaces = { input: "", output: "" };
  /** Whether the picture must be drawn again, and what else that was last worked out from. */
  #hasChanged = true;
  readonly #polled = { width: 0, height: 0, enabled: true };
  /** A restored context has a blank canvas, which a paused game must draw again, and no programs. */
  readonly #onRestore = (): void => {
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
    this.camera = checkCamera(this, value) as Camera;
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

  /** The renderer of the composer that it is in. @internal */
  get composerRenderer(): WebGLRenderer | undefined {
    return this.#frame?.renderer;
  }

  /** Whether the next frame has anything to draw. */
  get active(): boolean {
    return this.compositor.active;
  }

  /** Whether its picture changes from frame to frame by itself. */
  get moving(): boolean {
    return !this.bypass && this.#link?.timeScale !== 0 && this.effects.some(isMoving);
  }

  /** Whether the picture has changed since the last call: by a property, a resize or a restored context. */
  pollChanges(): boolean {
    const polled = this.#polled;
    // Resizing clears a canvas, whether or not the composer is told.
    const { width, height } = this.#frame?.renderer.domElement ?? polled;
    let changed = this.#hasChanged || width !== polled.width || height !== polled.height;
    changed ||= this.enabled !== polled.enabled;
    if (changed) Object.assign(polled, { width, height, enabled: this.enabled });
    this.#hasChanged = false;
    for (let index = 0; index < this.effects.length; index++) if (this.effects[index].pollChanges()) changed = true;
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
   * Adds the pass to either kind of composer, at `index` or last, and links the two as `link` does.
   * `dispose` takes it out again.
   */
  addTo(composer: Composer, index?: number): this {
    if (!Array.isArray(composer?.passes)) {
      refuse(this, "addTo(composer)", "a WebGL EffectComposer, from postprocessing or three/addons", composer);
    }
    if (index !== undefined) checkNumber(this, "addTo(index)", index);
    this.#leave();
    if ("readBuffer" in composer) {
      this.#link = new ThreeLink(this, composer, index);
    } else {
      if (!composer.passes.includes(this)) composer.addPass(this, index);
      this.#link = new PostprocessingLink(this, composer, true);
    }
    return this;
  }

  /**
   * Lets the pass see a composer that something else adds it to. It can then skip its copy and the depth copy while
   * idle, and give a live portal the main scene's tone mapping. For a composer that something else renders in real
   * time, give a `clock`: the delta is then multiplied by its `timeScale`. `dispose` ends the link.
   */
  link(composer: EffectComposer, clock?: GameClock): this {
    if (!composer?.inputBuffer) refuse(this, "link(composer)", "an EffectComposer from postprocessing", composer);
    this.#leave();
    this.#link = new PostprocessingLink(this, composer, false, clock);
    return this;
  }

  /**
   * Compiles a program for each effect, in the background where the browser can, and allocates every target. After
   * that no frame waits for a compile. Call it with a portal's source set. After `addTo` it ends by drawing two frames,
   * and otherwise the next frame finishes it.
   */
  async warmUp(): Promise<void> {
    const { compositor } = this;
    const renderer = this.composerRenderer;
    if (!renderer) throw new Error("ScreenFxPass.warmUp needs a composer: call addTo first");
    this.#staysWarm = true;
    const spaces = this.#link?.colorSpaces ?? this.#linearSpaces(renderer);
    if (!(await compositor.compile(renderer, spaces, this.usualMixes))) return;
    const target = renderer.getRenderTarget();
    try {
      // The pass before this one has two programs: for the screen while this one is idle, and for a buffer.
      compositor.warmUpStep = "idle";
      this.#link?.drawFrame();
    } finally {
      compositor.warmUpStep = "prime";
    }
    this.#link?.drawFrame();
    renderer.setRenderTarget(target);
    this.#hasChanged = true;
  }

  override render(renderer: WebGLRenderer, input: WebGLRenderTarget, output: WebGLRenderTarget, delta?: number): void {
    const frame = this.#frame ?? refuseForeignComposer(this);
    const { compositor, renderToScreen } = this;
    for (let index = 0; index < this.effects.length; index++) this.effects[index].mainCamera = this.camera;
    compositor.advance(delta);
    const mustDraw = renderToScreen || compositor.active;
    this.needsSwap = mustDraw && frame.begin(input, this.#depth, renderToScreen || this.#link?.endsOnCanvas);
    if (!this.needsSwap) return;
    frame.upstream = this.#link?.upstream ?? NO_EFFECTS;
    compositor.draw(frame, output, renderToScreen, this.#linearSpaces(renderer));
  }

  override initialize(renderer: WebGLRenderer): void {
    checkRenderer(this, renderer);
    if (this.#frame && this.#frame.renderer !== renderer) this.#free();
    this.#stopListening();
    renderer.domElement.addEventListener("webglcontextrestored", this.#onRestore);
    // Else three would later delete the old context's objects in the new one, which is a GL error.
    renderer.domElement.addEventListener("webglcontextlost", this.#free);
    this.#frame = new Frame(renderer);
    this.needsDepthTexture = this.compositor.usesDepth;
  }

  override setSize(width: number, height: number): void {
    this.#size.set(width, height);
    for (const effect of this.effects) effect.setSize(width, height);
    this.#hasChanged = true;
  }

  override getDepthTexture(): Texture {
    return this.#depth as Texture;
  }

  override setDepthTexture(depthTexture: Texture | null): void {
    this.#depth = depthTexture;
  }

  /** Frees the pass and its effects, and undoes `addTo` or `link`. All of them can be used again. */
  override dispose(): void {
    this.#staysWarm = false;
    this.#leave();
    this.#stopListening();
    this.#free();
  }

  /** The buffers of postprocessing's composer are always linear. */
  #linearSpaces({ outputColorSpace }: WebGLRenderer): ColorSpaces {
    this.#spaces.input = ColorManagement.workingColorSpace;
    this.#spaces.output = this.renderToScreen ? outputColorSpace : this.#spaces.input;
    return this.#spaces;
  }

  #leave(): void {
    const link = this.#link;
    this.#link = null;
    link?.leave();
    if (link?.takesPassOut) {
      this.#stopListening();
      this.#frame = null;
    }
  }

  #stopListening(): void {
    this.#frame?.renderer.domElement.removeEventListener("webglcontextrestored", this.#onRestore);
    this.#frame?.renderer.domElement.removeEventListener("webglcontextlost", this.#free);
  }
}
