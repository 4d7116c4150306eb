uniform sampler2D map;
// To the map's uv, or for a sheet's frame, to the frame's.
uniform mat3 mapMatrix;
// The frame's middle and half size, and half a texel, in uv.
uniform vec4 mapFrame;
uniform vec2 mapInset;
uniform bool mapIsClamped;
uniform bool mapIsFrame;
uniform bool mapIsSrgb;

// The map's stored red and green. It tiles and is read as data, whatever its texture's settings say.
vec2 readMap(vec2 place, float level) {
  vec2 at = (mapMatrix * vec3(place, 1.0)).xy;
  if (mapIsClamped || mapIsSrgb) {
    if (mapIsFrame) {
      // The filter must not reach into the next frame.
      vec2 inner = max(mapFrame.zw - mapInset * exp2(ceil(max(level, 0.0))), 0.0);
      at = mapFrame.xy + clamp((fract(at) * 2.0 - 1.0) * mapFrame.zw, -inner, inner);
    }
    vec4 texel = textureLod(map, mapIsClamped ? fract(at) : at, level);
    return mapIsSrgb ? sRGBTransferOETF(texel).rg : texel.rg;
  }
  return textureLod(map, at, level).rg;
}
