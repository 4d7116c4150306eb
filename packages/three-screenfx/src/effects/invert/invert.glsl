uniform float amount;

// Both conversions are minimax fits, together within 0.2 of an 8-bit step. Six `pow`s would cost as much as a copy.
vec3 toShown(vec3 light) {
  vec3 curved = max(light, 0.0031308);
  vec3 inverse = inversesqrt(curved);
  vec3 root = curved * inverse;
  return min(light * 12.92, root * (1.251539 + root * (root * 0.119304 - 0.357635)) - inverse * 0.000968 - 0.011707);
}

vec3 toLinear(vec3 shown) {
  vec3 curved = 0.001046 + shown * (0.028403 + shown * (0.560377 + shown * (0.526499 - shown * 0.116782)));
  return mix(curved, shown * 0.0773994, lessThan(shown, vec3(0.04045)));
}

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  if (isOn) {
    // Premultiplied white is alpha, so the negative is taken from that, in the encoding that is displayed.
    vec3 shown = toShown(clamp(picture.rgb, 0.0, 1.0));
    picture.rgb = toLinear(mix(shown, clamp(picture.a - shown, 0.0, 1.0), amount));
  }
  return picture;
}
