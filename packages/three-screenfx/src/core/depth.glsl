// DepthSlot sets these.
uniform bool hasDepth;
uniform highp sampler2D sceneDepth;
// From the view's uv to the texture's: xy scales and zw moves.
uniform vec4 depthWindow;
// What the red and green of a texel count for.
uniform vec2 depthWeights;
// Distance is exp2(x depth + y) - z by this, if its x is above 0. Otherwise it is (x depth + y) / (z depth + w) by the next.
uniform vec3 depthExponent;
uniform vec4 depthRatio;

// How far in front of the camera the scene is at a uv, in world units.
float sceneDistance(vec2 at) {
  float depth = dot(textureLod(sceneDepth, at * depthWindow.xy + depthWindow.zw, 0.0).rg, depthWeights);
  vec2 ratio = depthRatio.xz * depth + depthRatio.yw;
  return depthExponent.x > 0.0 ? exp2(depthExponent.x * depth + depthExponent.y) - depthExponent.z : ratio.x / ratio.y;
}
