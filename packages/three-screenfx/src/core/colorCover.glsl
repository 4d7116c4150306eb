uniform vec3 displayedColor;

// A cover of one colour that hides `share` of the picture, dithered.
vec4 colorCover(float share, vec2 uv) {
  // The R2 sequence, whose steps are powers of the plastic number, spreads its values evenly over any few pixels.
  vec2 noise = fract(floor(uv * resolution) * mat2(0.7548777, 0.5698403, 0.5698403, 0.3247180)) - 0.5;
  // One 8-bit step wide, and dying away at both ends, which are exact.
  noise *= min(1.0 / 255.0, min(share, 1.0 - share) / 4.0);
  // Noise in the colour alone would not do: blending cannot subtract it from black, and some drivers round it away.
  share += 2.0 * noise.y;
  return vec4(max(displayedColor * share + noise.x, 0.0), share);
}
