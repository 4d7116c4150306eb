#include "../depth/depth.glsl"

// SphereTable sets these. Each sphere has a row, nearest first. With up to four, the rows' first texels are in `heads`,
// and `few` is their count.
uniform vec4 heads[16];
uniform int few;
uniform highp sampler2D rows;
// Each tile of the view has a texel, with a bit for each of 64 spheres. Pages for more of them are stacked upward.
uniform highp usampler2D tiles;
// In that texture's uv, y is a page's height and z is the middle of the last page in use. x is slightly less than y,
// so that the top edge of the view does not read the next page.
uniform vec3 pages;
// The box round all of them, as its middle and half its size in uv.
uniform vec4 bounds;
// From a uv to the camera's x and y, one unit ahead: xy scales and zw moves.
uniform vec4 lens;
// The camera's near and far.
uniform vec2 clip;
uniform bool isOrthographic;

vec4 readHead(int row, int texel) {
  if (few > 0) return heads[row * 4 + texel];
  return texelFetch(rows, ivec2(texel, row), 0);
}

// How a pixel's ray passes through a ball. Lengths are in radii, and directions are the camera's.
struct Crossing {
  vec3 ray;
  // From the centre to the nearest point of the ray, and the length of that: 1 on the outline.
  vec3 offset;
  float aside;
  // Half the way through, which is also the cosine at which the ray meets both faces.
  float halfChord;
  // From the eye to that point along the ray.
  float middle;
  // Radii along the ray for each world unit of distance in front of the camera.
  float stretch;
  // The width of a pixel there.
  float pixel;
};

Crossing trace(vec4 ball, vec2 at) {
  Crossing it;
  vec2 place = at * lens.xy + lens.zw;
  vec3 toward = isOrthographic ? vec3(0.0, 0.0, -1.0) : vec3(place, -1.0);
  float shorten = inversesqrt(dot(toward, toward));
  float perRadius = 1.0 / ball.w;
  vec3 center = (isOrthographic ? ball.xyz - vec3(place, 0.0) : ball.xyz) * perRadius;
  it.ray = toward * shorten;
  it.middle = dot(center, it.ray);
  it.offset = it.middle * it.ray - center;
  it.aside = length(it.offset);
  it.halfChord = sqrt(max(1.0 - it.aside * it.aside, 0.0));
  it.stretch = perRadius * dot(toward, toward) * shorten;
  it.pixel = abs(lens.y) * texelSize.y * (isOrthographic ? perRadius : max(abs(it.middle), 1e-3) * shorten);
  return it;
}

// How much of a face shows, by how far it lies along the ray. It fades out over `fade` radii before the near plane.
float nearness(Crossing it, float along, float fade) {
  return clamp((along - clip.x * it.stretch) / max(fade, 1e-6), 0.0, 1.0);
}

// Turns a shift across a ball, in its radii, into one in uv.
vec2 toUv(vec4 ball, vec2 shift) {
  return shift * (isOrthographic ? ball.w : ball.w / max(-ball.z, ball.w)) / lens.xy;
}

// Whether a filtered sample would take in anything nearer than this distance.
bool touchesNearer(vec2 at, float away) {
  if (sceneForm[2].w == 0.0) return false;
  vec2 up = 0.49 * texelSize;
  vec2 down = vec2(up.x, -up.y);
  vec4 depths = vec4(
    storedDepth(sceneDepth, sceneForm, at + up), storedDepth(sceneDepth, sceneForm, at - up),
    storedDepth(sceneDepth, sceneForm, at + down), storedDepth(sceneDepth, sceneForm, at - down));
  // Only the nearest is turned into a distance.
  depths *= sceneForm[2].w;
  return toDistance(sceneForm, sceneForm[2].w * min(min(depths.x, depths.y), min(depths.z, depths.w))) < away;
}
