uniform highp sampler2D source;
// The uv of the source for the uv that is drawn: xy scales and zw moves.
uniform vec4 toSource;
// The uv of the last texel in use, since a grid may fill only a corner of its target.
uniform vec2 lastTexel;
// One source texel in uv, along each axis that is filtered.
uniform vec2 stride;
// Offsets and weights. The length is MAX_TAPS.
uniform vec2 taps[16];
uniform int tapCount;

// One infinite or NaN texel would spread into a block, so it is left out.
void gather(vec2 at, float weight, inout vec4 sum, inout float total) {
  vec4 texel = textureLod(source, min(at, lastTexel), 0.0);
  if (abs(texel.r + texel.g + texel.b + texel.a) < 1e9) {
    sum += max(texel, 0.0) * weight;
    total += weight;
  }
}

vec4 filterLine(vec2 at, vec2 along) {
  vec4 sum = vec4(0.0);
  float total = 1e-20;
  for (int index = 0; index < tapCount; index++) gather(at + along * taps[index].x, taps[index].y, sum, total);
  return sum / total;
}
