#include "./filter.glsl"

// How far to apply `forCanvas`.
uniform float alphaCorrection;

// A canvas wants sRGB colour times alpha, but composers encode the product, which lightens whatever is fading out.
// This is the value that encodes to the right one. Light in excess of alpha is additive, and stays.
vec4 forCanvas(vec4 value) {
  vec3 covered = min(value.rgb, value.a);
  vec3 shown = sRGBTransferOETF(vec4(covered / value.a, 1.0)).rgb * value.a;
  return sRGBTransferEOTF(vec4(shown, value.a)) + vec4(value.rgb - covered, 0.0);
}

vec4 stage(vec2 uv) {
  vec4 light = blurStep(uv);
  if (!isPremultiplied() && light.a < 0.998 && light.a > 0.0) light = mix(light, forCanvas(light), alphaCorrection);
  return fromLinear(light);
}
