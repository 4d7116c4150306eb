import type { Texture, WebGLRenderer, WebGLRenderTarget } from "three";
import { cleanDelta } from "../core/checks.js";
import type { ColorSpaces } from "../core/colorSpaces.js";
import { type EffectsByPass, Frame } from "../core/Frame.js";
import type { StageEffect } from "../core/StageEffect.js";
import { Canvas } from "./Canvas.js";
import { Painter } from "./Painter.js";
import { plan } from "./plan.js";
import { toneMappingLike } from "./toneMappingLike.js";

const NONE: readonly StageEffect[] = [];

const isDrawn = (stage: StageEffect): boolean => stage.isDrawn;
const usesDepth = (stage: StageEffect): boolean => stage.usesDepth;
const needsDepthNow = (stage: StageEffect): boolean => stage.isDrawn && stage.needsDepthNow;
const readsFrame = (stage: StageEffect): boolean => stage.reads === "frame";
const isDrawnByPixel = (stage: StageEffect): boolean => stage.isDrawn && !readsFrame(stage);

/** What a way in knows of the composer that a frame comes from. */
export interface Source {
  /** Where the scene was drawn, or null for the canvas. */
  readonly sceneBuffer: WebGLRenderTarget | null;
  /** The effects that it has been through since. */
  readonly upstream: EffectsByPass;
  /** Whether the composer's picture goes to the canvas, if that is known. */
  readonly endsOnCanvas?: boolean;
}

/** A warm-up's request to the next frame: to allocate for and prime all stages, or those that read the whole frame. */
export type Priming = "all" | "frame readers";

/**
 * The drawing core. In each frame a way in calls `advance`, then perhaps `takeDepth`, and then one of the two `draw`s.
 */
export class Compositor {
  priming: Priming | null = null;
  isBypassed = false;
  /** A depth texture to use in place of its own copy. */
  givenDepth: Texture | null = null;
  /** How often the game's loop has reached it. */
  frameCount = 0;
  #stages = NONE;
  readonly #painter = new Painter();
  /** Both are null until it has a renderer. */
  #frame: Frame | null = null;
  #canvas: Canvas | null = null;
  /** Whether this frame's depth has been copied, and the mix measured for that. */
  #hasTakenDepth = false;

  get renderer(): WebGLRenderer | undefined {
    return this.#frame?.renderer;
  }
  set renderer(renderer: WebGLRenderer | undefined) {
    if (renderer === this.renderer) return;
    if (renderer && this.renderer) this.dispose();
    this.#frame = renderer ? new Frame(renderer) : null;
    this.restart();
  }

  /** Forgets what it knew of the canvas. After a lost context, the renderer's own buffers are new ones. */
  restart(): void {
    this.#canvas = this.renderer ? new Canvas(this.renderer) : null;
  }

