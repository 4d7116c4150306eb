import { Vector4, type WebGLRenderTarget } from "three";
import type { Frame } from "../core/Frame.js";
import type { Destination } from "../core/Fullscreen.js";
import { createTarget } from "../core/matchTarget.js";
import type { Region } from "../core/Region.js";
import type { StageEffect } from "../core/StageEffect.js";
import type { Canvas } from "./Canvas.js";
import { DepthCopy } from "./DepthCopy.js";
import { DepthSearch } from "./DepthSearch.js";
import { Intermediates } from "./Intermediates.js";
import { Mix, type Run, SMALL } from "./Mix.js";
import { type Program, Programs } from "./Programs.js";

const scissor = /* @__PURE__ */ new Vector4();

/** Makes the GL calls that draw a measured mix, and owns all that they need. */
export class Painter {
  readonly programs = new Programs();
  readonly mix = new Mix(this.programs);
  readonly #intermediates = new Intermediates();
  readonly #canvasCopy = createTarget("Canvas");
  readonly #depthCopy = new DepthCopy();
  readonly #depthSearch = new DepthSearch();

  /** Gives the frame a buffer's depth, where the mix reads it. */
  copyDepth(frame: Frame, buffer: WebGLRenderTarget): void {
    const { depthRegion } = this.mix;
    const isCopied = !depthRegion.isEmpty && this.#depthCopy.fromBuffer(frame, buffer, depthRegion);
    frame.setDepth(isCopied ? this.#depthCopy.texture : null);
  }

  /** Draws over a finished picture. With `readsDepth`, the canvas's depth is the scene's. */
  drawOverCanvas(frame: Frame, canvas: Canvas, readsDepth: boolean): void {
    const { mix } = this;
    mix.choose(frame, true);
    const first = mix.local.region.isEmpty ? mix.main : mix.local;
    this.#runOverCanvas(frame, canvas, first, readsDepth);
    if (first !== mix.main) this.#runOverCanvas(frame, canvas, mix.main, false);
    for (let index = 0; index < mix.covers.length; index++) {
      const { stages, shader } = mix.covers[index];
      stages[0].sync(frame);
      shader.draw(frame.renderer, canvas, stages[0].region);
    }
  }

  /** Draws a composer's buffer onto the screen, and may overwrite both it and `spare`. */
  drawToScreen(frame: Frame, spare: WebGLRenderTarget): void {
    const { mix } = this;
    mix.choose(frame, false);
    this.#offer(spare, frame.buffer);
    const isPartial = !mix.main.region.exceeds(SMALL);
    if (isPartial) this.#copy(frame, null, null);
    if (!mix.main.region.isEmpty) this.#run(frame, mix.main.draws, null, isPartial ? mix.main.region : null);
  }

  /** Draws a composer's buffer into `output` and returns true, or changes only a part of it in place. */
  drawToBuffer(frame: Frame, output: WebGLRenderTarget): boolean {
    const { mix } = this;
    mix.choose(frame, false);
    const isWhole = mix.main.region.exceeds(SMALL);
    this.#offer(isWhole ? null : output, null);
    if (isWhole) this.#run(frame, mix.main.draws, output, null);
    else if (!mix.main.region.isEmpty) this.#drawInPlace(frame, frame.buffer, mix.main.region);
    return isWhole;
  }

  /** Allocates what drawing over a canvas needs, and primes the programs for it without touching it. */
  primeForCanvas(frame: Frame, canvas: Canvas, stages: readonly StageEffect[], readsDepth: boolean): void {
    const like = canvas.match(createTarget("WarmUp", true));
    like.setSize(1, 1);
    like.samples = canvas.samples;
    like.stencilBuffer = canvas.attributes.stencil === true;
    this.#useCanvasCopy(frame, canvas);
    const { depthRegion } = this.mix;
    depthRegion.reset(frame.pictureSize).addAll();
    if (readsDepth && !this.#depthCopy.fromCanvas(canvas, depthRegion)) this.#depthSearch.warmUp(canvas, like);
    this.#prime(frame, stages, like);
    like.dispose();
  }

  /** As that, for drawing between a composer's buffers. */
  primeForBuffers(frame: Frame, stages: readonly StageEffect[], output: WebGLRenderTarget, toScreen: boolean): void {
    this.#offer(toScreen ? output : null, toScreen ? frame.buffer : null);
    this.#prime(frame, stages, toScreen ? null : output);
  }

  /** Has the driver finish every program for each target. It changes no pixel. */
  #prime(frame: Frame, stages: readonly StageEffect[], destination: Destination): void {
    const { picture, renderer } = frame;
    const { uniforms } = this.programs;
    for (const stage of stages) stage.warmUp(frame);
    const destinations = [destination];
    for (let count = 0; count < Math.min(stages.length, 2); count++) {
      const target = this.#intermediates.next(frame);
      destinations.push(target);
      frame.picture = target.texture;
    }
    frame.picture = picture;
    uniforms.inputBuffer.value = uniforms.layer.value = null;
    for (const { shader } of this.programs.warmUp(stages, [], frame.spaces)) {
      for (const each of destinations) shader.drawNothing(renderer, each);
    }
    this.mix.forget();
  }

  /** Allocates the copy of a buffer's depth. */
  primeDepth(frame: Frame, buffer: WebGLRenderTarget): void {
    this.#depthCopy.fromBuffer(frame, buffer, this.mix.depthRegion);
  }

  dispose(): void {
    const owned = [this.programs, this.#intermediates, this.#canvasCopy, this.#depthCopy, this.#depthSearch];
    for (const each of owned) each.dispose();
    this.mix.forget();
  }

  #offer(first: WebGLRenderTarget | null, second: WebGLRenderTarget | null): void {
    this.#intermediates.spares[0] = first;
    this.#intermediates.spares[1] = second;
  }

  #useCanvasCopy(frame: Frame, canvas: Canvas): void {
    frame.picture = canvas.match(this.#canvasCopy).texture;
    this.#offer(this.#canvasCopy, null);
  }

  #runOverCanvas(frame: Frame, canvas: Canvas, { region, draws }: Run, readsDepth: boolean): void {
    const { depthRegion } = this.mix;
    if (region.isEmpty) return;
    this.#useCanvasCopy(frame, canvas);
    canvas.copyTo(this.#canvasCopy, region);
    if (readsDepth && !depthRegion.isEmpty) this.#readCanvasDepth(frame, canvas, depthRegion);
    this.#run(frame, draws, canvas, region);
  }

  #readCanvasDepth(frame: Frame, canvas: Canvas, region: Region): void {
    const { depthCamera, depthRange } = this.mix;
    if (this.#depthCopy.fromCanvas(canvas, region)) {
      frame.setDepth(this.#depthCopy.texture);
      frame.depthWindow.copy(this.#depthCopy.window);
    } else if (depthCamera) {
      this.#depthSearch.run(frame, canvas, region, depthCamera, depthRange);
    }
  }

  #drawInPlace(frame: Frame, buffer: WebGLRenderTarget, region: Region): void {
    this.#run(frame, this.mix.main.draws, undefined, region);
    // The scissor keeps a multisampled buffer's resolve to the part that changed.
    const { scissorTest } = buffer;
    const { hull } = region;
    scissor.copy(buffer.scissor);
    buffer.scissor.set(hull[0], hull[1], hull[2] - hull[0], hull[3] - hull[1]);
    buffer.scissorTest = true;
    this.#copy(frame, buffer, region);
    buffer.scissor.copy(scissor);
    buffer.scissorTest = scissorTest;
  }

  #copy(frame: Frame, destination: Destination, region: Region | null): void {
    const { inputBuffer, encodes } = this.programs.uniforms;
    inputBuffer.value = frame.picture;
    encodes.value = true;
    this.mix.copy.shader.draw(frame.renderer, destination, region);
  }

