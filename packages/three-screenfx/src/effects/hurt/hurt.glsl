#include "../../core/colorCover.glsl"

// The amount at a place on the rim is z, plus the dot product of xy with the way there.
uniform vec3 weight;

vec4 cover(vec2 uv) {
  vec2 at = 2.0 * uv - 1.0;
  // The square of the distance, in a shape between the view's ellipse and its rectangle.
  float spread = dot(at, at) - 0.5 * at.x * at.x * at.y * at.y;
  float rim = max(spread - 0.25, 0.0);
  float depth = rim * rim * (weight.z + dot(weight.xy, at) * inversesqrt(dot(at, at) + 1e-6));
  // It nears a full cover without reaching it, so that a further hit always shows.
  return colorCover(depth * inversesqrt(1.0 + depth * depth), uv);
}

vec4 stage(vec2 uv) {
  return layOver(cover(uv), previous(uv));
}
