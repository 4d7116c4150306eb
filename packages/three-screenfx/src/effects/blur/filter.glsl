uniform highp sampler2D source;
// The uv of the source for the uv that is drawn: xy scales and zw moves.
uniform vec4 toSource;
// The uv of the last texel in use, since a grid may fill only a corner of its target.
uniform vec2 lastTexel;
// Each tap is an offset in uv and a weight. The first MAX_TAPS are the kernel, and the rest are its mirror image.
// Both are sorted by offset, since neighbouring pixels that read opposite ends of a kernel halve the texture unit's speed.
uniform vec3 taps[32];
uniform int tapCount;
// Where this step doubles the grid, the source's size along that axis. Else 0.
uniform vec2 doubled;

vec4 read(vec2 at) {
  return textureLod(source, min(at, lastTexel), 0.0);
}

// Whether four floats, given as bits, all lie from 0 to 2^30. A negative, infinite or NaN one has larger bits than that.
// Comparing floats would not do, since Metal's compiler assumes that there are no NaNs.
bool isLight(uvec4 bits) {
  return max(max(bits.r, bits.g), max(bits.b, bits.a)) < 0x4e800000u;
}

vec4 filterAt(vec2 at) {
  // A doubled grid's texels lie to either side of their source's centre, and those before it take the kernel mirrored.
  int first = fract(dot(at, doubled) - 0.1) < 0.4 ? 16 : 0;
  vec4 sum = vec4(0.0);
  if (tapCount == 4 && doubled == vec2(0.0)) {
    // Halving does most of the work, and runs faster unrolled.
    for (int index = 0; index < 4; index++) sum += read(at + taps[index].xy) * taps[index].z;
  } else {
    for (int index = first; index < first + tapCount; index++) sum += read(at + taps[index].xy) * taps[index].z;
  }
  if (isLight(floatBitsToUint(sum)) ) return sum;

  // One NaN, infinite or negative texel would spread into a block. It is rare, so only now is each tap checked.
  sum = vec4(0.0);
  float total = 1e-20;
  for (int index = first; index < first + tapCount; index++) {
    vec3 tap = taps[index];
    vec4 texel = read(at + tap.xy);
    if (isLight(floatBitsToUint(texel) & 0x7fffffffu)) {
      sum += max(texel, 0.0) * tap.z;
      total += tap.z;
    }
  }
  return sum / total;
}

// One step of the blur. The last, at full size, is often a single tap of a shrunken result.
vec4 blurStep(vec2 uv) {
  vec2 at = uv * toSource.xy + toSource.zw;
  if (tapCount == 0) return textureLod(source, at, 0.0);
  return filterAt(at);
}
