// The blur's last step, at full size: one tap of a shrunken result, or a small blur's vertical half.
vec4 stage(vec2 uv) {
  vec2 at = uv * toSource.xy + toSource.zw;
  if (tapCount == 0) return textureLod(source, at, 0.0);
  return filterAt(at);
}
