#include "../../core/colorCover.glsl"

// The amount at a place is z, plus the dot product of xy with that place, which runs from -1 to 1 across the view.
uniform vec3 weight;

float share(vec2 uv) {
  vec2 at = 2.0 * uv - 1.0;
  vec2 squares = at * at;
  // 0 in the middle third of the view's area, 0.6 halfway along an edge, and 1.1 in a corner.
  float rim = max(squares.x + squares.y * (1.0 - 0.5 * squares.x) - 0.4, 0.0);
  float depth = rim * rim * max(weight.z + dot(weight.xy, at), 0.0);
  // It nears a full cover without reaching it, so that a further hit always shows.
  return depth * inversesqrt(0.5 + depth * depth);
}

vec4 cover(vec2 uv) {
  float hidden = share(uv);
  return hidden > 0.0 ? colorCover(hidden, uv) : vec4(0.0);
}

vec4 stage(vec2 uv) {
  return coverPicture(share(uv), uv);
}
