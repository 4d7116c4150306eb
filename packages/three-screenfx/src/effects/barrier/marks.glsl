#include "./cells.glsl"

// From the camera's directions to the world's, so that cells stay put as the camera turns.
uniform mat3 toWorld;

// What ripples and cells add to a shield. All but `bend` hold the front face in x and the back face in y.
struct Marks {
  vec2 color;
  vec2 white;
  // How much of the face is left as it shatters.
  vec2 left;
  // The front face's refraction.
  vec2 bend;
};

// The distance between two points of a ball, from the cosine of the angle between them.
vec2 chord(vec2 cosine) {
  return sqrt(abs(2.0 - 2.0 * cosine));
}

// A number from 0 to 1 that differs from cell to cell.
float delayOf(vec3 cell) {
  return fract(sin(dot(round(cell * 64.0), vec3(12.9898, 78.233, 37.719))) * 437.585);
}

// `shown` is how much of each face can be seen.
Marks mark(int row, vec4 ball, Crossing it, Look look, vec2 shown) {
  Marks marks = Marks(vec2(0.0), vec2(0.0), vec2(1.0), vec2(0.0));
  bool hasCells = look.divisions > 0.0;
  if (look.ripples == 0 && !hasCells) return marks;
  vec2 beyond = vec2(-it.halfChord, it.halfChord);
  vec2 pixel = vec2(pixelAt(ball, it, it.middle + beyond.x), pixelAt(ball, it, it.middle + beyond.y));
  vec3 frontNormal = it.offset + beyond.x * it.ray;
  vec4 frontCell = vec4(0.0);
  vec4 backCell = vec4(0.0);
  if (hasCells && shown.x > 0.0) frontCell = findCell(toWorld * frontNormal, look.divisions);
  if (hasCells && shown.y > 0.0) backCell = findCell(toWorld * (it.offset + beyond.y * it.ray), look.divisions);

  // A spark stays small on screen, so that it shows even when the flash budget has made its ripple faint.
  vec2 sparkSize = min(0.09 / pixelSize * pixel, 0.4);
  vec2 crests = vec2(0.0);
  vec2 sparks = vec2(0.0);
  vec2 charge = vec2(0.0);
  for (int index = 0; index < look.ripples; index++) {
    // The direction of the hit, whose length is the ripple's strength, and its age from 0 to 1.
    vec4 ripple = readRow(row, 4 + index);
    vec3 origin = normalize(ripple.xyz);
    float lifeSquared = (1.0 - ripple.w) * (1.0 - ripple.w);
    float height = lifeSquared * dot(origin, ripple.xyz);
    float front = 2.0 - 2.0 * lifeSquared;
    vec2 spread = chord(dot(it.offset, origin) + beyond * dot(it.ray, origin));
    vec2 phase = (spread - front) * 7.0;
    vec2 crest = clamp(1.0 - phase * phase, 0.0, 1.0);
    crest *= crest * height;
    crests = max(crests, crest);
    marks.bend += (frontNormal.xy - origin.xy) * (0.2 * phase.x * crest.x / (spread.x + 0.05));
    vec2 spark = clamp(1.0 - spread / sparkSize, 0.0, 1.0);
    sparks = max(sparks, spark * spark * (1.0 - 3.0 * ripple.w));
    if (!hasCells) continue;
    origin = toWorld * origin;
    vec2 apart = chord(vec2(dot(frontCell.xyz, origin), dot(backCell.xyz, origin)));
    charge = max(charge, (1.0 - apart / min(0.25 + front, 0.9)) * height);
  }
  marks.color = 0.95 * crests + 2.0 * sparks;
  marks.white = 0.3 * crests * crests + sparks;
  if (!hasCells) return marks;

  // A pixel's width in cells. Lines thinner than that fade, and do not crawl.
  vec2 blur = min(2.0 * look.divisions / max(it.halfChord, 0.2) * pixel, 1.0);
  vec2 inside = vec2(frontCell.w, backCell.w);
  float shard = min(8.0 * look.breakage, 1.0);
  if (look.breakage > 0.0) {
    // As it shatters, each cell shrinks to nothing in its own time.
    vec2 delay = vec2(delayOf(frontCell.xyz), delayOf(backCell.xyz));
    inside -= clamp(1.7 * look.breakage - 0.7 * delay, 0.0, 1.0);
    marks.left = clamp(inside / blur + 1.0 - shard, 0.0, 1.0);
    marks.color += 0.3 * shard * delay;
  }
  // Up close, lines stop at a hundredth of the view, so that they do not hide it.
  vec2 halfWidth = min(0.08 / blur, 0.005 / pixelSize);
  vec2 line = clamp(halfWidth - inside / blur + 0.5, 0.0, 1.0) * clamp(2.0 * halfWidth, 0.0, 1.0);
  marks.color += line * (0.22 + 0.6 * shard + charge) + 0.4 * charge;
  marks.white += line * (0.5 * charge + 0.3 * shard);
  return marks;
}
