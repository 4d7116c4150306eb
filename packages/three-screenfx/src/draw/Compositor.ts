import type { Texture, WebGLRenderer, WebGLRenderTarget } from "three";
import { cleanDelta } from "../core/checks.js";
import type { ColorSpaces } from "../core/colorSpaces.js";
import { NO_DEPTH } from "../core/depth/Depth.js";
import { type EffectsByPass, Frame } from "../core/Frame.js";
import type { StageEffect } from "../core/StageEffect.js";
import { Canvas } from "./Canvas.js";
import { gpuFinished } from "./gpuFinished.js";
import { Painter } from "./Painter.js";
import { plan } from "./plan.js";
import { type Layer, SceneDepth } from "./SceneDepth.js";
import { toneMappingLike } from "./toneMappingLike.js";

const UNKNOWN_LAYER: Layer = { drawCalls: 0 };
const LONGEST_TURN_MS = 30;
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
  /** False while a renderer that has a buffer for scenes draws them straight on the canvas. */
  usesOutputBuffer = true;
  /** How often the game's loop has reached it. */
  frameCount = 0;
  #stages = NONE;
  readonly #painter = new Painter();
  readonly #depth = new SceneDepth(this.#painter.mix);
  /** Both are null until it has a renderer. */
  #frame: Frame | null = null;
  #canvas: Canvas | null = null;
  /** Whether the mix has been measured for this frame already, to copy depth. */
  #isMeasured = false;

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
    this.#canvas?.copyTarget.dispose();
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

  /** Whether it would copy depth in the coming frame. */
  get wantsDepth(): boolean {
    return !this.givenDepth && (this.priming ? this.usesDepth : this.#shown.some(needsDepthNow));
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
    const stages = this.#shown;
    const seconds = cleanDelta(delta);
    for (let index = 0; index < stages.length; index++) {
      stages[index].advance(seconds);
      stages[index].onFrame?.();
    }
    this.#isMeasured = false;
  }

  /** Copies the depth of a scene that has just been drawn in a buffer, as far as any stage will read it. */
  takeDepth(buffer: WebGLRenderTarget, layer: Layer, endsOnCanvas: boolean): void {
    const frame = this.#frame as Frame;
    const canvas = this.#canvas as Canvas;
    if (!this.wantsDepth) return;
    frame.setBuffer(buffer, endsOnCanvas);
    if (!frame.isDrawable) return;
    if (this.priming) this.#depth.warmUp(frame, canvas, buffer);
    this.#measure(frame);
    this.#depth.add(frame, canvas, buffer, layer);
  }

  /** As that, for the canvas's depth, which the game is about to clear. */
  takeCanvasDepth(layer: Layer): void {
    const frame = this.#frame as Frame;
    const canvas = this.#canvas as Canvas;
    if (!this.wantsDepth || frame.renderer.getContext().isContextLost()) return;
    canvas.enter();
    try {
      canvas.describe(frame, null);
      if (!frame.isDrawable || (canvas.outputBuffer && this.usesOutputBuffer)) return;
      this.#measure(frame);
      this.#depth.add(frame, canvas, null, layer);
    } finally {
      canvas.leave();
    }
  }

  /** Forgets the depth that has been taken. */
  dropDepth(): void {
    this.#depth.reset();
  }

  /**
   * Draws over the finished picture on the canvas, and leaves the renderer as it was. With no `source`, the renderer
   * itself drew the scene. `layer` is the scene whose depth is still to take. `onlyPrimes` is for a warm-up that has no picture to draw on.
   */
  drawOverCanvas(source: Source | null, layer: Layer | null = UNKNOWN_LAYER, onlyPrimes = false): void {
    const frame = this.#frame as Frame;
    const canvas = this.#canvas as Canvas;
    if (!this.active || frame.renderer.getContext().isContextLost()) {
      this.#depth.reset();
      return;
    }
    canvas.enter();
    try {
      const outputBuffer = this.usesOutputBuffer ? canvas.outputBuffer : null;
      const composerBuffer = source?.sceneBuffer;
      canvas.describe(frame, composerBuffer ?? outputBuffer);
      frame.upstream = source && composerBuffer ? source.upstream : toneMappingLike(frame.renderer);
      if (!frame.isDrawable) return;
      // A composer's depth has been taken already.
      const takesDepth = !composerBuffer && this.wantsDepth;
      if (this.priming) {
        const like = canvas.createLike();
        if (takesDepth) this.#depth.warmUp(frame, canvas, outputBuffer, like);
        this.#painter.primeForCanvas(frame, canvas, this.#endPriming(frame), like);
        like.dispose();
      }
      if (onlyPrimes) return;
      this.#measure(frame);
      if (takesDepth && layer) this.#depth.add(frame, canvas, outputBuffer, layer);
      this.#handOverDepth(frame);
      this.#painter.drawOverCanvas(frame, canvas);
    } finally {
      this.#depth.reset();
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
    if (this.priming) this.#painter.primeForBuffers(frame, this.#endPriming(frame), output, toScreen);
    if (isPartialPriming) {
      this.#depth.reset();
      return false;
    }
    this.#measure(frame);
    this.#handOverDepth(frame);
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
      const usual = mixes.flatMap((mix) => plan(stages.filter((one) => mix.includes(one))));
      for (const draw of plan(stages.filter(isDrawn))) this.#painter.programs.get(draw, spaces);
      return this.#painter.programs.warmUp(stages, usual, spaces);
    });
    for (const { priming, spaces } of steps) {
      for (const stage of this.#stagesFor(priming))
        for (const shader of stage.listShaders?.(spaces) ?? []) shader.compile(renderer);
    }
    for (const { shader } of programs) shader.compile(renderer);
    // Asking after any one of them would block until the browser had worked through them all.
    await gpuFinished(renderer);
    // It may still have to wait for each, so the page gets a turn now and then. A disposed one is no longer warm.
    let lastTurn = performance.now();
    for (const program of programs) {
      const isWaiting = (): boolean => program.isWarm === true && !program.shader.compile(renderer).isReady();
      while (performance.now() - lastTurn > LONGEST_TURN_MS || isWaiting()) {
        await new Promise((resolve) => setTimeout(resolve));
        lastTurn = performance.now();
      }
      if (program.isWarm) program.shader.finish(renderer);
    }
    return programs.some(({ isWarm }) => isWarm);
  }

  /** Frees all that it and its stages have on the GPU. They can be used again. */
  dispose(): void {
    for (const owned of [this.#painter, this.#depth, this.#canvas?.copyTarget, ...this.#stages]) owned?.dispose();
    this.priming = null;
  }

  get #shown(): readonly StageEffect[] {
    return this.isBypassed ? NONE : this.#stages;
  }

  #stagesFor(priming: Priming | null): readonly StageEffect[] {
    return priming === "all" ? this.#stages : this.#stages.filter(readsFrame);
  }

  #endPriming(frame: Frame): readonly StageEffect[] {
    const stages = this.#stagesFor(this.priming);
    this.priming = null;
    this.#isMeasured = false;
    frame.depth = NO_DEPTH;
    return stages;
  }

  #measure(frame: Frame): void {
    if (!this.#isMeasured || !frame.depthRegion.size.equals(frame.pictureSize))
      this.#painter.mix.measure(frame, this.#shown);
    this.#isMeasured = true;
  }

  /** Gives the frame the depth that has been gathered, and starts afresh for the next. */
  #handOverDepth(frame: Frame): void {
    if (this.givenDepth) frame.setDepth(this.givenDepth);
    else frame.depth = this.#depth.depth;
    this.#depth.reset();
    this.#isMeasured = false;
  }
}
