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

  // Four taps span the fringe, red to blue. Each pixel slides them by its own share of a step, by the R2 sequence, so
  // that an edge is smeared through the spectrum and does not show as three copies.
  vec2 stride = reach.xy * fringe / 4.0;
  vec2 at = uv - stride * (1.0 + fract(dot(floor(uv * resolution), vec2(0.7548777, 0.5698403))));
  vec4 taps[4];
  for (int tap = 0; tap < 4; tap++) taps[tap] = streaked(at + stride * float(tap), share);
  float alpha = max(max(taps[0].a, taps[1].a), max(taps[2].a, taps[3].a));
  vec4 inner = toDisplayed(vec4(taps[0].r, taps[1].g, taps[2].b, alpha));
  vec4 outer = toDisplayed(vec4(taps[1].r, taps[2].g, taps[3].b, alpha));
  return fromDisplayed((inner + outer) / 2.0);
}
