uniform sampler2D map;
uniform bool mapIsClamped;
uniform bool mapIsSrgb;

// The map's stored red and green. It tiles and is read as data, whatever its texture's settings say.
vec2 readMap(vec2 at, float level) {
  if (mapIsClamped || mapIsSrgb) {
    vec4 texel = textureLod(map, mapIsClamped ? fract(at) : at, level);
    return mapIsSrgb ? sRGBTransferOETF(texel).rg : texel.rg;
  }
  return textureLod(map, at, level).rg;
}
