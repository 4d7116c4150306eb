// One row a barrier, nearest first. See BarrierTable.
uniform highp sampler2D rows;
uniform highp usampler2D tiles;
uniform int pages;
uniform mat3 mapTransform;
uniform float mapTexels;
uniform highp sampler2D sceneDepth;
// Distance from the camera is (x depth + y) / (z depth + w), or exp2(logDepth depth) - 1 if that is above 0.
uniform vec4 depthToDistance;
uniform float logDepth;

uvec2 barriersNear(vec2 at, int page) {
  ivec2 size = textureSize(tiles, 0);
  ivec2 tile = clamp(ivec2(at * float(size.x)), 0, size.x - 1);
  return texelFetch(tiles, ivec2(tile.x, tile.y + page * size.x), 0).xy;
}

bool isHidden(vec2 at, float surface) {
  float stored = textureLod(sceneDepth, at, 0.0).r;
  vec2 ratio = depthToDistance.xz * stored + depthToDistance.yw;
  return (logDepth > 0.0 ? exp2(logDepth * stored) - 1.0 : ratio.x / ratio.y) < surface;
}

// Whether a filtered sample would take in any nearer geometry.
bool touchesHidden(vec2 at, float surface) {
  vec2 up = 0.49 * pixelSize / viewSize;
  vec2 down = vec2(up.x, -up.y);
  return isHidden(at + up, surface) || isHidden(at - up, surface) || isHidden(at + down, surface) || isHidden(at - down, surface);
}

// Looks through one barrier: gathers its light into `front`, and bends `at`.
void lookThrough(int row, inout vec2 at, inout vec4 front) {
  // The centre, the radius and the ring's inner radius.
  vec4 disc = texelFetch(rows, ivec2(0, row), 0);
  vec2 offset = (at - disc.xy) * viewSize;
  float reach = length(offset);
  float within = clamp((disc.z - reach) / pixelSize + 0.5, 0.0, 1.0);
  if (within == 0.0) return;

  // The distortion, the count of ripples, and its sphere's distance and radius, which is 0 if nothing hides it.
  vec4 body = texelFetch(rows, ivec2(2, row), 0);
  vec2 local = offset / disc.z;
  float surface = body.z - body.w * sqrt(max(1.0 - dot(local, local), 0.0));
  if (body.w > 0.0 && isHidden(at, surface)) return;

  vec4 paint = texelFetch(rows, ivec2(1, row), 0);
  float inside = clamp((disc.w - reach) / pixelSize + 0.5, 0.0, 1.0);
  float cover = within - inside;
  if (inside > 0.0) {
    vec2 mapAt = (mapTransform * vec3(local * 0.5 + 0.5, 1.0)).xy;
    vec2 bend = (readMap(mapAt, log2(mapTexels * pixelSize / (2.0 * disc.z))) - 0.5) * body.x;
    for (int index = 0; index < int(body.y); index++) {
      // Where it was hit, how far the ripple has spread, and its strength.
      vec4 ripple = texelFetch(rows, ivec2(3 + index, row), 0);
      vec2 away = local - ripple.xy;
      float spread = length(away);
      float phase = (spread - ripple.z) * 6.0;
      float crest = max(1.0 - phase * phase, 0.0);
      crest *= crest * ripple.w;
      bend += away / (spread + 0.05) * phase * crest * 0.4;
      cover += (within - cover) * crest * crest * 0.45;
    }
    vec2 bent = at + bend * (disc.z * inside * paint.a) / viewSize;
    if (body.w == 0.0 || !touchesHidden(bent, surface)) at = bent;
  }
  front += (1.0 - front.a) * cover * paint.a * vec4(paint.rgb, 1.0);
}

vec4 stage(vec2 uv) {
  vec2 at = uv;
  vec4 front = vec4(0.0);
  if (isOn) {
    for (int page = 0; page < pages; page++) {
      uvec2 waiting = barriersNear(at, page);
      while ((waiting.x | waiting.y) != 0u) {
        bool low = waiting.x != 0u;
        uint word = low ? waiting.x : waiting.y;
        uint bit = word & (~word + 1u);
        // A power of two's exponent is its bit's index.
        int index = int(floatBitsToUint(float(bit)) >> 23) - (low ? 127 : 95);
        uint later = ~(bit | (bit - 1u));
        lookThrough(page * 64 + index, at, front);
        // A bent ray may have left its tile.
        waiting = barriersNear(at, page) & (low ? uvec2(later, ~0u) : uvec2(0u, later));
      }
    }
  }
  return front + (1.0 - front.a) * previous(at);
}
