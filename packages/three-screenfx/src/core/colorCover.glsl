uniform vec3 displayedColor;

// Noise one 8-bit step wide, which dies away as `share` nears 0 and 1, so that both ends are exact.
vec2 dither(float share, vec2 uv) {
  // The R2 sequence, whose steps are powers of the plastic number, spreads its values evenly over any few pixels.
  vec2 noise = fract(floor(uv * resolution) * mat2(0.7548777, 0.5698403, 0.5698403, 0.3247180)) - 0.5;
  return noise * min(1.0 / 255.0, 0.25 * (share - share * share));
}

// A cover of one colour that hides `share` of the picture, for blending.
vec4 colorCover(float share, vec2 uv) {
  vec2 noise = dither(share, uv);
  // Noise in the colour alone would not do: blending cannot subtract it from black, and some drivers round it away.
  share += 2.0 * noise.y;
  return vec4(max(displayedColor * share + noise.x, 0.0), share);
}

// The same, laid over the picture in the shader.
vec4 coverPicture(float share, vec2 uv) {
  vec4 picture = previous(uv);
  if (share == 0.0) return picture;
  return layOver(vec4(displayedColor * share + dither(share, uv).x, share), picture);
}
