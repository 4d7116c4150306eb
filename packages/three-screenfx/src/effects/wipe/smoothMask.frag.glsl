#include "../../core/texture.glsl"

uniform bool isSrgb;

float grey(vec2 offset) {
  vec4 texel = readTexture(vUv - 0.5 + offset);
  return clamp((isSrgb ? sRGBTransferOETF(texel) : texel).r, 0.0, 1.0);
}

// On an even slope, two opposite taps average to the value between them, but each is rounded differently. Many such
// pairs restore what 8 bits lost. A pair that is over a step out lies across a real detail, and is left out.
void main() {
  float middle = grey(vec2(0.0));
  vec2 sum = vec2(middle, 1.0);
  for (float tap = 0.5; tap < 24.0; tap++) {
    // A golden-angle spiral, out to a 64th of the mask.
    vec2 offset = vec2(cos(tap * 2.39996), sin(tap * 2.39996)) * sqrt(tap / 24.0) / 64.0;
    float pair = (grey(offset) + grey(-offset)) / 2.0;
    if (abs(pair - middle) < 1.25 / 255.0) sum += vec2(pair, 1.0);
  }
  fragColor = vec4(sum.x / sum.y);
}
