#include "../depth/depth.glsl"
#include "../depth/touchesNearer.glsl"

#define FEW 4
#define TILES 32

// SphereTable sets these. Each of `count` spheres has a row of ROW_WIDTH texels, nearest first. Up to FEW rows are in
// `fewRows`, and more in `rows`.
uniform int count;
uniform vec4 fewRows[FEW * ROW_WIDTH];
uniform highp sampler2D rows;
// The row of the largest on screen. With ALONE defined, that one is drawn and no other.
uniform vec4 largestRow[ROW_WIDTH];
// Each tile of the view has a texel, with a bit for each of 64 spheres. Pages for more of them are stacked upward.
uniform highp usampler2D tiles;
// The box round all of them, as its middle and half its size in uv.
uniform vec4 bounds;
// From a uv to the x and y of its ray's direction, one unit ahead, and of its start: xy scales and zw moves.
uniform vec4 toDirection, toStart;
// One unit ahead: what a unit spans in uv, and the height of a pixel in units.
uniform vec3 lens;
// The camera's near and far.
uniform vec2 clip;
uniform bool isOrthographic;

vec4 readRow(int row, int texel) {
#ifdef ALONE
  return largestRow[texel];
#else
  return count > FEW ? texelFetch(rows, ivec2(texel, row), 0) : fewRows[row * ROW_WIDTH + texel];
#endif
}

// How a pixel's ray passes through a ball. Lengths are in radii, and directions are the camera's.
struct Crossing {
  vec3 ray;
  // From the centre to the nearest point of the ray, and the square of that length: 1 on the outline.
  vec3 offset;
  float asideSquared;
  // Half the way through, which is also the cosine at which the ray meets both faces.
  float halfChord;
  // From the eye to that point along the ray.
  float middle;
  // Radii along the ray for each world unit of distance in front of the camera.
  float stretch;
};

// `ball` is its centre in its own radii, and the radii in a world unit.
Crossing trace(vec4 ball, vec2 at) {
  Crossing it;
  vec3 toward = vec3(at * toDirection.xy + toDirection.zw, -1.0);
  vec3 center = vec3(ball.xy - (at * toStart.xy + toStart.zw) * ball.w, ball.z);
  float shorten = inversesqrt(dot(toward, toward));
  it.ray = toward * shorten;
  it.middle = dot(center, it.ray);
  it.offset = it.middle * it.ray - center;
  it.asideSquared = dot(it.offset, it.offset);
  it.halfChord = sqrt(clamp(1.0 - it.asideSquared, 0.0, 1.0));
  it.stretch = ball.w * dot(toward, toward) * shorten;
  return it;
}

// The width of a pixel in radii, at a point this far along the ray.
float pixelAt(vec4 ball, Crossing it, float along) {
  return lens.z * (isOrthographic ? ball.w : max(abs(along * it.ray.z), 1e-3));
}

// How much of a face shows, by how far it lies along the ray. It fades out over `fade` radii before the near plane.
float nearness(Crossing it, float along, float fade) {
  return clamp((along - clip.x * it.stretch) / fade, 0.0, 1.0);
}

// Turns a shift across a ball, in its radii, into one in uv.
vec2 toUv(vec4 ball, vec2 shift) {
  return shift * lens.xy / (isOrthographic ? ball.w : max(-ball.z, 1.0));
}
