// TextureSlot sets these.
uniform sampler2D map;
uniform mat3 mapMatrix;
uniform float mapLevel;
uniform vec4 mapBounds;

vec4 readTexture(vec2 at) {
  return textureLod(map, clamp((mapMatrix * vec3(at, 1.0)).xy, mapBounds.xy, mapBounds.zw), mapLevel);
}
