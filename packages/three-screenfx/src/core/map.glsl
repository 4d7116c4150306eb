// MapSlot sets these. The map tiles, and samples as its stored numbers.
uniform sampler2D map;
uniform mat3 mapMatrix;

vec2 readMap(vec2 place, float level) {
  return textureLod(map, (mapMatrix * vec3(place, 1.0)).xy, level).rg;
}
