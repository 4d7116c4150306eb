uniform sampler2D picture;
// As in crossFade.glsl.
uniform sampler2D layer;
uniform vec2 crop;
uniform float weight;

void main() {
  vec4 under = toDisplayed(texture(picture, vUv));
  vec4 over = texture(layer, (vUv - 0.5) * crop + 0.5);
  fragColor = weight < 1.0 ? mix(under, over, weight) : over;
}
