// The code before this defines `distances`: to what is seen, and to what is solid.
uniform vec3 levels;

vec2 toBytes(float away) {
  float level = clamp(round((log2(max(away + levels.z, 1e-9)) - levels.y) / levels.x * 65536.0), 0.0, 65535.0);
  return vec2(floor(level / 256.0), mod(level, 256.0)) / 255.0;
}

void main() {
  vec2 both = distances(vUv);
  fragColor = vec4(toBytes(both.x), toBytes(both.y));
}
