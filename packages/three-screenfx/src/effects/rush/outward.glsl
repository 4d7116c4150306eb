// The clear centre: its middle in uv, and its radius in shorter sides.
uniform vec3 clear;

// How far a place is outside the clear centre: as a step in uv, and in z as a length in shorter sides.
vec3 outward(vec2 uv) {
  vec2 offset = uv - clear.xy;
  float away = length(offset * viewSize) + 1e-9;
  return vec3(offset, away) * max(1.0 - clear.z / away, 0.0);
}
