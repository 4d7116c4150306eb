// See TextureSlot.
uniform sampler2D map;
uniform mat3 mapMatrix;
uniform vec4 mapBox;
uniform vec4 mapFrame;
// In pixels: the shape's longer side, 0 with no shape, and its blur's radius.
uniform float shapeSpan;
uniform float shapeBlur;

// How much of the blurred shape lies at `offset` pixels from its middle.
float silhouette(vec2 offset, float taps) {
  vec2 size = vec2(textureSize(map, 0));
  vec2 region = vec2(length(mapMatrix[0].xy * size), length(mapMatrix[1].xy * size));
  float texels = max(region.x, region.y) / shapeSpan;
  float level = log2(shapeBlur * texels);
  // The filter must not reach into a sheet's next frame.
  vec2 inner = max(mapBox.zw - exp2(ceil(max(level, 0.0))) * 0.5 / size, 0.0);

  // The shape is whatever differs from the image's corner: in alpha if that is clear, else in colour.
  vec2 corner = mapFrame.zw - 0.5 / size;
  vec4 ground = textureLod(map, mapFrame.xy - corner, 0.0);
  // A shape may reach into one corner, as a triangle does.
  vec4 opposite = textureLod(map, mapFrame.xy + corner, 0.0);
  if (opposite.a < ground.a) ground = opposite;

  float sum = 0.0;
  // A golden-angle spiral, which starts at half of that angle and thins out as a Gaussian.
  vec2 turn = vec2(0.36238, 0.93203) * shapeBlur;
  for (float tap = 0.5; tap < taps; tap++) {
    vec2 at = (offset + turn * sqrt(-2.0 * log(tap / taps))) * (texels / region);
    vec2 uv = clamp((mapMatrix * vec3(at, 1.0)).xy, mapBox.xy - inner, mapBox.xy + inner);
    vec4 texel = abs(textureLod(map, uv, level) - ground);
    float inside = ground.a < 0.5 ? texel.a : max(texel.r, max(texel.g, texel.b));
    sum += max(abs(at.x), abs(at.y)) < 0.5 ? inside : 0.0;
    turn = mat2(-0.73737, 0.67549, -0.67549, -0.73737) * turn;
  }
  return min(sum / taps, 1.0);
}
