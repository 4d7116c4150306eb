// From a place, measured from the middle of the view, to how far away it is read from. Both are in uv.
uniform mat3 toShift;

vec4 stage(vec2 uv) {
  vec2 shift = (toShift * vec3(uv - 0.5, 1.0)).xy;
  // Near an edge that it would read past, the shift eases off to nothing over five times its length. The picture
  // stretches a little there, where it would otherwise show a border, a smear or a mirror image.
  vec2 room = mix(uv, 1.0 - uv, greaterThan(shift, vec2(0.0)));
  vec2 lack = 1.0 - min(room / (5.0 * abs(shift) + 1e-9), 1.0);
  return previous(uv + shift * (1.0 - lack * lack));
}
