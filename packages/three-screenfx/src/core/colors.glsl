// Conversions for a stage whose `space` is "any". Its colours are the frame's own: displayed values on a canvas, and
// linear light in a composer's buffer. The code before this defines `isDisplayed`, `hasCurve` and `isPremultiplied`.

// The sRGB curve and its inverse, from 0 to 1. These are minimax fits, together within 0.25 of an 8-bit step, since six
// `pow`s would cost as much as a copy.
vec3 encodeCurve(vec3 light) {
  // Below this limit sRGB is linear, so the factor stays as it is there.
  vec3 r = inversesqrt(max(light, 0.0031308));
  return light * (r * (1.085697 + r * (0.03248348 + r * (r * 0.0001426713 - 0.005440907))) - 0.1136386);
}

vec3 decodeCurve(vec3 shown) {
  vec3 curved = 0.001046 + shown * (0.028403 + shown * (0.560377 + shown * (0.526499 - shown * 0.116782)));
  return mix(curved, shown * 0.0773994, lessThan(shown, vec3(0.04045)));
}

// What the curve applies to: a share of white, or of alpha. Light in excess of that passes through both ways unchanged.
float fullScale(vec4 value) {
  return isPremultiplied() ? clamp(value.a, 1e-9, 1.0) : 1.0;
}

vec4 encodeColor(vec4 value) {
#ifdef TO_DISPLAY_PRIMARIES
  value.rgb = TO_DISPLAY_PRIMARIES * value.rgb;
#endif
  if (!hasCurve()) return value;
  float full = fullScale(value);
  vec3 within = min(value.rgb, full);
  vec3 curved = encodeCurve(within / full) * full;
  return vec4(isDisplayed() && !isPremultiplied() ? curved : curved + value.rgb - within, value.a);
}

vec4 decodeColor(vec4 value) {
  if (hasCurve()) {
    float full = fullScale(value);
    vec3 within = min(value.rgb, full);
    vec3 light = decodeCurve(within / full) * full;
    value.rgb = isDisplayed() && !isPremultiplied() ? light : light + value.rgb - within;
  }
#ifdef FROM_DISPLAY_PRIMARIES
  value.rgb = FROM_DISPLAY_PRIMARIES * value.rgb;
#endif
  return value;
}

vec4 toLinear(vec4 own) {
  return isDisplayed() ? decodeColor(own) : own;
}

vec4 fromLinear(vec4 light) {
  return isDisplayed() ? encodeColor(light) : light;
}

vec4 toDisplayed(vec4 own) {
  return isDisplayed() ? own : encodeColor(own);
}

vec4 fromDisplayed(vec4 shown) {
  return isDisplayed() ? shown : decodeColor(shown);
}

// Lays a premultiplied, displayed colour over the picture, as blending on a canvas does.
vec4 layOver(vec4 layer, vec4 picture) {
  if (isDisplayed()) return layer + (1.0 - layer.a) * picture;
  if (layer == vec4(0.0)) return picture;
  // A NaN in the picture must not show through a full cover.
  return decodeColor(layer.a < 1.0 ? layer + (1.0 - layer.a) * encodeColor(picture) : layer);
}
