#include "./cover.glsl"

uniform vec2 screenCenter;
uniform float screenRadius;
// Beyond this distance from the centre, squared, nothing changes.
uniform float reachSquared;
uniform float rim;
// The hole fades in over its first pixel.
uniform float holeOpacity;

vec4 stage(vec2 uv) {
  float share = 0.0;
  vec2 at = uv;
  vec2 offset = (uv - screenCenter) * viewSize;
  if (dot(offset, offset) < reachSquared) {
    float inward = screenRadius - length(offset);
    // smoothstep, written out because it is undefined for a rim of 0.
    float t = clamp(inward / max(rim, 1e-9), 0.0, 1.0);
    at = mix(uv, screenCenter, t * t * (3.0 - 2.0 * t));
    share = clamp((inward - rim) / pixelSize + 0.5, 0.0, 1.0) * holeOpacity;
  }
  vec4 picture = previous(at);
  if (share <= 0.0) return picture;
  vec4 beyond = otherSide(uv);
  beyond = sourceIsDisplayed ? fromDisplayed(beyond) : fromLinear(beyond);
  return share < 1.0 ? fromLinear(mix(toLinear(picture), toLinear(beyond), share)) : beyond;
}
