#define ROW_WIDTH 12
#include "../../core/map.glsl"
#include "../../core/spheres/table.glsl"

// The rest of a barrier's row, as `writeRow` fills it. Its ripples follow.
struct Look {
  vec3 color;
  float opacity;
  // Where its solid ring starts, in radii.
  float ringStart;
  float distortion;
  int ripples;
  float mapLevel;
  float glow;
  float contact;
  // Of each edge of the icosahedron that the cells lie on.
  float divisions;
  // How far it has shattered, from 0 to 1.
  float breakage;
};

Look readLook(int row) {
  vec4 a = readRow(row, 1);
  vec4 b = readRow(row, 2);
  vec4 c = readRow(row, 3);
#ifdef CALM
  // No ripples, cells or breakage, so the compiler drops their code.
  b.z = c.z = c.w = 0.0;
#endif
  return Look(a.rgb, a.a, b.x, b.y, int(b.z), b.w, c.x, c.y, c.z, c.w);
}

// The map's slope at a place on a disc of radius 1, from -0.5 to 0.5.
vec2 readSlope(vec2 place, float level) {
  return clamp(readMap(place, level), 0.0, 1.0) - 0.5;
}

#include "./disc.glsl"
#include "./shield.glsl"

void visit(int row, inout vec2 at) {
  vec4 shape = readRow(row, 0);
#if !defined(CALM) && !defined(ALONE)
  if (shape.w < 0.0) {
    lookThroughDisc(row, shape, at);
    return;
  }
#endif
  lookThroughShield(row, shape, at);
}

#include "../../core/spheres/visitAll.glsl"

vec4 cover(vec2 uv) {
  isInside = true;
  lookThroughShield(0, largestRow[0], uv);
  return shieldLight;
}

vec4 stage(vec2 uv) {
  discLight = shieldLight = vec4(0.0);
  visitAll(uv);
  vec4 picture = layOver(shieldLight, previous(uv));
  return discLight.a > 0.0 ? fromLinear(discLight + (1.0 - discLight.a) * toLinear(picture)) : picture;
}
