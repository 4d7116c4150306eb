uniform float amount;

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  vec3 shown = toDisplayed(vec4(clamp(picture.rgb, 0.0, 1.0), picture.a)).rgb;
  // Premultiplied white is alpha, so the negative is taken from that.
  return fromDisplayed(vec4(mix(shown, clamp(picture.a - shown, 0.0, 1.0), amount), picture.a));
}
