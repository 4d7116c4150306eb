#include "../../core/depth/depth.glsl"
#include "./cover.glsl"
#include "./opening.glsl"

// What the rim pulls toward, in uv.
uniform vec2 screenCenter;
// The box that holds it, as its middle and half its size in uv.
uniform vec4 bounds;
// The hole fades in over its first pixel.
uniform float holeOpacity;
// The edge's displayed colour, and its strength.
uniform vec4 edge;

// How far the picture is pulled to the centre. It is smoothstep, written out because that is undefined for a rim of 0.
float pull(float fromMiddle) {
  float t = clamp((1.0 - fromMiddle) / max(rimShare, 1e-9), 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);
}

// The lit edge: a bright line round the hole, in a halo that dies away before the rim's outside.
vec4 edgeLight(float fromMiddle, float pixel) {
  float beyond = fromMiddle - 1.0 + rimShare;
  float width = max(0.02, pixel);
  float line = max(1.0 - abs(beyond) / width, 0.0) * 0.02 / width;
  float halo = max(1.0 - max(beyond / max(min(rimShare, 0.2), pixel), -beyond / 0.14), 0.0);
  vec2 light = min(vec2(0.75 * halo * halo + line, 0.7 * line) * edge.a, 1.0);
  return vec4(edge.rgb * light.x + light.y * (1.0 - edge.rgb), light.x);
}

bool isHidden(vec2 at, float away) {
#ifdef LEAN
  return false;
#else
  return sceneDistance(at) < away;
#endif
}

vec4 stage(vec2 uv) {
  vec2 at = uv;
  // The stretch of the picture that this pixel squeezes together.
  vec2 squeezed = vec2(0.0);
  float share = 0.0;
  vec4 light = vec4(0.0);
  if (all(lessThan(abs(uv - bounds.xy), bounds.zw))) {
#ifdef LEAN
    // A plain circle on screen, which nothing hides.
    float fromMiddle = length((toDisc * vec3(uv, 1.0)).xy);
    float pixel = toDisc[1].y * texelSize.y;
    float away = 0.0;
#else
    float fromMiddle = outward(uv);
    float pixel = length(vec2(outward(uv + vec2(texelSize.x, 0.0)), outward(uv + vec2(0.0, texelSize.y))) - fromMiddle) + 1e-9;
    float away = portalDistance(uv);
#endif
    if (fromMiddle < 1.0 + min(pixel, 1.0) && !isHidden(uv, away)) {
      share = clamp((1.0 - rimShare - fromMiddle) / pixel + 0.5, 0.0, 1.0) * holeOpacity;
#ifndef LEAN
      if (edge.a > 0.0) light = edgeLight(fromMiddle, pixel);
#endif
      vec2 pulled = mix(uv, screenCenter, pull(fromMiddle));
      // What stands in front of it is not pulled in.
      if (share < 1.0 && !isHidden(pulled, min(away, discDistance.z))) {
        at = pulled;
        if (rimShare > pixel) squeezed = (screenCenter - uv) * (pull(fromMiddle - 0.5 * pixel) - pull(fromMiddle + 0.5 * pixel));
      }
    }
  }

  // One tap for each pixel that is squeezed in, or fine detail would alias.
  float taps = min(ceil(length(squeezed * resolution) + 1e-9), 16.0);
  vec4 picture = vec4(0.0);
  for (float tap = 0.5; tap < taps && share < 1.0; tap++) {
    vec2 from = at + squeezed * (tap / taps - 0.5);
    vec4 texel = previous(at == uv ? uv : clamp(from, bounds.xy - bounds.zw + texelSize, bounds.xy + bounds.zw - texelSize));
    picture += taps > 1.0 ? toLinear(texel) / taps : texel;
  }
  if (taps > 1.0) picture = fromLinear(picture);
  if (share > 0.0) {
    vec4 beyond = otherSide(uv);
    beyond = sourceIsDisplayed ? fromDisplayed(beyond) : fromLinear(beyond);
    picture = share < 1.0 ? fromLinear(mix(toLinear(picture), toLinear(beyond), share)) : beyond;
  }
  return layOver(light, picture);
}
