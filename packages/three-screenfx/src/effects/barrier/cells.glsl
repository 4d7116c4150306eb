// Hexagons on a ball, with no seam or pole: those round the points of a subdivided icosahedron. Its twelve corners get
// pentagons. Returns the direction of the cell's middle, and how far this one is from the cell's edge, from 0 to 1.
vec4 findCell(vec3 direction, float divisions) {
  const float GOLDEN = 1.618034;
  // By symmetry, one octant stands for all. It holds one face, and half of each neighbour.
  vec3 signs = step(0.0, direction) * 2.0 - 1.0;
  const mat3 corners = mat3(0.0, 1.0, GOLDEN, 1.0, GOLDEN, 0.0, GOLDEN, 0.0, 1.0);
  // That matrix's inverse, to within a scale.
  vec3 weights = mat3(-0.618034, 0.381966, 1.000000, 0.381966, 1.000000, -0.618034, 1.000000, -0.618034, 0.381966) * abs(direction);
  // A weight below 0 puts the point in the neighbour opposite that corner, whose own third corner takes its place.
  vec3 isPast = vec3(lessThan(weights, vec3(0.0)));
  float beyond = dot(weights, isPast);
  weights = mix(weights + beyond / GOLDEN, vec3(-beyond), isPast);
  weights *= divisions / (weights.x + weights.y + weights.z);
  // The nearest point of the lattice: the weight that rounds worst gives way, so that they keep their sum.
  vec3 point = round(weights);
  vec3 error = abs(point - weights);
  vec3 worst = error.x >= max(error.y, error.z) ? vec3(1.0, 0.0, 0.0) : error.y >= error.z ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
  point += worst * (divisions - point.x - point.y - point.z);
  vec3 apart = abs((weights - point) - (weights - point).yzx);
  float past = dot(point, isPast);
  vec3 middle = corners * (point + past * ((1.0 - isPast) / GOLDEN - 2.0 * isPast));
  return vec4(normalize(middle) * signs, 1.0 - max(apart.x, max(apart.y, apart.z)));
}
