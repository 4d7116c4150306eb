// How far in front of the camera a depth texture says that things are, in world units. A DepthSlot fills the form:
// 0: from the view's uv to the texture's; xy scales and zw moves.
// 1: what each channel of a texel counts for. Their sum, the depth, rises with distance.
// 2: the distance is exp2(x depth + y) - z, if x is above 0. w is 1, or 0 where there is no texture.
// 3: otherwise it is (x depth + y) / (z depth + w).
float toDistance(mat4 form, float depth) {
  if (form[2].x > 0.0) return exp2(form[2].x * depth + form[2].y) - form[2].z;
  return (form[3].x * depth + form[3].y) / (form[3].z * depth + form[3].w);
}

float distanceIn(highp sampler2D depths, mat4 form, vec2 at) {
  if (form[2].w == 0.0) return 1e30;
  return toDistance(form, dot(textureLod(depths, at * form[0].xy + form[0].zw, 0.0), form[1]));
}

uniform highp sampler2D sceneDepth;
uniform mat4 sceneForm;

float sceneDistance(vec2 at) {
  return distanceIn(sceneDepth, sceneForm, at);
}
