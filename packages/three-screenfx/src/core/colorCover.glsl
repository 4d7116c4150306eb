uniform vec3 displayedColor;

// A cover of one colour that hides `share` of the picture, dithered by up to half an 8-bit step.
vec4 colorCover(float share, vec2 uv) {
  // The R2 sequence, whose steps are powers of the plastic number, spreads its values evenly over any few pixels.
  float noise = fract(dot(floor(uv * resolution), vec2(0.7548777, 0.5698403))) - 0.5;
  // It dies away at both ends, which are exact.
  vec3 shown = displayedColor * share + noise * min(1.0 / 255.0, min(share, 1.0 - share) / 4.0);
  // Blending cannot subtract, so noise below black darkens through alpha. That is exact for a picture a third as bright as white.
  float shortfall = max(-min(shown.r, min(shown.g, shown.b)), 0.0);
  return vec4(max(shown, 0.0), share + 3.0 * shortfall);
}