  get stages(): readonly StageEffect[] {
    return this.#stages;
  }
  set stages(stages: readonly StageEffect[]) {
    for (const old of this.#stages) if (!stages.includes(old)) this.#painter.programs.dispose(old);
    this.#stages = stages;
  }

  /** Whether the next frame has anything to draw. */
  get active(): boolean {
    return this.priming !== null || this.#shown.some(isDrawn);
  }

  /** Whether all that it draws next reads the whole frame. */
  get readsOnlyFrames(): boolean {
    return this.priming ? this.priming === "frame readers" : this.active && !this.#stages.some(isDrawnByPixel);
  }

  get usesDepth(): boolean {
    return this.#stages.some(usesDepth);
  }

  get canvasAttributes(): WebGLContextAttributes {
    return (this.#canvas as Canvas).attributes;
  }

  /** The colour spaces of drawing over the canvas. */
  get canvasSpaces(): ColorSpaces {
    return (this.#canvas as Canvas).spaces;
  }

  /** Starts a frame, and moves the stages' own time on. */
  advance(delta: number | undefined): void {
    if (!this.priming) this.frameCount++;
    this.#hasTakenDepth = false;
    const stages = this.#shown;
    for (let index = 0; index < stages.length; index++) {
      stages[index].advance(cleanDelta(delta));
      stages[index].onFrame?.();
    }
  }

  /** Copies the depth of a scene that has just been drawn, as far as any stage will read it. */
  takeDepth(buffer: WebGLRenderTarget, endsOnCanvas?: boolean): void {
    const frame = this.#frame as Frame;
    if (this.givenDepth || !(this.priming ? this.usesDepth : this.#shown.some(needsDepthNow))) return;
    frame.setBuffer(buffer, endsOnCanvas);
    if (!frame.isDrawable) return;
    this.#painter.mix.measure(frame, this.#shown);
    if (this.priming) this.#painter.primeDepth(frame, buffer);
    this.#painter.copyDepth(frame, buffer);
    this.#hasTakenDepth = true;
  }

  /**
   * Draws over the finished picture on the canvas, and leaves the renderer as it was. With no `source`, the renderer
   * itself drew the scene. `onlyPrimes` is for a warm-up that has no picture to draw on.
   */
  drawOverCanvas(source: Source | null, onlyPrimes = false): void {
    const frame = this.#frame as Frame;
    const canvas = this.#canvas as Canvas;
    if (!this.active || frame.renderer.getContext().isContextLost()) return;
    canvas.enter();
    try {
      const sceneBuffer = source?.sceneBuffer ?? canvas.outputBuffer;
      canvas.describe(frame, sceneBuffer);
      frame.upstream = source?.sceneBuffer ? source.upstream : toneMappingLike(frame.renderer);
      if (!frame.isDrawable) return;
      const readsOutputDepth = !source?.sceneBuffer && !this.givenDepth && sceneBuffer;
      const readsDepth = !sceneBuffer && !this.givenDepth && canvas.attributes.depth === true;
      if (this.priming) {
        if (readsOutputDepth && this.usesDepth) this.#painter.primeDepth(frame, sceneBuffer);
        this.#painter.primeForCanvas(frame, canvas, this.#endPriming(), readsDepth && this.usesDepth);
      }
      if (onlyPrimes) return;
      this.#measure(frame);
      if (readsOutputDepth) this.#painter.copyDepth(frame, sceneBuffer);
      this.#painter.drawOverCanvas(frame, canvas, readsDepth);
    } finally {
      canvas.leave();
    }
  }

  /** Draws a composer's buffer onto the screen, into `output`, or in place. Returns whether the buffers must swap. */
  drawBuffer(
    source: Source,
    input: WebGLRenderTarget,
    output: WebGLRenderTarget,
    toScreen: boolean,
    spaces: ColorSpaces,
  ): boolean {
    const frame = this.#frame as Frame;
    if (!toScreen && !this.active) return false;
    frame.setBuffer(input, toScreen || source.endsOnCanvas);
    frame.spaces = spaces;
    frame.upstream = source.upstream;
    if (!frame.isDrawable) return false;
    // Another frame follows that one, and the other stages have no programs for it.
    const isPartialPriming = this.priming === "frame readers";
    if (this.priming) this.#painter.primeForBuffers(frame, this.#endPriming(), output, toScreen);
    if (isPartialPriming) return false;
    this.#measure(frame);
    if (!toScreen) return this.#painter.drawToBuffer(frame, output);
    this.#painter.drawToScreen(frame, output);
    return true;
  }

  /** Compiles the programs that any mix can be drawn from, while the page goes on. Gives false if disposed meanwhile. */
  async compile(
    steps: readonly { priming: Priming; spaces: ColorSpaces }[],
    mixes: readonly StageEffect[][],
  ): Promise<boolean> {
    const renderer = this.renderer as WebGLRenderer;
    const programs = steps.flatMap(({ priming, spaces }) => {
      const stages = this.#stagesFor(priming);
      const draws = [stages.filter(isDrawn), ...mixes].flatMap((mix) =>
        plan(stages.filter((one) => mix.includes(one))),
      );
      return this.#painter.programs.warmUp(stages, draws, spaces);
    });
    for (const { shader } of programs) shader.compile(renderer);
    // The page gets a turn between any two, in a browser that has to wait for each. A disposed one is no longer warm.
    for (const program of programs) {
      do await new Promise((resolve) => setTimeout(resolve));
      while (program.isWarm && !program.shader.compile(renderer).isReady());
      if (program.isWarm) program.shader.finish(renderer);
    }
    return programs.some(({ isWarm }) => isWarm);
  }

  /** Frees all that it and its stages have on the GPU. They can be used again. */
  dispose(): void {
    for (const owned of [this.#painter, ...this.#stages]) owned.dispose();
    this.priming = null;
  }

  get #shown(): readonly StageEffect[] {
    return this.isBypassed ? NONE : this.#stages;
  }

  #stagesFor(priming: Priming | null): readonly StageEffect[] {
    return priming === "all" ? this.#stages : this.#stages.filter(readsFrame);
  }

  #endPriming(): readonly StageEffect[] {
    const stages = this.#stagesFor(this.priming);
    this.priming = null;
    return stages;
  }

  #measure(frame: Frame): void {
    const { mix } = this.#painter;
    if (!this.#hasTakenDepth) frame.setDepth(this.givenDepth);
    if (!this.#hasTakenDepth || !mix.depthRegion.size.equals(frame.pictureSize)) mix.measure(frame, this.#shown);
  }
}
