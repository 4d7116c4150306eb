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

// The distance within which the scene hides it. It comes forward as it expands, until nothing does.
float portalDistance(vec2 uv) {
  vec3 place = toDisc * vec3(uv, 1.0);
  vec2 onDisc = place.xy / max(max(place.z, length(place.xy)), 1e-20);
  float away = dot(discDistance, vec3(onDisc, 1.0));
  return filling.x < 1.0 ? min(away, away * (1.0 - filling.x)) : -1e30;
}
