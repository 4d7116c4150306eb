// The first step over a finished picture. The GPU's own filter would average displayed values, and so darken thin lines.
uniform sampler2D source;
uniform vec4 toSource;
// Half a texel if this step halves the grid, and else 0.
uniform vec2 spread;

vec4 lightAt(vec2 at) {
  return decodeColor(textureLod(source, at, 0.0));
}

void main() {
  vec2 at = vUv * toSource.xy + toSource.zw;
  vec2 across = vec2(spread.x, -spread.y);
  if (spread.x == 0.0) fragColor = lightAt(at);
  else fragColor = 0.25 * (lightAt(at - spread) + lightAt(at + across) + lightAt(at - across) + lightAt(at + spread));
}
