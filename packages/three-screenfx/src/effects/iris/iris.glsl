// Lengths are in pixels.
uniform vec2 center;
uniform float circle;
// 2 log2(e) over the softness, or 0 for a hard edge.
uniform float steepness;
uniform float light;
uniform vec3 color;
uniform sampler2D shape;
// xy: the shape's uv for each pixel, 0 with no shape; z: its mip level; w: its blur's radius.
uniform vec4 shapeFit;

// The shape is whatever differs from the image's corner: in alpha if that is clear, else in colour.
float silhouette(vec2 offset, vec4 ground) {
  vec2 at = offset * shapeFit.xy;
  vec4 texel = abs(textureLod(shape, at + 0.5, shapeFit.z) - ground);
  float inside = ground.a < 0.5 ? texel.a : max(texel.r, max(texel.g, texel.b));
  return max(abs(at.x), abs(at.y)) < 0.5 ? inside : 0.0;
}

vec4 stage(vec2 uv) {
  vec4 picture = previous(uv);
  if (isOn) {
    vec2 offset = (uv - center) * resolution;
    float depth = circle - length(offset);
    // The logistic form of 0.5 + 0.5 tanh, which overflows on some phones.
    float share = steepness > 0.0 ? 1.0 / (1.0 + exp2(min(-depth * steepness, 30.0))) : clamp(depth + 0.5, 0.0, 1.0);
    if (shapeFit.x > 0.0) {
      vec4 ground = textureLod(shape, vec2(0.0), 0.0);
      // A shape may reach into one corner, as a triangle does.
      vec4 opposite = textureLod(shape, vec2(1.0), 0.0);
      if (opposite.a < ground.a) ground = opposite;
      float sum = 0.0;
      float taps = steepness > 0.0 ? 24.0 : 4.0;
      // A golden-angle spiral whose density falls off as a Gaussian.
      for (float tap = 0.5; tap < taps; tap++) {
        vec2 turn = vec2(cos(tap * 2.39996), sin(tap * 2.39996));
        sum += silhouette(offset + turn * shapeFit.w * sqrt(-2.0 * log(tap / taps)), ground);
      }
      share = max(share, min(sum / taps, 1.0));
    }
    share *= light;
    // A NaN in the picture must not show through the cover.
    picture = share > 0.0 ? mix(vec4(color, 1.0), picture, share) : vec4(color, 1.0);
  }
  return picture;
}
