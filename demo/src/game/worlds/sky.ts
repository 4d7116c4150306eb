import { BackSide, BoxGeometry, Color, Mesh, ShaderMaterial, Uniform } from "three";
import fragmentShader from "./sky.glsl?raw";
import type { Theme } from "./Theme";

const vertexShader = `
  varying vec3 direction;
  void main() {
    direction = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;

/** A painted sky, infinitely far away, over a sea of cloud. */
export function createSky(
  { night, ...colors }: Theme["sky"],
  time: Uniform<number>,
  brightness: Uniform<number>,
): Mesh {
  const palette = Object.entries(colors).map(([name, color]) => [name, new Uniform(new Color(color))]);
  const material = new ShaderMaterial({
    uniforms: { time, brightness, ...Object.fromEntries(palette) },
    defines: { NIGHT: night },
    vertexShader,
    fragmentShader,
    side: BackSide,
    depthWrite: false,
  });
  const sky = new Mesh(new BoxGeometry(10, 10, 10), material);
  sky.frustumCulled = false;
  // After the scenery, so that only what shows of it is shaded.
  sky.renderOrder = 1;
  return sky;
}
