#include "./shape.glsl"

// Lengths are in pixels.
uniform vec2 screenCenter;
uniform float circle;
// 2 log2(e) over the softness, or 0 for a hard edge.
uniform float steepness;
// Below 1 while the opening is smaller than a pixel.
uniform float light;
uniform vec3 color;

// Whether `cover` gives the same picture as mixing light does, and the colour for it.
uniform bool isPlain;
uniform vec3 displayedColor;

// The picture's share of the light.
float openness(vec2 uv) {
  vec2 offset = (uv - screenCenter) * resolution;
  float depth = circle - length(offset);
  // The logistic form of 0.5 + 0.5 tanh, which overflows on some phones.
  float share = steepness > 0.0 ? 1.0 / (1.0 + exp2(min(-depth * steepness, 30.0))) : clamp(depth + 0.5, 0.0, 1.0);
  if (shapeScale.x > 0.0) share = max(share, silhouette(offset, steepness > 0.0 ? 24.0 : 4.0));
  return share * light;
}

// Dimming light is close to dimming displayed values by less. Toward black, it is exact for a light grey and within 7 of 255
// for any.
vec4 coverFor(float share) {
  if (steepness > 0.0 && hasCurve()) share = min(encodeCurve(vec3(0.6 * share)).x * 1.254, 1.0);
  return vec4(displayedColor, 1.0) * (1.0 - share);
}

vec4 cover(vec2 uv) {
  return coverFor(openness(uv));
}

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  float share = openness(uv);
  if (isDisplayed() && isPlain) return layOver(coverFor(share), picture);
  // A NaN in the picture must not show through the cover.
  return fromLinear(share > 0.0 ? mix(vec4(color, 1.0), toLinear(picture), share) : vec4(color, 1.0));
}
