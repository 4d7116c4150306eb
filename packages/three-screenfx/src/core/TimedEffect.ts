import { checkNumber } from "./checks.js";
import { StageEffect, type StageUniforms } from "./StageEffect.js";

/** An effect that moves by itself. */
export abstract class TimedEffect<Uniforms extends StageUniforms = StageUniforms> extends StageEffect<Uniforms> {
  #time = 0;

  /** Seconds, advanced by the composer's delta. @defaultValue 0 */
  get time(): number {
    return this.#time;
  }
  set time(value: number) {
    const limit = Number.MAX_SAFE_INTEGER;
    this.#time = this.changed(checkNumber(this, "time", value, -limit, limit), this.#time);
  }

  override get moving(): boolean {
    return this.active;
  }

  override advance(delta: number): void {
    this.#time += delta;
  }
}
