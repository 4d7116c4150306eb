#include "../../core/texture.glsl"

uniform bool hasSource;
uniform bool sourceIsSrgb;
uniform bool sourceIsDisplayed;
uniform bool sourceIsStraight;
uniform float leastAlpha;

// The source's premultiplied colour at a uv of the view. It is linear, unless `sourceIsDisplayed`.
vec4 otherSide(vec2 uv) {
  if (!hasSource) return vec4(0.0, 0.0, 0.0, 1.0);
  vec4 texel = readTexture(uv);
  if (sourceIsSrgb) texel = sRGBTransferEOTF(texel);
  if (sourceIsStraight) texel.rgb *= texel.a;
  return vec4(texel.rgb, max(texel.a, leastAlpha));
}
