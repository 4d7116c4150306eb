import { Uniform } from "three";
import { StageEffect } from "three-screenfx";

/** An effect from outside the package. Its names clash with the built-in effects' on purpose. */
export class MirrorEffect extends StageEffect {
  constructor(amount = 0) {
    super("MirrorEffect", {
      uniforms: { amount: new Uniform(amount) },
      chunk: `
        uniform float amount;

        vec2 snap(vec2 uv) {
          int turns = 1;
          // Counts down once
          while (bool(turns)) { turns--; }
          // Then mirrors
          switch (turns) { default: uv.x = 1.0 - uv.x; }
          return uv;
        }

        vec4 stage(vec2 uv) {
          bool mirrors = isOn;
          // Runs at most once
          while (mirrors) { return mix(previous(uv), previous(snap(uv)), amount); }
          return previous(uv);
        }`,
    });
  }

  get amount() {
    return this.u.amount.value;
  }
  set amount(value) {
    this.u.amount.value = this.changed(value);
  }

  get active() {
    return this.amount > 0;
  }
}
