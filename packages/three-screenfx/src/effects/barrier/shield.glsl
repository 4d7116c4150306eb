#include "./cells.glsl"

// A barrier that is a ball in the world. Its light is mixed in displayed values, where a faint tint is faint on any scene.
vec4 shieldLight = vec4(0.0);

// Whether the camera is known to be inside the shield. There is then no front face, and nothing is bent.
bool isInside = false;

// From the camera's directions to the world's, so that cells stay put as the camera turns.
uniform mat3 toWorld;

// What marks the face that lies `beyond` the crossing's middle: how much colour, how much white, and how much is left of
// it. It adds the ripples' refraction to `bend`.
vec3 markFace(int row, Crossing it, float beyond, Look look, inout vec2 bend) {
  vec3 normal = it.offset + beyond * it.ray;
  // A pixel's width at this face, in radii.
  float pixel = isOrthographic ? it.pixel : it.pixel * (it.middle + beyond) / max(abs(it.middle), 1e-3);
  vec4 cell = vec4(normal, 1.0);
  if (look.divisions > 0.0) cell = findCell(toWorld * normal, look.divisions);
  vec3 cellInView = look.divisions > 0.0 && look.ripples > 0 ? cell.xyz * toWorld : normal;
  float crests = 0.0;
  float sparks = 0.0;
  float charge = 0.0;
  for (int index = 0; index < look.ripples; index++) {
    // The direction of the hit, whose length is the ripple's strength, and its age from 0 to 1.
    vec4 ripple = texelFetch(rows, ivec2(4 + index, row), 0);
    float strength = length(ripple.xyz);
    vec3 origin = ripple.xyz / strength;
    vec3 away = normal - origin;
    float spread = length(away);
    float life = 1.0 - ripple.w;
    float front = 2.0 * (1.0 - life * life);
    float phase = (spread - front) * 7.0;
    float crest = max(1.0 - phase * phase, 0.0);
    crest *= crest * life * life * strength;
    crests = max(crests, crest);
    bend += away.xy / (spread + 0.05) * phase * crest * 0.2;
    // The spark stays small on screen, so that it shows even when the flash budget has made the ripple faint.
    float spark = max(1.0 - spread / min(0.4, 0.09 * pixel / pixelSize), 0.0);
    sparks = max(sparks, spark * spark * max(1.0 - 3.0 * ripple.w, 0.0));
    charge = max(charge, max(1.0 - distance(cellInView, origin) / min(0.25 + front, 0.9), 0.0) * life * life * strength);
  }
  vec3 marks = vec3(0.95 * crests + 2.0 * sparks, 0.3 * crests * crests + sparks, 1.0);
  if (look.divisions == 0.0) return marks;

  // A pixel's width in cells. Lines thinner than that fade, and do not crawl.
  float blur = min(2.0 * look.divisions * pixel / max(it.halfChord, 0.2), 1.0);
  // As it shatters, each cell shrinks to nothing in its own time.
  float delay = 0.0;
  float inside = cell.w;
  if (look.breakage > 0.0) {
    delay = fract(sin(dot(round(cell.xyz * 64.0), vec3(12.9898, 78.233, 37.719))) * 437.585);
    inside -= clamp(1.7 * look.breakage - 0.7 * delay, 0.0, 1.0);
  }
  // Up close, lines stop at a hundredth of the view, so that they do not hide it.
  float width = min(0.08, 0.005 * blur / pixelSize);
  float line = clamp((width - inside) / blur + 0.5, 0.0, 1.0) * min(2.0 * width / blur, 1.0);
  float shard = min(8.0 * look.breakage, 1.0);
  marks.x += line * (0.22 + charge + 0.6 * shard) + 0.4 * charge + 0.3 * shard * delay;
  marks.y += line * (0.5 * charge + 0.3 * shard);
  if (look.breakage > 0.0) marks.z = clamp(inside / blur + 1.0 - shard, 0.0, 1.0);
  return marks;
}

// How near this pixel the scene crosses the shell, from 0 to 1, if it does so before the next row up or down.
float lineBetweenRows(Crossing it, vec2 at, float side, float gap) {
  float next = length(vec2(it.aside, sceneDistance(at + vec2(0.0, side * texelSize.y)) * it.stretch - it.middle)) - 1.0;
  // A larger step is one thing's edge against another.
  return next * gap < 0.0 && abs(next) < 24.0 * it.pixel ? next / (next - gap) : 0.0;
}

