import { MeshLambertMaterial, Uniform } from "three";

/** The one material of all scenery and characters: vertex colours, plus light and wind stored in each vertex. */
export class Paint extends MeshLambertMaterial {
  /** Seconds, for the wind. */
  readonly time = new Uniform(0);

  constructor() {
    super({ vertexColors: true });
    this.onBeforeCompile = (shader) => {
      shader.uniforms.time = this.time;
      shader.vertexShader = shader.vertexShader
        .replace("void main", "uniform float time; attribute vec4 glowAndSway; varying vec3 vGlow; $&")
        .replace(
          "#include <begin_vertex>",
          `$&
          vGlow = glowAndSway.rgb;
          transformed.xz += glowAndSway.a * sin(time * vec2(1.7, 1.1) + position.x * 0.6 + position.z * 0.9);`,
        );
      shader.fragmentShader = shader.fragmentShader
        .replace("void main", "varying vec3 vGlow; $&")
        .replace("#include <emissivemap_fragment>", "totalEmissiveRadiance += vGlow;");
    };
  }
}
