// The frozen frame, or a style's picture, in displayed values.
uniform sampler2D layer;
// The share of its width and height that the view shows.
uniform vec2 crop;
uniform float weight;

vec4 readLayer(vec2 uv) {
  return textureLod(layer, (uv - 0.5) * crop + 0.5, 0.0);
}

vec4 cover(vec2 uv) {
  return vec4(readLayer(uv).rgb, 1.0) * weight;
}

vec4 stage(vec2 uv) {
  // A NaN in the picture must not show through the layer.
  return fromDisplayed(weight < 1.0 ? mix(toDisplayed(previous(uv)), readLayer(uv), weight) : readLayer(uv));
}
