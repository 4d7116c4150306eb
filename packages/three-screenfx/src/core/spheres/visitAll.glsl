uvec2 rowsNear(vec2 at, float page) {
  return textureLod(tiles, vec2(at.x, at.y * pages.x + page), 0.0).xy;
}

// Calls `visit`, which the code before this defines, for each row that a pixel may see, nearest first. That may bend
// `at`, and then returns true.
void visitAll(inout vec2 at) {
  if (any(greaterThan(abs(at - bounds.xy), bounds.zw))) return;
#ifdef ALONE
  // A uniform at a fixed index is free to read, and any other costs ten instructions.
  visit(0, at);
#else
  // In a loop of their own, every pixel reads the same uniforms.
  if (few > 0) {
    for (int row = 0; row < few; row++) visit(row, at);
    return;
  }
  // The first row of the page, less the bias of a float's exponent.
  int first = -127;
  float page = 1e-6;
  do {
    uvec2 waiting = rowsNear(at, page);
    while ((waiting.x | waiting.y) != 0u) {
      bool low = waiting.x != 0u;
      uint word = low ? waiting.x : waiting.y;
      uint bit = word & (~word + 1u);
      // GLSL ES 3.00 cannot find a word's lowest bit, but as a float its exponent gives the index.
      int row = int(floatBitsToUint(float(bit)) >> 23) + (low ? first : first + 32);
      // A bent ray may have left its tile.
      if (visit(row, at)) waiting = rowsNear(at, page);
      uint later = ~(bit | (bit - 1u));
      waiting &= low ? uvec2(later, ~0u) : uvec2(0u, later);
    }
    first += 64;
    page += pages.y;
  } while (page < pages.z);
#endif
}
