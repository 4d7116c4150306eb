#include "../../core/texture.glsl"

// The uv of two opposite corners of the image.
uniform vec4 corners;
// The share of the shape's width and height that one pixel covers. Both are 0 with no shape.
uniform vec2 shapeScale;
// The radius of its blur, in pixels.
uniform float shapeBlur;

// How much of the blurred shape lies at `offset` pixels from its middle.
float silhouette(vec2 offset, float taps) {
  // The shape is whatever differs from the image's corner: in alpha if that is clear, else in colour.
  vec4 ground = textureLod(map, corners.xy, 0.0);
  // A shape may reach into one corner, as a triangle does.
  vec4 opposite = textureLod(map, corners.zw, 0.0);
  if (opposite.a < ground.a) ground = opposite;

  float sum = 0.0;
  // The taps lie on a golden-angle spiral whose density falls off as a Gaussian.
  for (float tap = 0.5; tap < taps; tap++) {
    vec2 turn = vec2(cos(tap * 2.39996), sin(tap * 2.39996));
    vec2 at = (offset + turn * shapeBlur * sqrt(-2.0 * log(tap / taps))) * shapeScale;
    vec4 texel = abs(readTexture(at) - ground);
    float inside = ground.a < 0.5 ? texel.a : max(texel.r, max(texel.g, texel.b));
    sum += max(abs(at.x), abs(at.y)) < 0.5 ? inside : 0.0;
  }
  return min(sum / taps, 1.0);
}
