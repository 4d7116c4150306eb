import { ColorManagement, type WebGLRenderer, type WebGLRenderTarget } from "three";
import { cleanDelta } from "../core/checks.js";
import type { Frame } from "../core/Frame.js";
import type { StageEffect } from "../core/StageEffect.js";
import type { ColorSpaces } from "./colorSpaces.js";
import { Intermediates } from "./Intermediates.js";
import { type Program, Programs } from "./Programs.js";
import { plan } from "./plan.js";

const isDrawn = (stage: StageEffect): boolean => stage.isDrawn;
const usesDepth = (stage: StageEffect): boolean => stage.usesDepth;
const needsDepthNow = (stage: StageEffect): boolean => stage.isDrawn && stage.needsDepthNow;

/** All of a stage's state that the plan depends on: 0 is off, 1 is on, and 2 is on and blended. */
const mixState = (stage: StageEffect): number => (stage.isDrawn ? 1 + Number(stage.isBlended) : 0);

/** The drawing core. Each way in tells it where a frame comes from and goes to, and it draws the stages that are on. */
export class Compositor {
  /** What a warm-up asks of the next frame: to be drawn as an idle one is, or to run every program once. */
  warmUpStep: "idle" | "prime" | null = null;
  isBypassed = false;
  /** How often the game's loop has reached it. */
  frameCount = 0;
  #stages: readonly StageEffect[] = [];
  readonly #programs = new Programs();
  readonly #intermediates = new Intermediates();
  /** The draws of the last frame, and what they were chosen for. */
  #draws: Program[] | null = null;
  readonly #mix: number[] = [];
  readonly #spaces: ColorSpaces = { input: "", output: "" };

  get stages(): readonly StageEffect[] {
    return this.#stages;
  }
  set stages(stages: readonly StageEffect[]) {
    for (const old of this.#stages) if (!stages.includes(old)) this.#programs.dispose(old);
    this.#stages = stages;
    this.#draws = null;
  }

  /** Whether the next frame has anything to draw. */
  get active(): boolean {
    return this.warmUpStep ? this.warmUpStep === "prime" : !this.isBypassed && this.#stages.some(isDrawn);
  }

  get usesDepth(): boolean {
    return this.#stages.some(usesDepth);
  }

  get needsDepthNow(): boolean {
    return !this.isBypassed && this.#stages.some(this.warmUpStep === "prime" ? usesDepth : needsDepthNow);
  }

  /** Moves the stages' own time on by a composer's delta. */
  advance(delta: number | undefined): void {
    if (!this.warmUpStep) this.frameCount++;
    if (this.isBypassed) return;
    for (let index = 0; index < this.#stages.length; index++) {
      this.#stages[index].advance(cleanDelta(delta));
      this.#stages[index].onFrame?.();
    }
  }

  /** Compiles the programs that any mix can be drawn from, while the page goes on. Gives false if disposed meanwhile. */
  async compile(renderer: WebGLRenderer, spaces: ColorSpaces, mixes: readonly StageEffect[][]): Promise<boolean> {
    const draws = [this.#stages.filter(isDrawn), ...mixes].flatMap((mix) => this.#plan(mix, spaces));
    const programs = this.#programs.warmUp(this.#stages, draws, spaces);
    for (const { shader } of programs) shader.compile(renderer);
    // The page gets a turn between any two, in a browser that has to wait for each. A disposed one is no longer warm.
    for (const program of programs) {
      do await new Promise((resolve) => setTimeout(resolve));
      while (program.isWarm && !program.shader.compile(renderer).isReady());
      if (program.isWarm) program.shader.finish(renderer);
    }
    return programs.some(({ isWarm }) => isWarm);
  }

  /** Draws the frame into `output`, or onto the screen, in which case it may overwrite both buffers. */
  draw(frame: Frame, output: WebGLRenderTarget, toScreen: boolean, spaces: ColorSpaces): void {
    if (this.warmUpStep === "prime") this.#primeAll(frame, output, toScreen, spaces);
    const draws = this.#chooseDraws(frame.renderer, spaces);
    const { inputBuffer, decodes, encodes, layer, opacity } = this.#programs.uniforms;
    for (let index = 0; index < draws.length; index++) {
      let { stages, shader } = draws[index];
      for (let each = 0; each < stages.length; each++) stages[each].sync(frame);
      inputBuffer.value = frame.picture;
      decodes.value = index === 0;
      if (stages[0]?.isBlended) {
        const target = this.#intermediates.layer(frame);
        encodes.value = false;
        shader.draw(frame.renderer, target);
        layer.value = target.texture;
        opacity.value = stages[0].blendMode.opacity.value;
        shader = this.#programs.blend(stages[0].blendMode, spaces);
      }
      const isLast = index === draws.length - 1;
      const target = isLast ? output : this.#intermediates.get(frame, output, toScreen, index, draws.length);
      encodes.value = isLast;
      shader.draw(frame.renderer, isLast && toScreen ? null : target);
      frame.picture = target.texture;
    }
  }

  /** Frees all that it and its stages have on the GPU. They can be used again. */
  dispose(): void {
    for (const owned of [this.#programs, this.#intermediates, ...this.#stages]) owned.dispose();
    this.#draws = this.warmUpStep = null;
  }

  /** Plans again only when the mix changes, since planning makes garbage. */
  #chooseDraws(renderer: WebGLRenderer, spaces: ColorSpaces): Program[] {
    let isSame = !this.#programs.isCompiling && spaces.input === this.#spaces.input;
    isSame &&= spaces.output === this.#spaces.output;
    for (let index = 0; index < this.#stages.length; index++) {
      const state = this.isBypassed ? 0 : mixState(this.#stages[index]);
      isSame &&= state === this.#mix[index];
      this.#mix[index] = state;
    }
    if (isSame && this.#draws) return this.#draws;
    Object.assign(this.#spaces, spaces);
    // If a stage's shader is refused, the next frame must try again and not draw the last mix.
    this.#draws = null;
    const mix = this.isBypassed ? [] : this.#stages.filter(isDrawn);
    this.#draws = this.#programs.choose(renderer, this.#plan(mix, spaces), spaces);
    return this.#draws;
  }

  #plan(mix: readonly StageEffect[], spaces: ColorSpaces): StageEffect[][] {
    const inOrder = this.#stages.filter((stage) => mix.includes(stage));
    return plan(inOrder, spaces.input === ColorManagement.workingColorSpace);
  }

  /** Allocates every target, and has the driver finish every program for each of them. It changes no pixel. */
  #primeAll(frame: Frame, output: WebGLRenderTarget, toScreen: boolean, spaces: ColorSpaces): void {
    this.#draws = this.warmUpStep = null;
    for (const stage of this.#stages) stage.warmUp(frame);
    const count = Math.min(this.#stages.length + 1, 3);
    const targets = [0, 1]
      .slice(0, count - 1)
      .map((draw) => this.#intermediates.get(frame, output, toScreen, draw, count));
    this.#programs.uniforms.inputBuffer.value = this.#programs.uniforms.layer.value = null;
    for (const { shader } of this.#programs.warmUp(this.#stages, [], spaces)) {
      for (const target of [...targets, toScreen ? null : output]) shader.drawNothing(frame.renderer, target);
    }
  }
}
