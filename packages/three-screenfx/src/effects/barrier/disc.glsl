// A barrier that is flat on the screen. Its ring is mixed in linear light.
vec4 discLight = vec4(0.0);

// `disc` is its centre in uv, its distance, and its radius in pixels, negated.
void lookThroughDisc(int row, vec4 disc, inout vec2 at) {
  float radius = -disc.w;
  vec2 offset = (at - disc.xy) * resolution;
  float reach = length(offset) - 0.5;
  if (reach >= radius) return;

  Look look = readLook(row);
  vec2 local = offset / radius;
  // With a target, it is hidden as a ball of its size would be.
  bool hides = disc.z > -1e29;
  float surface = 0.0;
  if (hides) {
    // A disc has no glow, so that place in its row holds the ball's radius.
    surface = disc.z - look.glow * sqrt(max(1.0 - dot(local, local), 0.0));
    if (sceneDistance(at) < surface) return;
  }

  float within = min(radius - reach, 1.0);
  float inside = clamp(radius * look.ringStart - reach, 0.0, within);
  float cover = within - inside;
  vec2 bend = readSlope(local, look.mapLevel) * look.distortion;
  for (int index = 0; index < look.ripples; index++) {
    // Where it was hit, the ripple's strength, and its age from 0 to 1. It crosses the whole disc, and leaves it.
    vec4 ripple = readRow(row, 4 + index);
    vec2 away = local - ripple.xy;
    float spread = length(away);
    float phase = (spread - 2.2 * ripple.w) * 6.0;
    float crest = max(1.0 - phase * phase, 0.0);
    crest *= crest * (1.0 - ripple.w) * ripple.z;
    bend += away / (spread + 0.05) * phase * crest * 0.4;
    cover += (within - cover) * crest * crest * 0.45;
  }
  discLight += (1.0 - discLight.a) * cover * look.opacity * vec4(look.color, 1.0);
  vec2 bent = at + bend * (radius * inside * look.opacity) * texelSize;
  if (!hides || !touchesNearer(bent, surface)) at = clamp(bent, 0.0, 1.0);
}
