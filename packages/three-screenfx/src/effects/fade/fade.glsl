#include "../../core/colorCover.glsl"

uniform float progress;

vec4 cover(vec2 uv) {
  return colorCover(progress, uv);
}

vec4 stage(vec2 uv) {
  return coverPicture(progress, uv);
}
