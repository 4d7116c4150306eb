// The level that the scene is known to lie behind, as two bytes in red and green.
uniform sampler2D known;
// How many levels farther to try. 0 starts the search, and -1 ends it by drawing `known` as it is.
uniform float stride;
uniform vec3 levels;
// As in depth.glsl.
uniform mat4 sceneForm;
uniform float nearestDepth;

void main() {
  vec4 texel = textureLod(known, vUv, 0.0);
  float level = stride > 0.0 ? round(dot(texel.rg, vec2(65280.0, 255.0))) + stride : 0.0;
  float away = exp2(levels.x * level / 65536.0 + levels.y) - levels.z;
  vec4 ratio = sceneForm[3];
  float depth = sceneForm[2].x > 0.0 ? log2(away + 1.0) / sceneForm[2].x : (ratio.y - away * ratio.w) / (away * ratio.z - ratio.x);
  gl_FragDepth = stride > 0.0 ? clamp(depth, 0.0, 1.0) : nearestDepth;
  fragColor = stride < 0.0 ? texel : vec4(floor(level / 256.0), mod(level, 256.0), 0.0, 255.0) / 255.0;
}
