uniform sampler2D map;
uniform bool mapIsClamped;
uniform bool mapIsSrgb;

// The map's stored red and green. It tiles and is read as data, whatever its texture's settings say.
vec2 readMap(vec2 at, float level) {
  vec4 texel = textureLod(map, mapIsClamped ? fract(at) : at, level);
  if (mapIsSrgb) texel = sRGBTransferOETF(texel);
  return texel.rg;
}