bool lookThroughShield(int row, vec4 ball, inout vec2 at) {
  Crossing it = trace(ball, at);
  float within = clamp((1.0 - it.aside) / it.pixel + 0.5, 0.0, 1.0);
  if (within == 0.0) return false;
  float scene = min(sceneDistance(at), clip.y) * it.stretch;
  float entry = it.middle - it.halfChord;
  float exit = it.middle + it.halfChord;
  if (scene < entry - 0.1) return false;

  Look look = readLook(row);
  // A face fades as the camera comes up to it, so that walking through changes nothing at once.
  float fade = 0.5 * (1.0 - look.ringWidth);
  float front = isInside || scene < entry ? 0.0 : nearness(it, entry, fade);
  float back = scene < exit ? 0.0 : nearness(it, exit, fade);

  float grazing = 1.0 - it.halfChord;
  float fresnel = look.glow * (0.1 + grazing * (0.2 + grazing * 1.1));
  // For the front and the back face: colour, white, and what is left.
  vec3 near = vec3(0.0, 0.0, 1.0);
  vec3 far = near;
  vec2 bend = vec2(0.0);
#ifndef LEAN
  if (look.ripples > 0 || look.divisions > 0.0) {
    // The back face, and then the front, which alone bends the ray. Two calls would take twice as long to compile.
    for (float side = back > 0.0 ? 1.0 : -1.0; side >= (front > 0.0 ? -1.0 : 1.0); side -= 2.0) {
      vec2 bending = vec2(0.0);
      vec3 marks = markFace(row, it, side * it.halfChord, look, bending);
      if (side > 0.0) far = marks;
      else {
        near = marks;
        bend = bending;
      }
    }
  }
#endif
  near.x += fresnel;
  far.x += fresnel;
  // Seen through the front face, the back is the fainter.
  vec2 light = min(near.xy, 1.0) * near.z * front + min(far.xy, 1.0) * far.z * back * (0.7 - 0.3 * front);

  float whole = max(1.0 - 5.0 * look.breakage, 0.0);
  if (look.contact > 0.0 && scene < clip.y * it.stretch * 0.999) {
    // How far outside the shell the scene is. On that side the line is only anti-aliased, or it would light a wall that hides it.
    float gap = length(vec2(it.aside, scene - it.middle)) - 1.0;
    float contact = max(1.0 - max(-gap / look.contact, gap / min(look.contact, 2.0 * it.pixel)), 0.0);
    // On ground seen at a shallow angle, the whole line can fall between two rows of pixels.
    if (abs(gap) < 24.0 * it.pixel) contact = max(contact, max(lineBetweenRows(it, at, 1.0, gap), lineBetweenRows(it, at, -1.0, gap)));
    light += vec2(0.9, 0.45 * contact * contact) * contact * contact * whole * nearness(it, scene, fade);
  }
  float ring = look.ringWidth < 1.0 ? clamp((it.aside - 1.0 + look.ringWidth) / it.pixel + 0.5, 0.0, 1.0) : 1.0;
  if (look.ringWidth == 0.0) ring = 0.0;
  ring *= max(front, back) * whole;
  light = min(light, 1.0);
  vec4 layer = mix(vec4(look.color * light.x + light.y * (1.0 - look.color), max(light.x, light.y)), vec4(look.color, 1.0), ring);
  shieldLight += (1.0 - shieldLight.a) * within * look.opacity * layer;

  // The middle bends least, so that whoever stands there stays readable.
  float share = front * near.z * look.opacity * min(4.0 * it.halfChord, 1.0);
  if (isInside || share == 0.0 || (look.distortion == 0.0 && look.ripples == 0)) return false;
  bend += readSlope(it.offset.xy, look.mapLevel) * look.distortion * (0.4 + 0.6 * it.aside * it.aside);
  vec2 bent = clamp(at + toUv(ball, bend * share), 0.0, 1.0);
  if (touchesNearer(bent, entry / it.stretch)) return false;
  at = bent;
  return true;
}
