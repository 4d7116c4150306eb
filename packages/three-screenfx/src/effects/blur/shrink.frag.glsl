varying vec2 vUv;

void main() {
  vec2 at = vUv * toSource.xy + toSource.zw;
  vec4 sum = vec4(0.0);
  float total = 1e-20;
  for (int y = 0; y < FACTOR; y++) {
    for (int x = 0; x < FACTOR; x++) {
      gather(at + stride * vec2(taps[x].x, taps[y].x), taps[x].y * taps[y].y, sum, total);
    }
  }
  gl_FragColor = sum / total;
}
