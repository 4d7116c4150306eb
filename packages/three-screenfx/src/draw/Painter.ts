import { Vector4, type WebGLRenderTarget } from "three";
import type { Frame } from "../core/Frame.js";
import type { Destination } from "../core/Fullscreen.js";
import type { Region } from "../core/Region.js";
import type { StageEffect } from "../core/StageEffect.js";
import type { Canvas } from "./Canvas.js";
import { Intermediates } from "./Intermediates.js";
import { Mix, SMALL } from "./Mix.js";
import { type Program, Programs } from "./Programs.js";

const scissor = /* @__PURE__ */ new Vector4();

/** Makes the GL calls that draw a measured mix, and owns all that they need. */
export class Painter {
  readonly programs = new Programs();
  readonly mix = new Mix(this.programs);
  readonly #intermediates = new Intermediates();

  /** Draws over a finished picture. */
  drawOverCanvas(frame: Frame, canvas: Canvas): void {
    const { mix } = this;
    mix.choose(frame, true);
    for (let index = 0; index < mix.locals.length; index++) {
      const draws = mix.locals[index];
      this.#runOverCanvas(frame, canvas, draws, draws[0].stages[0].region);
    }
    this.#runOverCanvas(frame, canvas, mix.draws, mix.region);
    for (let index = 0; index < mix.covers.length; index++) {
      const stage = mix.covers[index].stages[0];
      if (stage.variantPatch) this.programs.uniforms.inputBuffer.value = canvas.copy(stage.variantPatch.region);
      stage.sync(frame);
      this.#draw(frame, mix.covers[index], canvas, stage.region);
    }
  }

  /** Draws a composer's buffer onto the screen, and may overwrite both it and `spare`. */
  drawToScreen(frame: Frame, spare: WebGLRenderTarget): void {
    const { mix } = this;
    mix.choose(frame, false);
    this.#offer(spare, frame.buffer);
    const isPartial = !mix.region.exceeds(SMALL);
    if (isPartial) this.#copy(frame, null, null);
    if (!mix.region.isEmpty) this.#run(frame, mix.draws, null, isPartial ? mix.region : null);
  }

  /** Draws a composer's buffer into `output` and returns true, or changes only a part of it in place. */
  drawToBuffer(frame: Frame, output: WebGLRenderTarget): boolean {
    const { mix } = this;
    mix.choose(frame, false);
    const isWhole = mix.region.exceeds(SMALL);
    this.#offer(isWhole ? null : output, null);
    if (isWhole) this.#run(frame, mix.draws, output, null);
    else if (!mix.region.isEmpty) this.#drawInPlace(frame, frame.buffer, mix.region);
    return isWhole;
  }

  /** Allocates what drawing over a canvas needs, and primes the programs for it on a target that is like it. */
  primeForCanvas(frame: Frame, canvas: Canvas, stages: readonly StageEffect[], like: WebGLRenderTarget): void {
    frame.picture = canvas.match(canvas.copyTarget).texture;
    this.#offer(canvas.copyTarget, null);
    this.#prime(frame, stages, like);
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

  dispose(): void {
    this.programs.dispose();
    this.#intermediates.dispose();
    this.mix.forget();
  }

  #offer(first: WebGLRenderTarget | null, second: WebGLRenderTarget | null): void {
    this.#intermediates.spares[0] = first;
    this.#intermediates.spares[1] = second;
  }

  #runOverCanvas(frame: Frame, canvas: Canvas, draws: Program[], region: Region): void {
    if (region.isEmpty) return;
    frame.picture = canvas.copy(region);
    this.#offer(canvas.copyTarget, null);
    this.#run(frame, draws, canvas, region);
  }

  #drawInPlace(frame: Frame, buffer: WebGLRenderTarget, region: Region): void {
    this.#run(frame, this.mix.draws, undefined, region);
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
        this.#draw(frame, program, destination, region);
      } else {
        const target = this.#intermediates.next(frame);
        this.#draw(frame, program, target, region);
        frame.picture = target.texture;
      }
    }
  }

  #draw({ renderer }: Frame, { stages, shader }: Program, destination: Destination, region: Region | null): void {
    shader.draw(renderer, destination, region);
    this.mix.patches.get(stages[0])?.shader.draw(renderer, destination, stages[0].variantPatch?.region);
  }

  /** Draws a stage by itself, and returns the program that blends that with the picture. */
  #drawLayer(frame: Frame, program: Program, region: Region | null): Program {
    const { blendMode } = program.stages[0];
    const { layer, opacity } = this.programs.uniforms;
    const target = this.#intermediates.layer(frame);
    this.#draw(frame, program, target, region);
    layer.value = target.texture;
    opacity.value = blendMode.opacity.value;
    return this.programs.blend(blendMode, frame.spaces);
  }
}
