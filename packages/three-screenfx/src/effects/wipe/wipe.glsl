#include "../../core/colorCover.glsl"

// A pattern gives each place its turn to be covered, from 0 to 1. This is its index in `PATTERNS`, or -1 for a mask.
uniform int kind;
uniform float amount;
// The width of the edge, in turns.
uniform float edge;
uniform bool reversed;
uniform float count;
// From uv to the view along the pattern's axes, from 0 to 1, and the size of that in shorter sides.
uniform mat3 toAcross;
uniform vec2 extent;
// How far past the edge's start a turn is, in the edge's widths, is x times that turn, plus y.
uniform vec2 ramp;
uniform sampler2D mask;

float coverage(float turn, float width) {
  return smoothstep(0.0, width, amount * (1.0 + width) - (reversed ? 1.0 - turn : turn));
}

// For turns that start again at each whole number. `pixel` is one pixel in turns, which anti-aliases the seam.
float repeating(float turns, float pixel) {
  float turn = fract(turns - pixel / 2.0);
  float width = max(edge, pixel);
  float share = coverage(min(turn + pixel / 2.0, 1.0), width);
  return turn > 1.0 - pixel ? mix(share, coverage(0.0, width), (turn - 1.0) / pixel + 1.0) : share;
}

// Octaves of bent waves, each turned against the last. It looks like value noise, and needs no hash.
float clouds(vec2 at) {
  float sum = 0.0;
  for (float weight = 1.0; weight > 0.2; weight *= 0.62) {
    sum += weight * sin(at.x + 1.4 * sin(at.y));
    at = mat2(1.1, 1.4, -1.4, 1.1) * at + 2.0;
  }
  // The sum is seldom far from 0. This spreads it, so that the cover grows at an even pace.
  return 0.5 + 0.5 * sin(0.7 * sum);
}

float share(vec2 uv) {
  vec2 across = (toAcross * vec3(uv, 1.0)).xy;
  float turn = across.x;
  if (kind != 0) {
    vec2 at = (across - 0.5) * extent;
    if (kind < 0) turn = textureLod(mask, across, 0.0).r;
    else if (kind == 1) return repeating(atan(at.x, at.y + 1e-9) / 6.2831853, pixelSize / (6.2831853 * length(at) + pixelSize));
    else if (kind == 2) return repeating((1.0 - across.y) * extent.y * count, pixelSize * count);
    else if (kind == 3) turn = mix(dot(abs(fract(at * count + 0.5) - 0.5), vec2(1.0)), turn, 0.6);
    else if (kind == 4) turn = clouds(at * count * 1.5);
    else turn = 1.0 - abs(2.0 * across.y - 1.0);
  }
  return smoothstep(0.0, 1.0, ramp.x * turn + ramp.y);
}

vec4 cover(vec2 uv) {
  float hidden = share(uv);
  // Most pixels are on one side of the edge or the other, and need no dither.
  if (hidden == 0.0 || hidden == 1.0) return vec4(displayedColor, 1.0) * hidden;
  return colorCover(hidden, uv);
}

vec4 stage(vec2 uv) {
  return coverPicture(share(uv), uv);
}
