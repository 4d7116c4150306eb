uniform float amount;

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  if (isOn) {
    // Premultiplied white is alpha, so the negative is taken from that, in the encoding that is displayed.
    vec3 shown = min(sRGBTransferOETF(max(picture, 0.0)).rgb, 1.0);
    picture = sRGBTransferEOTF(vec4(mix(shown, max(picture.a - shown, 0.0), amount), picture.a));
  }
  return picture;
}
