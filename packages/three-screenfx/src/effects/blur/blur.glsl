#include "./filter.glsl"

vec4 stage(vec2 uv) {
  return fromLinear(blurStep(uv));
}
