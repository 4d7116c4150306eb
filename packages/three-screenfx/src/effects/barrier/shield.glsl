#include "./marks.glsl"

// A barrier that is a ball in the world. Its light is mixed in displayed values, where a faint tint is faint on any scene.
vec4 shieldLight = vec4(0.0);

// Whether the camera is known to be inside the shield. There is then no front face, and nothing is bent.
bool isInside = false;

// How far outside the shell the scene is, in radii, if it is this far along the ray.
float gapAt(Crossing it, float scene) {
  return sqrt(it.asideSquared + (scene - it.middle) * (scene - it.middle)) - 1.0;
}

// The brightness of the line where the scene meets the shell.
float contactLine(Crossing it, vec2 at, float gap, float width, float pixel) {
  // Outside the shell the line is only anti-aliased, or it would light a wall that hides it.
  float line = max(1.0 - max(-gap / width, gap / min(width, 2.0 * pixel)), 0.0);
  if (abs(gap) >= 24.0 * pixel) return line;
  // On ground seen at a shallow angle, the whole line can fall between this row of pixels and the next.
  for (float side = -1.0; side <= 1.0; side += 2.0) {
    float next = gapAt(it, sceneDistance(at + vec2(0.0, side * texelSize.y)) * it.stretch);
    // A larger step is one thing's edge against another.
    if (next * gap < 0.0 && abs(next) < 24.0 * pixel) line = max(line, next / (next - gap));
  }
  return line;
}

void lookThroughShield(int row, vec4 ball, inout vec2 at) {
  Crossing it = trace(ball, at);
  float aside = sqrt(it.asideSquared);
  float pixel = pixelAt(ball, it, it.middle);
  float within = clamp((1.0 - aside) / pixel + 0.5, 0.0, 1.0);
#ifndef ALONE
  // Alone, it fills most of its box, and the branch would cost more than it saves.
  if (within == 0.0) return;
#endif
  float away = min(sceneDistance(at), clip.y);
  float scene = away * it.stretch;
  float entry = it.middle - it.halfChord;
  float exit = it.middle + it.halfChord;
  if (scene < entry - 0.1) return;

  Look look = readLook(row);
  // A face fades as the camera comes up to it, so that walking through changes nothing at once.
  float fade = clamp(0.5 * look.ringStart, 1e-6, 0.5);
  float front = isInside || scene < entry ? 0.0 : nearness(it, entry, fade);
  float back = scene < exit ? 0.0 : nearness(it, exit, fade);
  Marks marks = mark(row, ball, it, look, vec2(front, back));

  float grazing = 1.0 - it.halfChord;
  float fresnel = look.glow * (0.1 + grazing * (0.2 + grazing * 1.1));
  // Seen through the front face, the back is the fainter.
  vec2 faces = vec2(front, back * (0.7 - 0.3 * front)) * marks.left;
  float tint = dot(clamp(marks.color + fresnel, 0.0, 1.0), faces);
  float white = dot(clamp(marks.white, 0.0, 1.0), faces);

  float whole = clamp(1.0 - 5.0 * look.breakage, 0.0, 1.0);
  float gap = gapAt(it, scene);
  if (abs(gap) < max(look.contact, 24.0 * pixel)) {
    float line = look.contact > 0.0 && away < 0.999 * clip.y ? contactLine(it, at, gap, look.contact, pixel) : 0.0;
    float light = line * line * whole * nearness(it, scene, fade);
    tint += 0.9 * light;
    white += 0.45 * line * line * light;
  }
  float ring = clamp((aside - look.ringStart) / pixel + 0.5, 0.0, 1.0) * max(front, back) * whole;
  float weight = (1.0 - shieldLight.a) * within * look.opacity;
  tint = weight * mix(clamp(tint, 0.0, 1.0), 1.0, ring);
  white = weight * clamp(white, 0.0, 1.0) * (1.0 - ring);
  shieldLight += vec4(look.color * (tint - white) + white, tint);

  // The middle bends least, so that whoever stands there stays readable.
  float share = front * marks.left.x * look.opacity * clamp(4.0 * it.halfChord, 0.0, 1.0);
  if (isInside || share == 0.0 || (look.distortion == 0.0 && look.ripples == 0)) return;
  vec2 bend = marks.bend + readSlope(it.offset.xy, look.mapLevel) * (look.distortion * (0.4 + 0.6 * it.asideSquared));
  vec2 bent = clamp(at + bend * toUv(ball, vec2(share)), 0.0, 1.0);
  if (!touchesNearer(bent, entry / it.stretch)) at = bent;
}
