import { type ShaderMaterial, type Texture, Uniform } from "three";
import type { StageEffect } from "../core/StageEffect.js";
import { composeShader, type InputUniforms } from "./composeShader.js";

/** A draw's `head` when it starts from the input, and not from a stage that reads the whole frame. */
export const INPUT = -1;

/**
 * The materials for a list of stages. A draw runs from its head to just before some later stage.
 * A stage that is on alone gets a program of its own, which is the fastest; mixes share one program whose
 * idle stages skip themselves. So programs number about two for each stage, not one for each subset.
 */
export class Programs {
  readonly input: InputUniforms = { inputBuffer: new Uniform<Texture | null>(null) };
  readonly #materials = new Map<number, ShaderMaterial>();

  constructor(readonly stages: readonly StageEffect[]) {}

  /** The material for the stages that are on now. */
  current(head: number, end: number, srgb: number): ShaderMaterial {
    let count = 0;
    let only = 0;
    for (let index = head + 1; index < end; index++) {
      if (!this.stages[index].active) continue;
      count++;
      only = index;
    }
    if (count === 0) return this.#get(head, 0, 0, srgb);
    return count === 1 && head === INPUT ? this.#get(head, only, only + 1, srgb) : this.#get(head, head + 1, end, srgb);
  }

  /** Every material that `current` can return for these arguments. */
  all(head: number, end: number, srgb: number): ShaderMaterial[] {
    const materials = [this.#get(head, 0, 0, srgb), this.#get(head, head + 1, end, srgb)];
    for (let index = 0; head === INPUT && index < end; index++) materials.push(this.#get(head, index, index + 1, srgb));
    return materials;
  }

  #get(head: number, from: number, to: number, srgb: number): ShaderMaterial {
    const base = this.stages.length + 1;
    const key = (((head + 1) * base + from) * base + to) * 4 + srgb;
    return this.#materials.get(key) ?? this.#create(key, head, from, to, srgb);
  }

  #create(key: number, head: number, from: number, to: number, srgb: number): ShaderMaterial {
    const stages = this.stages.filter(
      (stage, index) => index === head || (index >= from && index < to && stage.reads !== "frame"),
    );
    const material = composeShader(stages, this.input, srgb);
    this.#materials.set(key, material);
    return material;
  }

  dispose(): void {
    for (const material of this.#materials.values()) material.dispose();
    this.#materials.clear();
  }
}
