// GLSL ES 3.00 cannot find a word's lowest bit, but as a float its exponent gives the index.
int lowestBit(uint word) {
  return int(floatBitsToUint(float(word & (~word + 1u))) >> 23) - 127;
}

// The first row, from this one on, that may touch a place. If there is none, it is `count` or more.
int findRow(int row, vec2 at) {
  if (count <= FEW) return row;
  ivec2 tile = min(ivec2(at * float(TILES)), TILES - 1);
  // Each turn reads the page of 64 that holds the row, as two words of 32, and shifts out the bits before that row.
  for (; row < count; row = (row | 63) + 1) {
    uvec2 words = texelFetch(tiles, ivec2(tile.x, tile.y + (row >> 6) * TILES), 0).xy;
    if ((row & 32) == 0) {
      words.x >>= row & 31;
      if (words.x != 0u) return row + lowestBit(words.x);
      row = (row | 31) + 1;
    }
    words.y >>= row & 31;
    if (words.y != 0u) return row + lowestBit(words.y);
  }
  return row;
}

// Calls `visit`, which the code before this defines, for each row that a pixel may see, nearest first. That may bend
// `at`. It is called in one place only, since each call adds as much again to the time that a driver takes to compile.
void visitAll(inout vec2 at) {
  if (any(greaterThan(abs(at - bounds.xy), bounds.zw))) return;
#ifdef ALONE
  // A uniform at a fixed index is free to read, and any other costs ten instructions.
  visit(0, at);
#else
  for (int row = findRow(0, at); row < count; row = findRow(row + 1, at)) visit(row, at);
#endif
}