  /** Makes the draws. With no destination, the last leaves its result in `frame.picture`. */
  #run(frame: Frame, draws: Program[], destination: Destination | undefined, region: Region | null): void {
    const { inputBuffer, encodes } = this.programs.uniforms;
    for (let index = 0; index < draws.length; index++) {
      let program = draws[index];
      for (let each = 0; each < program.stages.length; each++) program.stages[each].sync(frame);
      inputBuffer.value = frame.picture;
      encodes.value = false;
      if (program.stages[0].isBlended) program = this.#drawLayer(frame, program, region);
      if (index === draws.length - 1 && destination !== undefined) {
        encodes.value = true;
        program.shader.draw(frame.renderer, destination, region);
      } else {
        const target = this.#intermediates.next(frame);
        program.shader.draw(frame.renderer, target, region);
        frame.picture = target.texture;
      }
    }
  }

  /** Draws a stage by itself, and returns the program that blends that with the picture. */
  #drawLayer(frame: Frame, { stages: [{ blendMode }], shader }: Program, region: Region | null): Program {
    const { layer, opacity } = this.programs.uniforms;
    const target = this.#intermediates.layer(frame);
    shader.draw(frame.renderer, target, region);
    layer.value = target.texture;
    opacity.value = blendMode.opacity.value;
    return this.programs.blend(blendMode, frame.spaces);
  }
}
