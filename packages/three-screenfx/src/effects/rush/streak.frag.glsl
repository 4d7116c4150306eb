uniform vec2 viewSize;
#include "./outward.glsl"

uniform sampler2D source;
uniform int taps;
// Each tap is this share as far outside the clear centre as the one before.
uniform float stride;
// The first pass reads the frame's own values, and the last one writes them.
uniform bool decodes;
uniform bool encodes;

void main() {
  vec2 reach = outward(vUv).xy;
  vec2 edge = vUv - reach;
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < taps; tap++) {
    vec4 texel = textureLod(source, edge + reach, 0.0);
    sum += decodes ? toLinear(texel) : texel;
    reach *= stride;
  }
  sum /= float(taps);
  fragColor = encodes ? fromLinear(sum) : sum;
}
