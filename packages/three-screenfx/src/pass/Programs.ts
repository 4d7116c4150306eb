import type { ShaderMaterial, Texture } from "three";
import type { StageEffect } from "../core/StageEffect.js";
import { ALL_ON, composeShader, type InputUniforms } from "./composeShader.js";

/** A draw's `head` when it starts from the input, and not from a stage that reads the whole frame. */
export const INPUT = -1;

/**
 * The materials for a list of stages. A draw runs from its head to just before some later stage.
 * Each stage alone has a program, and so do all of them together. Other mixes share one whose idle stages skip
 * themselves. So programs number about two for each stage, not one for each subset.
 */
export class Programs {
  readonly input: InputUniforms = { inputBuffer: { value: null as Texture | null } };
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
    if (count === 0) return this.#get(head, 0, 0, srgb | ALL_ON);
    if (count === 1 && head === INPUT) return this.#get(head, only, only + 1, srgb | ALL_ON);
    return this.#get(head, head + 1, end, count === this.#countBetween(head, end) ? srgb | ALL_ON : srgb);
  }

  /** Every material that `current` can return for these arguments. */
  all(head: number, end: number, srgb: number): ShaderMaterial[] {
    const materials = [this.#get(head, 0, 0, srgb | ALL_ON), this.#get(head, head + 1, end, srgb | ALL_ON)];
    if (this.#countBetween(head, end) > (head === INPUT ? 2 : 1)) materials.push(this.#get(head, head + 1, end, srgb));
    for (let index = 0; head === INPUT && index < end; index++) {
      if (this.stages[index].reads !== "frame") materials.push(this.#get(head, index, index + 1, srgb | ALL_ON));
    }
    return materials;
  }

  /** How many stages a draw may hold after its head. One that reads the whole frame would be a head itself. */
  #countBetween(head: number, end: number): number {
    let count = 0;
    for (let index = head + 1; index < end; index++) if (this.stages[index].reads !== "frame") count++;
    return count;
  }

  #get(head: number, from: number, to: number, flags: number): ShaderMaterial {
    const base = this.stages.length + 1;
    const key = (((head + 1) * base + from) * base + to) * 2 * ALL_ON + flags;
    return this.#materials.get(key) ?? this.#create(key, head, from, to, flags);
  }

  #create(key: number, head: number, from: number, to: number, flags: number): ShaderMaterial {
    const stages = this.stages.filter(
      (stage, index) => index === head || (index >= from && index < to && stage.reads !== "frame"),
    );
    const material = composeShader(stages, this.input, flags);
    this.#materials.set(key, material);
    return material;
  }

  dispose(): void {
    for (const material of this.#materials.values()) material.dispose();
    this.#materials.clear();
  }
}
