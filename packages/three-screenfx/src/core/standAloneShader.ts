import { type Chunk, VIEW_UNIFORMS } from "./Chunk.js";
import colors from "./colors.glsl?raw";

/** The shader is fixed before there is a renderer, so a uniform says how that one displays its colours. */
const COLOR_FUNCTIONS = `uniform bool outputHasCurve;
bool isDisplayed(){return false;}bool hasCurve(){return outputHasCurve;}bool isPremultiplied(){return false;}
${colors}`;

/** Our built chunks have one-letter names, which an earlier effect in the pass may have defined as macros. */
const FREE_LETTERS = /* @__PURE__ */ "abcdefghijklmnopqrstuvwxyz".replace(/./g, "\n#undef $&");

/**
 * Wraps a chunk for an `EffectPass`. One that reads only its own pixel takes the colour from the effects merged before
 * it, and any other samples the pass's input. The prefix keeps the chunk's names apart from those effects',
 * since an `EffectPass` renames only functions and uniforms.
 *
 * An `EffectPass` has the renderer's precision, but lengths in pixels and 32-bit masks overflow a phone's mediump. The
 * precision is put back at the end, since the uniforms of later effects must match their vertex shaders'. Its input is a
 * lowp sampler, for which a driver may round the position to half float, so that is read through a highp one.
 */
export function standAloneShader(chunk: Chunk, prefix: string, readsOwnPixel: boolean): string {
  return `precision highp float;precision highp int;precision highp sampler2D;${VIEW_UNIFORMS}${FREE_LETTERS}
${COLOR_FUNCTIONS}
uniform bool isOn;vec4 ${prefix}Incoming;
vec4 ${prefix}ReadHighp(highp sampler2D map,vec2 uv){return textureLod(map,uv,0.);}
vec4 ${prefix}previous(vec2 uv){return ${prefix}${readsOwnPixel ? "Incoming" : "ReadHighp(inputBuffer,uv)"};}
${chunk.parts.join(prefix)}
void mainImage(const in vec4 inputColor,const in vec2 uv,out vec4 outputColor){
${prefix}Incoming=inputColor;outputColor=isOn?${prefix}stage(uv):${prefix}previous(uv);}
#ifndef HIGH_PRECISION
precision mediump float;precision mediump int;precision mediump sampler2D;
#endif`;
}
