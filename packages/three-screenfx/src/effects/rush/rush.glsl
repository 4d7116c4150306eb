#include "./outward.glsl"

uniform float blur;
uniform float fringe;
uniform sampler2D streaks;

// The picture with `share` of its streaks.
vec4 streaked(vec2 uv, float share) {
#ifdef LEAN
  return previous(uv);
#else
  vec4 sharp = share < 1.0 ? previous(uv) : vec4(0.0);
  return share > 0.0 ? mix(sharp, textureLod(streaks, uv, 0.0), share) : sharp;
#endif
}

vec4 stage(vec2 uv) {
  vec3 reach = outward(uv);
  // The streaks are drawn at half size, so they take over only once they are longer than that makes them wide.
  float share = smoothstep(0.5, 5.0, blur * reach.z / pixelSize);
  if (fringe * reach.z == 0.0) return streaked(uv, share);

  // Three taps span the fringe, red to blue. Each pixel slides them by its own share of a step, by the R2 sequence, so
  // that an edge is smeared through the spectrum and does not show as three copies.
  vec2 stride = reach.xy * (fringe / 3.0);
  vec2 at = uv - stride * (0.5 + fract(dot(floor(uv * resolution), vec2(0.7548777, 0.5698403))));
  vec4 taps[3];
  for (int tap = 0; tap < 3; tap++) taps[tap] = toDisplayed(streaked(at + stride * float(tap), share));
  vec3 color = taps[0].rgb * vec3(0.7, 0.2, 0.0) + taps[1].rgb * vec3(0.3, 0.6, 0.3) + taps[2].rgb * vec3(0.0, 0.2, 0.7);
  return fromDisplayed(vec4(color, max(max(taps[0].a, taps[1].a), taps[2].a)));
}
