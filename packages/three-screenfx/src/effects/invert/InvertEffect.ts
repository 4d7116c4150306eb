import type { IUniform } from "three";
import { applyOptions, checkNumber } from "../../core/checks.js";
import { StageEffect, type StageOptions } from "../../core/StageEffect.js";
import chunk from "./invert.glsl?raw";

export interface InvertOptions extends StageOptions {
  amount?: number;
}

/** Mixes the picture toward the negative of its displayed colour. */
export class InvertEffect extends StageEffect<{ amount: IUniform<number> }> {
  constructor(options: InvertOptions = {}) {
    super("InvertEffect", { chunk, reads: "pixel", uniforms: { amount: { value: 0 } } });
    applyOptions(this, options);
  }

  /** From 0 (idle) to 1 (the negative). @defaultValue 0 */
  get amount(): number {
    return this.u.amount.value;
  }
  set amount(value: number) {
    this.u.amount.value = this.changed(checkNumber(this, "amount", value, 0, 1), this.u.amount.value);
  }

  get active(): boolean {
    return this.amount > 0;
  }
}
