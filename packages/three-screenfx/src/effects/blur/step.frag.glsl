varying vec2 vUv;

void main() {
  gl_FragColor = filterAt(vUv * toSource.xy + toSource.zw);
}
