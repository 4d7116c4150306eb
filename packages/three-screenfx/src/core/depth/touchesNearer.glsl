// Whether a filtered sample would take in anything nearer than this distance. It never sees a portal as solid.
bool touchesNearer(vec2 at, float away) {
  if (sceneForm[2].w == 0.0) return false;
  vec2 weights = sceneForm[1].xy;
  vec2 low = (at - 0.49 * texelSize) * sceneForm[0].xy + sceneForm[0].zw;
  vec2 high = (at + 0.49 * texelSize) * sceneForm[0].xy + sceneForm[0].zw;
  float lower = min(
    dot(textureLod(sceneDepth, low, 0.0).xy, weights),
    dot(textureLod(sceneDepth, vec2(high.x, low.y), 0.0).xy, weights));
  float upper = min(
    dot(textureLod(sceneDepth, vec2(low.x, high.y), 0.0).xy, weights),
    dot(textureLod(sceneDepth, high, 0.0).xy, weights));
  return toDistance(sceneForm, min(lower, upper)) < away;
}
