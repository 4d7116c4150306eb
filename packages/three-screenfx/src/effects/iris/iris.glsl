#include "./shape.glsl"

// Lengths are in pixels.
uniform vec2 screenCenter;
uniform float circle;
// 2 log2(e) over the softness, or 0 for a hard edge.
uniform float steepness;
// Below 1 while the opening is smaller than a pixel.
uniform float light;
uniform vec3 color;

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  vec2 offset = (uv - screenCenter) * resolution;
  float depth = circle - length(offset);
  // The logistic form of 0.5 + 0.5 tanh, which overflows on some phones.
  float share = steepness > 0.0 ? 1.0 / (1.0 + exp2(min(-depth * steepness, 30.0))) : clamp(depth + 0.5, 0.0, 1.0);
  if (shapeScale.x > 0.0) share = max(share, silhouette(offset, steepness > 0.0 ? 24.0 : 4.0));
  share *= light;
  // A NaN in the picture must not show through the cover.
  return share > 0.0 ? mix(vec4(color, 1.0), picture, share) : vec4(color, 1.0);
}
