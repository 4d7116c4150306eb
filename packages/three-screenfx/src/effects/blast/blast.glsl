#define ROW_WIDTH 2
#include "../../core/spheres/table.glsl"

// The brightest crest that the pixel's ray has met. Without it, a wave over a plain sky would not show.
float sheen = 0.0;

// The push of a wave at a depth behind its front, in its widths: inward at the front, and outward behind it.
float push(float behind) {
  float wave = 2.0 * clamp(behind, 0.0, 1.0) - 1.0;
  return 3.5 * wave * (1.0 - wave * wave) * (1.0 - wave * wave);
}

void visit(int row, inout vec2 at) {
  vec4 shape = readRow(row, 0);
  // From the centre to where the ray is bent, in radii, and what one radius is in uv.
  vec3 offset;
  vec2 scale;
  float share = 1.0;
  float surface = shape.z;
  if (shape.w < 0.0) {
    scale = -shape.w * texelSize;
    offset = vec3((at - shape.xy) / scale, 0.0);
    if (dot(offset, offset) >= 1.0 || (surface > -1e29 && sceneDistance(at) < surface)) return;
  } else {
    Crossing it = trace(shape, at);
    if (it.asideSquared >= 1.0) return;
    float scene = sceneDistance(at) * it.stretch;
    float entry = it.middle - it.halfChord;
    if (scene < entry) return;
    // It bends most where the ray stays nearest the shell: at the outline, and where the shell runs over the ground.
    float along = min(scene, it.middle);
    offset = it.offset + (along - it.middle) * it.ray;
    scale = toUv(shape, vec2(1.0));
    share = nearness(it, along, 0.3);
    surface = (entry - 0.5) / it.stretch;
  }
  // How far it bends and how wide the wave is, in radii, and how bright its crest is.
  vec3 wave = readRow(row, 1).xyz;
  float spread = max(length(offset), 1e-6);
  float force = push((1.0 - spread) / wave.y) * share;
  sheen = max(sheen, -force * force * force * wave.z);
  vec2 bent = clamp(at + offset.xy / spread * force * wave.x * scale, 0.0, 1.0);
  if (force != 0.0 && (surface <= -1e29 || !touchesNearer(bent, surface))) at = bent;
}

#include "../../core/spheres/visitAll.glsl"

vec4 stage(vec2 uv) {
  sheen = 0.0;
  visitAll(uv);
  return layOver(vec4(sheen), previous(uv));
}
