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

const formOf = (stage: StageEffect): string => stage.chooseForm?.() ?? "";
const nameOf = (stages: readonly StageEffect[], forms: readonly string[]): string =>
  stages.map(({ id }, index) => `${id} ${forms[index]}`).join();
const keyOf = (name: string, spaces: ColorSpaces): string => `${name} in ${Object.values(spaces)}`;

/** Keeps a program for each run of stages that has been wanted, and chooses those that a frame can use at once. */
export class Programs {
  readonly uniforms = createDrawUniforms();
  /** Set when a choice has had to do without a program that is still compiling. */
  isCompiling = false;
  readonly #cache = new Map<string, Program>();

  /** What a warm-up compiles: the programs that any mix can be drawn from, and those of the mixes wanted so far. */
  warmUp(stages: readonly StageEffect[], draws: readonly StageEffect[][], spaces: ColorSpaces): Program[] {
    for (const stage of stages) {
      const { forms = [""], coverForms = forms } = stage;
      for (const form of forms) this.get([stage], spaces, [form]);
      if (stage.hasCover && spaces.input === spaces.display)
        for (const form of coverForms) this.cover(stage, spaces, form);
    }
    for (const run of [[], ...draws]) this.get(run, spaces);
    this.blend(new BlendMode(BlendFunction.NORMAL), spaces);
    const programs = [...this.#cache.values()].filter((program) => program.spaces === spaces);
    return programs.map((program) => Object.assign(program, { isWarm: true }));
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
  get(stages: readonly StageEffect[], spaces: ColorSpaces, forms = stages.map(formOf)): Program {
    return this.#cached(nameOf(stages, forms), stages, spaces, () =>
      composeShader(stages, spaces, this.uniforms, forms),
    );
  }

  cover(stage: StageEffect, spaces: ColorSpaces, form = formOf(stage)): Program {
    const name = `cover ${nameOf([stage], [form])}`;
    return this.#cached(name, [stage], spaces, () => coverShader(stage, spaces, this.uniforms, form));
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

  /** Draws a run of stages with the longest warm programs that fit. Each stage has one of its own. */
  #piece(stages: readonly StageEffect[], spaces: ColorSpaces): Program[] {
    for (let count = stages.length; count > 0; count--) {
      const first = stages.slice(0, count);
      const program = this.#cache.get(keyOf(nameOf(first, first.map(formOf)), spaces));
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
