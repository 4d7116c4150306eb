// The level that the scene is known to lie behind, as two bytes in red and green.
uniform sampler2D known;
// How many levels farther to try. 0 starts the search.
uniform float stride;
uniform vec3 levels;
// As in depth.glsl.
uniform vec3 depthExponent;
uniform vec4 depthRatio;
uniform float nearestDepth;

void main() {
  float level = stride > 0.0 ? round(dot(textureLod(known, vUv, 0.0).rg, vec2(65280.0, 255.0))) + stride : 0.0;
  float away = exp2(levels.x * level / 65536.0 + levels.y) - levels.z;
  float depth = (depthRatio.y - away * depthRatio.w) / (away * depthRatio.z - depthRatio.x);
  if (depthExponent.x > 0.0) depth = log2(away + 1.0) / depthExponent.x;
  gl_FragDepth = stride > 0.0 ? clamp(depth, 0.0, 1.0) : nearestDepth;
  fragColor = vec4(floor(level / 256.0), mod(level, 256.0), 0.0, 255.0) / 255.0;
}
