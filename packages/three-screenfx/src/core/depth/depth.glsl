// How far in front of the camera a depth texture says that things are, in world units. A DepthSlot fills the form:
// 0: from the view's uv to the texture's; xy scales and zw moves.
// 1: what each channel of a texel counts for, in a logarithmic depth.
// 2: the distance is exp2(x depth + y) - z, if x is above 0. w is 1, or 0 where there is no texture.
// 3: otherwise it is (x depth + y) / (z depth + w).
float distanceIn(highp sampler2D depths, mat4 form, vec2 at) {
  at = at * form[0].xy + form[0].zw;
  // Each case reads for itself, or a compiler would work both out for every pixel.
  if (form[2].x > 0.0) return exp2(form[2].x * dot(textureLod(depths, at, 0.0), form[1]) + form[2].y) - form[2].z;
  vec2 ratio = textureLod(depths, at, 0.0).x * form[3].xz + form[3].yw;
  return ratio.x / ratio.y;
}

uniform highp sampler2D sceneDepth;
uniform mat4 sceneForm;

float sceneDistance(vec2 at) {
  return distanceIn(sceneDepth, sceneForm, at);
}
