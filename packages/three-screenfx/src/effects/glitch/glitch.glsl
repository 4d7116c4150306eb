uniform float weight;
uniform float noise;
uniform float displacement;
uniform float bleed;
uniform float glow;
// xy: where the map is read from; z: how far the bleeding copy is shifted; w: the static's seed.
uniform vec4 jump;
// The heights between which the picture stays upright.
uniform vec2 upright;

// Whole pixels keep the tears crisp, and the picture wraps sideways as a torn signal does.
vec2 snap(vec2 at) {
  vec2 pixels = viewSize / pixelSize;
  return (floor(vec2(fract(at.x), at.y) * pixels) + 0.5) / pixels;
}

float speckle(vec2 uv) {
  uvec2 cell = uvec2(uv * viewSize * vec2(180.0, 360.0));
  uint bits = (cell.x + cell.y * 4099u + uint(jump.w)) * 0x9e3779b1u;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
  return float(bits >> 16) / 65535.0;
}

vec4 stage(vec2 uv) {
  vec2 at = uv;
  float ghost = 0.0;
  if (isOn) {
    vec2 band = readMap(uv + jump.xy, 0.0);
    vec2 torn = vec2(uv.x + (band.r - 0.5) * 2.0 * displacement / viewSize.x, uv.y);
    if (uv.y < upright.x) torn.y = upright.x - uv.y;
    if (uv.y > upright.y) torn.y = 1.0 + upright.y - uv.y;
    at = snap(mix(uv, torn, weight));
    ghost = band.g * bleed * weight;
  }
  vec4 picture = previous(at);
  if (isOn) {
    if (ghost > 0.0) picture = mix(picture, previous(snap(vec2(at.x + jump.z, at.y))).gbra, ghost);
    picture.rgb *= 1.0 + glow * weight;
    if (noise > 0.0) {
      float grey = speckle(uv);
      picture.rgb = mix(picture.rgb, vec3(grey * grey * picture.a), noise * weight);
    }
  }
  return picture;
}
