import type { BlendMode } from "postprocessing";
import { ColorManagement, type Texture } from "three";
import { VIEW_UNIFORMS } from "../core/Chunk.js";
import { Fullscreen } from "../core/Fullscreen.js";
import type { StageEffect, StageUniforms } from "../core/StageEffect.js";
import { type ColorSpaces, convertColor } from "./colorSpaces.js";

/** What programs read besides their stages' uniforms. With these, one program serves anywhere in a frame. */
export const createDrawUniforms = () => ({
  inputBuffer: { value: null as Texture | null },
  /** The pictures between draws are linear, so only the first draw decodes and only the last encodes. */
  decodes: { value: true },
  encodes: { value: true },
  /** For blending: a stage's result, and its opacity. */
  layer: { value: null as Texture | null },
  opacity: { value: 1 },
});

/** Completes a shader around code that may call `readInput`. `result` is a function from uv to colour. */
function withInputAndOutput(code: string, result: string, spaces: ColorSpaces): string {
  const linear = ColorManagement.workingColorSpace;
  return `#include <common>
uniform sampler2D inputBuffer;
uniform bool decodes, encodes;
vec4 readInput(vec2 uv) {
  vec4 color = textureLod(inputBuffer, uv, 0.0);
  if (decodes) { ${convertColor(spaces.input, linear)} }
  return color;
}
${code}
void main() {
  vec4 color = ${result}(vUv);
  if (encodes) { ${convertColor(linear, spaces.output)} }
  fragColor = color;
}`;
}

/** One program that applies the stages in order: each one's `previous` is the `stage` before it. */
export function composeShader(stages: readonly StageEffect[], spaces: ColorSpaces, shared: StageUniforms): Fullscreen {
  const uniforms: StageUniforms = { ...shared, ...stages[0]?.view.uniforms };
  let [code, result] = [VIEW_UNIFORMS, "readInput"];
  stages.forEach((stage, index) => {
    const prefix = `fx${index}`;
    Object.assign(uniforms, Object.fromEntries(stage.prefixedUniforms(prefix)));
    // A texture clamps at its edges by itself, but a stage would go on past them.
    const position = index > 0 && stage.reads !== "pixel" ? "clamp(uv, 0.0, 1.0)" : "uv";
    code += `\nvec4 ${prefix}previous(vec2 uv) { return ${result}(${position}); }\n${stage.chunk.parts.join(prefix)}`;
    result = `${prefix}stage`;
  });
  return new Fullscreen(
    `ScreenFx(${stages.map(({ name }) => name)})`,
    withInputAndOutput(code, result, spaces),
    uniforms,
  );
}

/** A program that lays a stage's result over its input, by one of postprocessing's blend functions. */
export function blendShader(blendMode: BlendMode, spaces: ColorSpaces, shared: StageUniforms): Fullscreen {
  const blend = blendMode.getShaderCode();
  // The blends by hue, saturation, colour and luminosity call functions that only an EffectPass's shader has.
  if (blend.includes("HSL"))
    throw new Error("ScreenFxPass cannot blend by hue, saturation or luminosity: use an EffectPass");
  const code = `${blend}
uniform sampler2D layer;
uniform float opacity;
vec4 blended(vec2 uv) { return blend(readInput(uv), textureLod(layer, uv, 0.0), opacity); }`;
  return new Fullscreen("ScreenFx.Blend", withInputAndOutput(code, "blended", spaces), { ...shared });
}
