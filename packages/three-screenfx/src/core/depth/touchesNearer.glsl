// The least of the four depths that a filtered sample would take in, each weighted by its channels.
float leastNear(vec2 at, vec2 weights) {
  vec2 low = (at - 0.49 * texelSize) * sceneForm[0].xy + sceneForm[0].zw;
  vec2 high = (at + 0.49 * texelSize) * sceneForm[0].xy + sceneForm[0].zw;
  float lower = min(
    dot(textureLod(sceneDepth, low, 0.0).xy, weights),
    dot(textureLod(sceneDepth, vec2(high.x, low.y), 0.0).xy, weights));
  float upper = min(
    dot(textureLod(sceneDepth, vec2(low.x, high.y), 0.0).xy, weights),
    dot(textureLod(sceneDepth, high, 0.0).xy, weights));
  return min(lower, upper);
}

// Whether such a sample would take in anything nearer than this distance. It never sees a portal as solid.
bool touchesNearer(vec2 at, float away) {
  vec4 exponent = sceneForm[2];
  if (exponent.x > 0.0) return exp2(exponent.x * leastNear(at, sceneForm[1].xy) + exponent.y) - exponent.z < away;
  // Multiplied out, the ratio's comparison is linear in depth, whichever way that runs.
  vec2 line = sceneForm[3].xy - away * sceneForm[3].zw;
  return exponent.w > 0.0 && leastNear(at, vec2(line.x, 0.0)) + line.y < 0.0;
}
