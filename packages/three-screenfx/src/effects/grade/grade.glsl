uniform float saturation;
// The displayed tint, times the brightness.
uniform vec3 gain;

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  vec3 shown = toDisplayed(vec4(clamp(picture.rgb, 0.0, 1.0), picture.a)).rgb;
  float grey = dot(shown, vec3(0.2126, 0.7152, 0.0722));
  // Premultiplied white is alpha, though light in excess of that is kept.
  vec3 most = max(shown, picture.a);
  return fromDisplayed(vec4(clamp(mix(vec3(grey), shown, saturation) * gain, vec3(0.0), most), picture.a));
}
