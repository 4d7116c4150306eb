import { type ShaderMaterial, SRGBColorSpace, UnsignedByteType, WebGLRenderTarget } from "three";
import type { Frame } from "../core/Frame.js";
import { Fullscreen } from "../core/Fullscreen.js";
import { matchTarget } from "../core/matchTarget.js";
import type { StageEffect } from "../core/StageEffect.js";
import { SRGB_IN, SRGB_OUT } from "./composeShader.js";
import { INPUT, Programs } from "./Programs.js";

/** Where a frame goes. */
export interface Route {
  /** The composer's other buffer. */
  output: WebGLRenderTarget;
  toScreen: boolean;
  /** Whether the composer's buffers hold sRGB numbers here, as they do after three's `OutputPass`. */
  encoded: boolean;
}

/** Draws a list of stages in as few draws as it can: one, and one more before a stage that reads the whole frame. */
export class Chain {
  readonly #programs: Programs;
  readonly #fullscreen = new Fullscreen();
  readonly #scratch = new WebGLRenderTarget(1, 1, { depthBuffer: false });

  constructor(readonly stages: readonly StageEffect[]) {
    this.#programs = new Programs(stages);
  }

  draw(frame: Frame, route: Route): void {
    const { stages } = this;
    this.#begin(frame);
    let head = INPUT;
    let undrawn = route.encoded;
    for (let index = 0; index < stages.length; index++) {
      const stage = stages[index];
      const { active } = stage;
      if (active && stage.reads === "frame") {
        if (undrawn) frame.picture = (this.#drawRun(frame, route, head, index) as WebGLRenderTarget).texture;
        head = index;
      }
      stage.sync(frame);
      undrawn ||= active;
    }
    this.#drawRun(frame, route, head, stages.length);
  }

  /** Compiles every program and allocates every target. Drivers finish a program only when it first draws. */
  rehearse(frame: Frame, route: Route, mayDrawToScreen: boolean): void {
    const { stages } = this;
    const cuts = stages.flatMap((stage, index) => (stage.reads === "frame" ? [index] : []));
    const draws: [ShaderMaterial, WebGLRenderTarget | null][] = [];
    this.#begin(frame);
    for (const head of [INPUT, ...cuts]) {
      for (const end of [...cuts, stages.length].filter((cut) => cut > head)) {
        const target = this.#targetFor(route, end);
        for (const material of this.#programs.all(head, end, this.#srgbFor(route, head, end))) {
          this.#fullscreen.compile(frame.renderer, material, target);
          draws.push([material, target]);
        }
      }
    }
    for (const stage of stages) stage.warmUp(frame);
    for (const [material, target] of draws) {
      if (target || mayDrawToScreen) this.#fullscreen.draw(frame.renderer, material, target);
    }
  }

  #begin(frame: Frame): void {
    this.#programs.input.inputBuffer.value = frame.picture = frame.buffer.texture;
  }

  #drawRun(frame: Frame, route: Route, head: number, end: number): WebGLRenderTarget | null {
    const target = this.#targetFor(route, end);
    this.#fullscreen.draw(frame.renderer, this.#programs.current(head, end, this.#srgbFor(route, head, end)), target);
    return target;
  }

  #srgbFor({ encoded, toScreen }: Route, head: number, end: number): number {
    if (!encoded) return 0;
    return (head === INPUT ? SRGB_IN : 0) | (end === this.stages.length && !toScreen ? SRGB_OUT : 0);
  }

  #targetFor({ output, toScreen }: Route, end: number): WebGLRenderTarget | null {
    if (end === this.stages.length) return toScreen ? null : output;
    // The output buffer is free until the last draw. It serves unless it would cost a resolve, mask, or band.
    const { width, height, samples, stencilBuffer, texture } = output;
    const bands = texture.type === UnsignedByteType && texture.colorSpace !== SRGBColorSpace;
    return samples > 0 || stencilBuffer || bands ? matchTarget(this.#scratch, width, height, texture.type) : output;
  }

  dispose(): void {
    this.#programs.dispose();
    this.#scratch.dispose();
  }
}
