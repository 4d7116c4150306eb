// From a place, measured from the middle of the view, to how far away it is read from. Both are in uv.
uniform mat3 toShift;
// Half the size of the middle part of the view, in which no shift has to ease off.
uniform vec2 middle;

vec4 stage(vec2 uv) {
  vec2 shift = (toShift * vec3(uv - 0.5, 1.0)).xy;
  // Near an edge that it would read past, the shift eases off to nothing over five times its length. The picture
  // stretches a little there, where it would otherwise show a border, a smear or a mirror image.
  if (any(greaterThan(abs(uv - 0.5), middle))) {
    vec2 room = mix(uv, 1.0 - uv, greaterThan(shift, vec2(0.0)));
    vec2 lack = 1.0 - min(room / (5.0 * abs(shift) + 1e-9), 1.0);
    shift -= shift * lack * lack;
  }
  return previous(uv + shift);
}
