import { defineStage, glsl, property } from "three-screenfx";

const chunk = glsl`
  uniform float amount;
  const float FAR = 1.0;

  vec2 snap(vec2 uv) {
    int turns = 1;
    // Counts down once
    while (bool(turns)) { turns--; }
    // Then mirrors
    switch (turns) { default: uv.x = FAR - uv.x; }
    return uv;
  }

  vec4 stage(vec2 uv) {
    return previous(mix(uv, snap(uv), amount));
  }`;

/** An effect from outside the package. Its names clash with the built-in effects' on purpose. */
export class MirrorEffect extends defineStage({
  name: "MirrorEffect",
  chunk,
  properties: { amount: property.share(0) },
}) {
  get active() {
    return this.amount > 0;
  }
}

/** A stage that is always on, from its GLSL alone. */
export function stageOf(source: string, reads: "pixel" | "anywhere" = "anywhere") {
  return new (class extends defineStage({ name: "UserEffect", chunk: glsl(source), properties: {}, reads }) {
    active = true;
  })();
}
