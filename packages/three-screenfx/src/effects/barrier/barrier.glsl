#include "../../core/map.glsl"
#include "../../core/depth.glsl"

// Each barrier has a row, nearest first, with its lengths in pixels. BarrierTable fills this texture and the next.
uniform highp sampler2D rows;
// Each tile of the view has a texel, with a bit for each of 64 barriers. Pages for more barriers are stacked upward.
uniform highp usampler2D tiles;
// In that texture's uv, y is a page's height and z is the middle of the last page in use. x is slightly less than y,
// so that the top edge of the view does not read the next page.
uniform vec3 pages;
// The map's mip level for a disc whose radius is one pixel.
uniform float rippleLevel;
// The box round all barriers, as its middle and half its size in uv.
uniform vec4 bounds;

uvec2 barriersNear(vec2 at, float page) {
  return textureLod(tiles, vec2(at.x, at.y * pages.x + page), 0.0).xy;
}

// Whether a filtered sample would take in any nearer geometry.
bool touchesHidden(vec2 at, float surface) {
  vec2 up = 0.49 * texelSize;
  vec2 down = vec2(up.x, -up.y);
  return min(min(sceneDistance(at + up), sceneDistance(at - up)), min(sceneDistance(at + down), sceneDistance(at - down))) < surface;
}

// Looks through one barrier: gathers its light into `front`, and bends `at`. Returns whether it did that.
bool lookThrough(int row, inout vec2 at, inout vec4 front) {
  // The centre in uv, the radius and the ring's inner radius.
  vec4 disc = texelFetch(rows, ivec2(0, row), 0);
  vec2 offset = (at - disc.xy) * resolution;
  float reach = length(offset) - 0.5;
  if (reach >= disc.z) return false;

  vec4 paint = texelFetch(rows, ivec2(1, row), 0);
  // The distortion, the count of ripples, and its sphere's distance and radius, which is 0 if nothing hides it.
  vec4 body = texelFetch(rows, ivec2(2, row), 0);
  vec2 local = offset / disc.z;
  bool hides = hasDepth && body.w > 0.0;
  float surface = 0.0;
  if (hides) {
    surface = body.z - body.w * sqrt(max(1.0 - dot(local, local), 0.0));
    if (sceneDistance(at) < surface) return false;
  }

  float within = min(disc.z - reach, 1.0);
  float inside = clamp(disc.w - reach, 0.0, 1.0);
  float cover = within - inside;
  vec2 bend = (clamp(readMap(local, rippleLevel - log2(disc.z)), 0.0, 1.0) - 0.5) * body.x;
  for (int index = 3; body.y > 0.5; index++, body.y--) {
    // Where it was hit, how far the ripple has spread, and its strength.
    vec4 ripple = texelFetch(rows, ivec2(index, row), 0);
    vec2 away = local - ripple.xy;
    float spread = length(away);
    float phase = (spread - ripple.z) * 6.0;
    float crest = max(1.0 - phase * phase, 0.0);
    crest *= crest * ripple.w;
    bend += away / (spread + 0.05) * phase * crest * 0.4;
    cover += (within - cover) * crest * crest * 0.45;
  }
  front += (1.0 - front.a) * cover * paint.a * vec4(paint.rgb, 1.0);
  vec2 bent = at + bend * (disc.z * inside * paint.a) * texelSize;
  if (hides && touchesHidden(bent, surface)) return false;
  at = clamp(bent, 0.0, 1.0);
  return true;
}

// Looks through every barrier in the way, nearest first.
void lookThroughAll(inout vec2 at, inout vec4 front) {
  // The row of the page's first barrier, less the bias of a float's exponent.
  int first = -127;
  float page = 1e-6;
  do {
    uvec2 waiting = barriersNear(at, page);
    while ((waiting.x | waiting.y) != 0u) {
      bool low = waiting.x != 0u;
      uint word = low ? waiting.x : waiting.y;
      uint bit = word & (~word + 1u);
      // GLSL ES 3.00 cannot find a word's lowest bit, but as a float its exponent gives the index.
      int row = int(floatBitsToUint(float(bit)) >> 23) + (low ? first : first + 32);
      // A bent ray may have left its tile.
      if (lookThrough(row, at, front)) waiting = barriersNear(at, page);
      uint later = ~(bit | (bit - 1u));
      waiting &= low ? uvec2(later, ~0u) : uvec2(0u, later);
    }
    first += 64;
    page += pages.y;
  } while (page < pages.z);
}

vec4 stage(vec2 uv) {
  vec2 at = uv;
  vec4 front = vec4(0.0);
  if (all(lessThan(abs(uv - bounds.xy), bounds.zw))) lookThroughAll(at, front);
  vec4 picture = previous(at);
  return front.a > 0.0 ? fromLinear(front + (1.0 - front.a) * toLinear(picture)) : picture;
}
