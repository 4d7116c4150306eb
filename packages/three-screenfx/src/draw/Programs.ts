import { BlendFunction, BlendMode } from "postprocessing";
import type { WebGLRenderer } from "three";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Fullscreen } from "../core/Fullscreen.js";
import type { StageEffect } from "../core/StageEffect.js";
import { backgroundCompileMs } from "./backgroundCompileMs.js";
import { blendShader, composeShader, coverShader, createDrawUniforms } from "./composeShader.js";

/** A shader, and the stages that it applies. */
export interface Program {
  readonly stages: readonly StageEffect[];
  readonly spaces: ColorSpaces;
  readonly shader: Fullscreen;
  isWarm?: boolean;
  /** The earliest time to use it, once it has been wanted in play. */
  readyAt?: number;
}

/** Keeps a program for each run of stages that has been wanted, and chooses those that a frame can use at once. */
export class Programs {
  readonly uniforms = createDrawUniforms();
  /** Set when a choice has had to do without a program that is still compiling. */
  isCompiling = false;
  readonly #cache = new Map<string, Program>();

  /** What a warm-up compiles: the programs that any mix can be drawn from, and those of the mixes wanted so far. */
  warmUp(stages: readonly StageEffect[], draws: readonly StageEffect[][], spaces: ColorSpaces): Program[] {
    for (const run of [[], ...stages.map((stage) => [stage]), ...draws]) this.get(run, spaces);
    for (const stage of stages) if (stage.isLean !== undefined) this.#lean(stage, spaces);
    this.blend(new BlendMode(BlendFunction.NORMAL), spaces);
    if (spaces.input === spaces.display) for (const stage of stages) if (stage.hasCover) this.cover(stage, spaces);
    const programs = [...this.#cache.values()].filter((program) => program.spaces === spaces);
    return programs.map((program) => Object.assign(program, { isWarm: true }));
  }

  /** The programs for a plan's draws. A draw whose own is not compiled yet becomes a draw for each of its stages. */
  choose(renderer: WebGLRenderer, draws: readonly StageEffect[][], spaces: ColorSpaces): Program[] {
    return draws.flatMap((stages) => {
      const singles = stages.map((stage) => (stage.isLean ? this.#lean(stage, spaces) : this.get([stage], spaces)));
      if (singles.length === 1) return singles;
      const merged = this.get(stages, spaces);
      if (merged.isWarm || singles.length === 0 || !singles.every(({ isWarm }) => isWarm)) return merged;
      merged.readyAt ??= performance.now() + backgroundCompileMs(renderer);
      // Where a compile would hold a frame up, it has to wait for the next warm-up.
      if (merged.readyAt === Infinity) return singles;
      if (merged.shader.compile(renderer).isReady() && performance.now() >= merged.readyAt) return merged;
      this.isCompiling = true;
      return singles;
    });
  }

  /** The program of these stages. With none, it copies. */
  get(stages: readonly StageEffect[], spaces: ColorSpaces): Program {
    const ids = stages.map(({ id }) => id).join();
    return this.#cached(ids, stages, spaces, () => composeShader(stages, spaces, this.uniforms));
  }

  cover(stage: StageEffect, spaces: ColorSpaces): Program {
    return this.#cached(`cover ${stage.id}`, [stage], spaces, () => coverShader(stage, spaces, this.uniforms));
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

  #lean(stage: StageEffect, spaces: ColorSpaces): Program {
    return this.#cached(`lean ${stage.id}`, [stage], spaces, () => composeShader([stage], spaces, this.uniforms, true));
  }

  #cached(name: string, stages: readonly StageEffect[], spaces: ColorSpaces, create: () => Fullscreen): Program {
    const key = `${name} in ${Object.values(spaces)}`;
    const program = this.#cache.get(key) ?? { stages, spaces, shader: create() };
    this.#cache.set(key, program);
    return program;
  }
}
