import { BlendFunction, BlendMode } from "postprocessing";
import type { WebGLRenderer } from "three";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Fullscreen } from "../core/Fullscreen.js";
import type { StageEffect } from "../core/StageEffect.js";
import { compilesInBackground } from "./compilesInBackground.js";
import { blendShader, composeShader, coverShader, createDrawUniforms } from "./composeShader.js";

/** A shader, and the stages that it applies. */
export interface Program {
  readonly stages: readonly StageEffect[];
  readonly spaces: ColorSpaces;
  readonly shader: Fullscreen;
  isWarm?: boolean;
}

const variantOf = (stage: StageEffect): string => stage.chooseVariant?.() ?? "";
const nameOf = (stages: readonly StageEffect[], variants: readonly string[]): string =>
  stages.map(({ id }, index) => `${id} ${variants[index]}`).join();
const keyOf = (name: string, spaces: ColorSpaces): string => `${name} in ${Object.values(spaces)}`;

/** Every way to choose one variant for each stage. */
const combineVariants = ([first, ...rest]: readonly StageEffect[]): string[][] =>
  first
    ? (first.chunkVariants ?? [""]).flatMap((one) => combineVariants(rest).map((others) => [one, ...others]))
    : [[]];

/** Keeps a program for each run of stages that has been wanted, and chooses those that a frame can use at once. */
export class Programs {
  readonly uniforms = createDrawUniforms();
  /** Set when a choice has had to do without a program that is still compiling. */
  isCompiling = false;
  readonly #cache = new Map<string, Program>();

  /** What a warm-up compiles: the programs that any mix can be drawn from, and those of the mixes wanted so far. */
  warmUp(stages: readonly StageEffect[], draws: readonly StageEffect[][], spaces: ColorSpaces): Program[] {
    for (const stage of stages) this.#programsOf(stage, spaces);
    for (const run of [[], ...draws]) for (const variants of combineVariants(run)) this.get(run, spaces, variants);
    this.blend(new BlendMode(BlendFunction.NORMAL), spaces);
    const programs = [...this.#cache.values()].filter((program) => program.spaces === spaces);
    return programs.map((program) => Object.assign(program, { isWarm: true }));
  }

  /** Without a warm-up, a stage's first frame waits for all its variants, so that no later frame has to. */
  compileVariants(renderer: WebGLRenderer, stage: StageEffect, spaces: ColorSpaces): void {
    if (stage.chunkVariants) for (const { shader } of this.#programsOf(stage, spaces)) shader.compile(renderer);
  }

  /** The programs for a plan's draws. A draw whose own is not compiled yet is made of those that are. */
  choose(renderer: WebGLRenderer, draws: readonly StageEffect[][], spaces: ColorSpaces): Program[] {
    return draws.flatMap((stages) => {
      const merged = this.get(stages, spaces);
      if (stages.length < 2 || merged.isWarm || !stages.every((stage) => this.get([stage], spaces).isWarm))
        return merged;
      // Where a compile would hold a frame up, it has to wait for the next warm-up.
      if (compilesInBackground(renderer)) {
        if (merged.shader.compile(renderer).isReady()) return merged;
        this.isCompiling = true;
      }
      return this.#piece(stages, spaces);
    });
  }

  /** The program of these stages. With none, it copies. */
  get(stages: readonly StageEffect[], spaces: ColorSpaces, variants = stages.map(variantOf)): Program {
    return this.#cached(nameOf(stages, variants), stages, spaces, () =>
      composeShader(stages, spaces, this.uniforms, variants),
    );
  }

  cover(stage: StageEffect, spaces: ColorSpaces, variant = variantOf(stage)): Program {
    const name = `cover ${nameOf([stage], [variant])}`;
    return this.#cached(name, [stage], spaces, () => coverShader(stage, spaces, this.uniforms, variant));
  }

  blend(mode: BlendMode, spaces: ColorSpaces): Program {
    return this.#cached(`blend ${mode.blendFunction}`, [], spaces, () => blendShader(mode, spaces, this.uniforms));
  }

  /** Frees the programs that hold a stage, or all of them. */
  dispose(stage?: StageEffect): void {
    for (const [key, program] of this.#cache) {
      if (stage && !program.stages.includes(stage)) continue;
      program.shader.dispose();
      program.isWarm = false;
      this.#cache.delete(key);
    }
  }

  /** All that may draw a stage by itself. */
  #programsOf(stage: StageEffect, spaces: ColorSpaces): Program[] {
    const { chunkVariants: variants = [""], coverVariants = variants } = stage;
    const covers = stage.hasCover && spaces.input === spaces.display ? coverVariants : [];
    return [
      ...variants.map((variant) => this.get([stage], spaces, [variant])),
      ...covers.map((variant) => this.cover(stage, spaces, variant)),
    ];
  }

  /** Draws a run of stages with the longest warm programs that fit. Each stage has one of its own. */
  #piece(stages: readonly StageEffect[], spaces: ColorSpaces): Program[] {
    for (let count = stages.length; count > 0; count--) {
      const first = stages.slice(0, count);
      const program = this.#cache.get(keyOf(nameOf(first, first.map(variantOf)), spaces));
      if (program?.isWarm) return [program, ...this.#piece(stages.slice(count), spaces)];
    }
    return [];
  }

  #cached(name: string, stages: readonly StageEffect[], spaces: ColorSpaces, create: () => Fullscreen): Program {
    const key = keyOf(name, spaces);
    const program = this.#cache.get(key) ?? { stages, spaces, shader: create() };
    this.#cache.set(key, program);
    return program;
  }
}
