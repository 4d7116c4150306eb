#include "../../core/map.glsl"
#include "../../core/spheres/table.glsl"

// The map's slope at a place on a disc of radius 1, from -0.5 to 0.5.
vec2 readSlope(vec2 place, float level) {
  return clamp(readMap(place, level), 0.0, 1.0) - 0.5;
}

#include "./disc.glsl"
#include "./shield.glsl"

bool visit(int row, inout vec2 at) {
  vec4 shape = readHead(row, 0);
#ifndef LEAN
  if (shape.w < 0.0) return lookThroughDisc(row, shape, at);
#endif
  return lookThroughShield(row, shape, at);
}

#include "../../core/spheres/visitAll.glsl"

vec4 stage(vec2 uv) {
  discLight = shieldLight = vec4(0.0);
  visitAll(uv);
  vec4 picture = layOver(shieldLight, previous(uv));
  return discLight.a > 0.0 ? fromLinear(discLight + (1.0 - discLight.a) * toLinear(picture)) : picture;
}
