import type { Color, Texture, Vector2, Vector3, Vector4 } from "three";
import { checkTexture, type Named, refuse } from "../../core/checks.js";

/** The value of one of a style's uniforms. A `Color` arrives as displayed values. */
export type StyleParam = number | boolean | readonly number[] | Vector2 | Vector3 | Vector4 | Color | Texture;

/** Values for a style's uniforms, by name. */
export type StyleParams = Readonly<Record<string, StyleParam | undefined>>;

/** An entry of the `gl-transitions` package, or your own to that contract. */
export interface CrossFadeStyle {
  /** Defines `vec4 transition(vec2 uv)`, from `progress`, `ratio`, `getFromColor(uv)` and `getToColor(uv)`. */
  readonly glsl: string;
  /** Values for its uniforms, where `params` gives none. */
  readonly defaultParams?: StyleParams;
  /** Not needed: the types are read from `glsl`. */
  readonly paramsTypes?: Readonly<Record<string, string | undefined>>;
  /** Not used: the entries of `gl-transitions` have one. */
  readonly name?: string;
}

/** The numbers in any parameter but a texture. */
export const numbersOf = (value: unknown): unknown[] =>
  Symbol.iterator in Object(value) && typeof value !== "string" ? [...(value as number[])] : [value];

export function checkParams(owner: Named, name: string, params: StyleParams | null): StyleParams | null {
  if (params !== null && params?.constructor !== Object) refuse(owner, name, "an object or null", params);
  for (const [key, value] of Object.entries(params ?? {})) {
    if ((value as Texture)?.isTexture) checkTexture(owner, `${name}.${key}`, value as Texture);
    else if (value !== undefined && typeof value !== "boolean" && !numbersOf(value).every(Number.isFinite)) {
      refuse(owner, `${name}.${key}`, "a finite number, boolean, vector, Color or Texture", value);
    }
  }
  return params;
}

export function checkStyle(owner: Named, name: string, style: CrossFadeStyle | null): CrossFadeStyle | null {
  if (style === null) return null;
  if (typeof style?.glsl !== "string") refuse(owner, name, "null, or { glsl } as in gl-transitions", style);
  checkParams(owner, `${name}.defaultParams`, style.defaultParams ?? null);
  return style;
}
