// Set where this step doubles the grid: even texels then take the kernel mirrored.
uniform vec2 doubledAxis;
varying vec2 vUv;

void main() {
  bool mirrored = fract(dot(gl_FragCoord.xy, doubledAxis) * 0.5 - 0.125) < 0.5;
  gl_FragColor = filterLine(vUv * toSource.xy + toSource.zw, mirrored ? -stride : stride);
}
