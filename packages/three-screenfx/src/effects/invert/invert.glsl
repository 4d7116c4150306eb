uniform float amount;

// Both conversions are minimax fits, together within 0.25 of an 8-bit step. Six `pow`s would cost as much as a copy.
vec3 toShown(vec3 light) {
  // Below this limit sRGB is linear, so the factor stays as it is there.
  vec3 r = inversesqrt(max(light, 0.0031308));
  return light * (r * (1.085697 + r * (0.03248348 + r * (r * 0.0001426713 - 0.005440907))) - 0.1136386);
}

vec3 toLinear(vec3 shown) {
  vec3 curved = 0.001046 + shown * (0.028403 + shown * (0.560377 + shown * (0.526499 - shown * 0.116782)));
  return mix(curved, shown * 0.0773994, lessThan(shown, vec3(0.04045)));
}

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  vec3 shown = toShown(clamp(picture.rgb, 0.0, 1.0));
  // Premultiplied white is alpha, so the negative is taken from that, in the encoding that is displayed.
  return vec4(toLinear(mix(shown, clamp(picture.a - shown, 0.0, 1.0), amount)), picture.a);
}
