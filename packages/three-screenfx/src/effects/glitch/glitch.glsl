#include "../../core/map.glsl"

uniform float weight;
// The slide in pixels across the map's range, and the weighted bleed, gain and share of static.
uniform vec4 strength;
// xy: where the static is read from; z: how far the bleeding copy is shifted, in uv.
uniform vec3 jump;
// The heights between which the picture stays upright.
uniform vec2 upright;
// The gain to the power of the display's curve.
uniform float displayedGain;
uniform sampler2D speckles;

// The picture wraps sideways, as a torn signal does.
float wrap(float x) {
  return x < 0.0 ? x + 1.0 : x > 1.0 ? x - 1.0 : x;
}

// The gain, on displayed values: both parts of the sRGB curve turn it into a straight line, and the lower one applies.
vec4 brighten(vec4 shown) {
  return vec4(min(shown.rgb * strength.z, shown.rgb * displayedGain + 0.055 * (displayedGain - 1.0) * shown.a), shown.a);
}

vec4 stage(vec2 uv) {
  vec2 band = readMap(uv, 0.0);
  float flipped = uv.y < upright.x ? upright.x - uv.y : uv.y > upright.y ? 1.0 + upright.y - uv.y : uv.y;
  // Whole pixels keep the tears crisp.
  vec2 at = uv + roundEven(vec2((band.r - 0.5) * strength.x, (flipped - uv.y) * weight * resolution.y)) * texelSize;
  at.x = wrap(at.x);
  float ghost = band.g * strength.y;
  vec4 picture = previous(at);
  if (isDisplayed() && ghost <= 0.0 && strength.w <= 0.0) return brighten(picture);
  picture = toLinear(picture);
  if (ghost > 0.0) picture = mix(picture, toLinear(previous(vec2(wrap(at.x + jump.z), at.y))).gbra, ghost);
  picture.rgb *= strength.z;
  if (strength.w > 0.0) {
    float grey = textureLod(speckles, uv * viewSize * vec2(1.0, 2.0) + jump.xy, 0.0).r;
    picture.rgb = mix(picture.rgb, vec3(grey * grey * picture.a), strength.w);
  }
  return fromLinear(picture);
}
