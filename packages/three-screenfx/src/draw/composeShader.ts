import type { BlendMode } from "postprocessing";
import { ColorManagement, CustomBlending, OneFactor, type Texture } from "three";
import { VIEW_UNIFORMS } from "../core/Chunk.js";
import { colorFunctions } from "../core/colorFunctions.js";
import { type ColorSpaces, hasCurve, primariesMatrix } from "../core/colorSpaces.js";
import { Fullscreen } from "../core/Fullscreen.js";
import type { StageEffect, StageUniforms } from "../core/StageEffect.js";

/** What programs read besides their stages' uniforms. With these, one program serves anywhere in a frame. */
export const createDrawUniforms = () => ({
  inputBuffer: { value: null as Texture | null },
  /** The pictures between draws are in the frame's own colour space, so only the last draw encodes. */
  encodes: { value: true },
  /** For blending: a stage's result, and its opacity. */
  layer: { value: null as Texture | null },
  opacity: { value: 1 },
});

/** three's own function blends the curve's two parts. Choosing one is a few instructions quicker. */
const SRGB_CURVE = `color.rgb = mix(
  pow(color.rgb, vec3(0.41666)) * 1.055 - 0.055, color.rgb * 12.92, lessThanEqual(color.rgb, vec3(0.0031308)));`;

/** GLSL that takes `color` from a linear buffer to the screen, exactly as three does. */
function encodeOutput({ input, output, isPremultiplied }: ColorSpaces): string {
  if (input === output) return "";
  const matrix = primariesMatrix(ColorManagement.workingColorSpace, output);
  const encode = `${matrix && `color.rgb = ${matrix} * color.rgb;`}${hasCurve(output) ? SRGB_CURVE : ""}`;
  if (!isPremultiplied) return encode;
  return `float coverage = clamp(max(max(color.r, color.g), max(color.b, color.a)), 1e-9, 1.0);
color.rgb /= coverage; ${encode} color.rgb *= coverage;`;
}

/** Completes a shader around code that may call `readInput`. `result` is an expression of `vUv`. */
function withInputAndOutput(code: string, result: string, spaces: ColorSpaces): string {
  return `#include <common>
${colorFunctions(spaces)}
uniform sampler2D inputBuffer;
uniform bool encodes;
vec4 readInput(vec2 uv) { return textureLod(inputBuffer, uv, 0.0); }
${code}
void main() {
  vec4 color = ${result};
  if (encodes) { ${encodeOutput(spaces)} }
  fragColor = color;
}`;
}

/** The stages' chunks, each one's `previous` being the `stage` before it, and a call of the last. */
function chain(stages: readonly StageEffect[], shared: StageUniforms, variants: readonly string[]) {
  const uniforms: StageUniforms = { ...shared, ...stages[0]?.view.uniforms };
  let [code, last, isLinear] = [VIEW_UNIFORMS, "readInput", false];
  const call = (uv: string, wantsLinear: boolean): string =>
    `${wantsLinear === isLinear ? "" : wantsLinear ? "toLinear" : "fromLinear"}(${last}(${uv}))`;
  stages.forEach((stage, index) => {
    const prefix = `fx${index}`;
    Object.assign(uniforms, Object.fromEntries(stage.prefixedUniforms(prefix)));
    // A texture clamps at its edges by itself, but a stage would go on past them.
    const position = index > 0 && stage.reads !== "pixel" ? "clamp(uv, 0.0, 1.0)" : "uv";
    code += `\nvec4 ${prefix}previous(vec2 uv) { return ${call(position, stage.space === "linear")}; }`;
    const macros = (directive: string): string => variants[index].replace(/\w+/g, `\n#${directive} $&`);
    code += `${macros("define")}\n${stage.chunk.parts.join(prefix)}${macros("undef")}`;
    [last, isLinear] = [`${prefix}stage`, stage.space === "linear"];
  });
  return { code, uniforms, result: call("vUv", false) };
}

/** One program that applies the stages in order, each in the variant that is given for it. */
export function composeShader(
  stages: readonly StageEffect[],
  spaces: ColorSpaces,
  shared: StageUniforms,
  variants: readonly string[],
): Fullscreen {
  const { code, uniforms, result } = chain(stages, shared, variants);
  return new Fullscreen(
    `ScreenFx(${stages.map(({ name }) => name)})`,
    withInputAndOutput(code, result, spaces),
    uniforms,
  );
}

/** A program that blends a stage's `cover` over what is already drawn. */
export function coverShader(
  stage: StageEffect,
  spaces: ColorSpaces,
  shared: StageUniforms,
  variant: string,
): Fullscreen {
  const { code, uniforms } = chain([stage], shared, [variant]);
  return new Fullscreen(`ScreenFx.Cover(${stage.name})`, withInputAndOutput(code, "fx0cover(vUv)", spaces), uniforms, {
    blending: CustomBlending,
    blendSrc: OneFactor,
  });
}

/** A program that lays a stage's result over its input, by one of postprocessing's blend functions. */
export function blendShader(blendMode: BlendMode, spaces: ColorSpaces, shared: StageUniforms): Fullscreen {
  const blend = blendMode.getShaderCode();
  // The blends by hue, saturation, colour and luminosity call functions that only an EffectPass's shader has.
  if (blend.includes("HSL"))
    throw new Error("ScreenFxPass cannot blend by hue, saturation or luminosity: use an EffectPass");
  const code = `${blend}
uniform sampler2D layer;
uniform float opacity;`;
  const result = "fromLinear(blend(toLinear(readInput(vUv)), toLinear(textureLod(layer, vUv, 0.0)), opacity))";
  return new Fullscreen("ScreenFx.Blend", withInputAndOutput(code, result, spaces), shared);
}
