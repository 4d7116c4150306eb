// Two opposite corners of each box to draw, in uv.
uniform vec4 boxes[128];
// A corner of a box, from 0 to 1, and that box's index.
in vec3 position;
out vec2 vUv;

void main() {
  vec4 box = boxes[int(position.z)];
  vUv = mix(box.xy, box.zw, position.xy);
  gl_Position = vec4(vUv * 2.0 - 1.0, 1.0, 1.0);
}
