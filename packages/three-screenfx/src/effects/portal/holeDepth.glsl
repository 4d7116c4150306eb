#include "../../core/depth/depth.glsl"

uniform vec2 viewSize, resolution;
#include "./opening.glsl"

// The scene's depth with earlier portals as solid discs, and the depth of the world beyond this one.
uniform highp sampler2D solidDepth;
uniform mat4 solidForm;
uniform highp sampler2D beyondDepth;
uniform mat4 beyondForm;

vec2 distances(vec2 uv) {
  vec2 before = vec2(sceneDistance(uv), distanceIn(solidDepth, solidForm, uv));
  float fromMiddle = outward(uv);
  float away = portalDistance(uv);
  if (fromMiddle > 1.0 || before.y < away) return before;
  return vec2(fromMiddle < 1.0 - rimShare ? distanceIn(beyondDepth, beyondForm, uv) : before.x, away > -1e29 ? away : before.y);
}
