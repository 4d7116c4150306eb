uniform sampler2D map;
uniform mat3 mapMatrix;
// The least and the greatest uv to sample.
uniform vec4 mapBounds;
uniform float mapLevel;
uniform bool hasSource;
uniform bool sourceIsSrgb;
uniform bool sourceIsStraight;

// The source's linear, premultiplied colour at a uv of the view.
vec4 otherSide(vec2 uv) {
  if (!hasSource) return vec4(0.0, 0.0, 0.0, 1.0);
  vec4 texel = textureLod(map, clamp((mapMatrix * vec3(uv, 1.0)).xy, mapBounds.xy, mapBounds.zw), mapLevel);
  if (sourceIsSrgb) texel = sRGBTransferEOTF(texel);
  if (sourceIsStraight) texel.rgb *= texel.a;
  return texel;
}
