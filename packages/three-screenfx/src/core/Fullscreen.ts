import { Pass } from "postprocessing";
import { NoBlending, ShaderMaterial, type WebGLRenderer, type WebGLRenderTarget } from "three";
import vertexShader from "./fullscreen.vert.glsl?raw";
import type { StageUniforms } from "./StageEffect.js";

export function fullscreenMaterial(name: string, fragmentShader: string, uniforms: StageUniforms): ShaderMaterial {
  return new ShaderMaterial({
    name,
    vertexShader,
    fragmentShader,
    uniforms,
    precision: "highp",
    blending: NoBlending,
    depthTest: false,
    depthWrite: false,
    toneMapped: false,
  });
}

/** Draws a material over a whole target, with the host's shared triangle. */
export class Fullscreen extends Pass {
  /** Starts compiling a material for drawing into `target`, which three's choice of program depends on. */
  compile(renderer: WebGLRenderer, material: ShaderMaterial, target: WebGLRenderTarget | null): void {
    this.fullscreenMaterial = material;
    renderer.setRenderTarget(target);
    renderer.compile(this.scene, this.camera);
  }

  draw(renderer: WebGLRenderer, material: ShaderMaterial, target: WebGLRenderTarget | null): void {
    const { autoClear } = renderer;
    this.fullscreenMaterial = material;
    renderer.autoClear = false;
    renderer.setRenderTarget(target);
    renderer.render(this.scene, this.camera);
    renderer.autoClear = autoClear;
  }
}
