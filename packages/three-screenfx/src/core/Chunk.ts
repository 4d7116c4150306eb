/** A stage's GLSL, and what drawing it beside other stages needs to know of it. `glsl` makes one. */
export interface Chunk {
  /** The source, cut before `previous` and every name that it declares. Joining the parts with a prefix renames them. */
  readonly parts: readonly string[];
  /** The names of its uniforms. */
  readonly uniforms: readonly string[];
  /** The texture units that it takes. */
  readonly samplers: number;
  /** How often one call of `stage` may call `previous`. */
  readonly previousCalls: number;
}

/** What every chunk may use without declaring it. */
export const VIEW_UNIFORMS = "uniform vec2 viewSize,resolution,texelSize;uniform float pixelSize;";
