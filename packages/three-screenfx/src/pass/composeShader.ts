import type { IUniform, ShaderMaterial, Texture } from "three";
import { fullscreenMaterial } from "../core/Fullscreen.js";
import type { StageEffect, StageUniforms } from "../core/StageEffect.js";

/** The uniforms that the composed shader has of its own. */
export interface InputUniforms extends StageUniforms {
  inputBuffer: IUniform<Texture | null>;
}

/** Bit flags: which of a draw's ends hold sRGB numbers, as buffers do after three's `OutputPass`. */
export const SRGB_IN = 1;
export const SRGB_OUT = 2;
/** One more flag: the program is used only while every stage in it is on, so none need test for that. */
export const ALL_ON = 4;

const FUNCTION_NAME = /\w+\s+(?!(?:if|while|switch)\b)(\w+)\s*\([\w\s,[\]]*\)\s*{/g;

/** Gives a chunk's functions and uniforms a prefix, so that any two chunks can share a shader. */
function isolate(effect: StageEffect, prefix: string, uniforms: StageUniforms): string {
  const names = new Set(["previous", ...effect.uniforms.keys()]);
  for (const [, name] of effect.chunk.matchAll(FUNCTION_NAME)) names.add(name);
  for (const [name, uniform] of effect.uniforms) uniforms[prefix + name] = uniform;
  return effect.chunk.replace(/\.?\w+/g, (word) => (names.has(word) ? prefix + word : word));
}

/** One material that applies the stages in order: each one's `previous` is the `stage` before it. */
export function composeShader(stages: readonly StageEffect[], input: InputUniforms, flags: number): ShaderMaterial {
  const uniforms: StageUniforms = { ...input };
  let source = "uniform highp sampler2D inputBuffer;varying vec2 vUv;\n";
  let colour = "textureLod(inputBuffer,uv,0.)";
  if (flags & SRGB_IN) colour = `sRGBTransferEOTF(${colour})`;
  stages.forEach((effect, index) => {
    const prefix = `s${index}_`;
    // A texture clamps at its edges by itself. A stage would go on past them.
    const clamp = index > 0 && effect.reads !== "pixel" ? "uv=clamp(uv,0.,1.);" : "";
    source += flags & ALL_ON ? `const bool ${prefix}isOn=true;` : `uniform bool ${prefix}isOn;`;
    source += `vec4 ${prefix}previous(vec2 uv){${clamp}return ${colour};}\n${isolate(effect, prefix, uniforms)}\n`;
    colour = `${prefix}stage(uv)`;
  });
  source += `void main(){vec2 uv=vUv;gl_FragColor=${flags & SRGB_OUT ? "sRGBTransferOETF" : "linearToOutputTexel"}(${colour});}`;
  return fullscreenMaterial(`ScreenFx(${stages.map(({ name }) => name)})`, source, uniforms);
}
