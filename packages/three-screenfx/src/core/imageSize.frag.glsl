uniform sampler2D inputBuffer;

// The width and the height, as two bytes each.
void main() {
  gl_FragColor = vec4(textureSize(inputBuffer, 0).xxyy >> ivec4(0, 8, 0, 8) & 255) / 255.0;
}
