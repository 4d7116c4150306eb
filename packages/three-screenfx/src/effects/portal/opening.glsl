// Opening sets these. From a uv to the portal's disc, whose rim is at 1, in homogeneous coordinates.
uniform mat3 toDisc;
// From a place on that disc to its distance in front of the camera.
uniform vec3 discDistance;
// How far it has expanded toward a disc on screen that fills the view, and that one's centre in uv and its radius.
uniform vec4 filling;
// The rim's width, as a share of the radius.
uniform float rimShare;

// How far out a uv lies on the portal, from 0 in the middle to 1 at the rim.
float outward(vec2 uv) {
  vec3 place = toDisc * vec3(uv, 1.0);
  // Mixing reciprocals makes the radius grow evenly, and copes with the horizon of a tilted disc.
  float closeness = max(place.z, 0.0) / max(length(place.xy), 1e-20);
  if (filling.x > 0.0) closeness = mix(closeness, filling.w / max(length((uv - filling.yz) * viewSize), 1e-9), filling.x);
  return 1.0 / max(closeness, 1e-9);
}

float discDistanceAt(vec2 uv) {
  vec3 place = toDisc * vec3(uv, 1.0);
  // What it covers by expanding takes the distance of its rim.
  float reach = filling.x > 0.0 ? 1.0 : 16.0;
  vec2 onDisc = place.xy / max(max(place.z, length(place.xy) / reach), 1e-20);
  return dot(discDistance, vec3(onDisc, 1.0));
}

// The distance within which the scene hides it. It comes forward as it expands, until nothing does.
float portalDistance(vec2 uv) {
  float away = discDistanceAt(uv);
  // Multisampled depth is not from the pixel's middle, so on a slope the portal's own floor would hide it.
  vec2 next = vec2(discDistanceAt(uv + vec2(1.0 / resolution.x, 0.0)), discDistanceAt(uv + vec2(0.0, 1.0 / resolution.y)));
  away -= abs(next.x - away) + abs(next.y - away);
  return filling.x < 1.0 ? min(away, away * (1.0 - filling.x)) : -1e30;
}
