import { Pass } from "postprocessing";
import {
  BufferAttribute,
  BufferGeometry,
  GLSL3,
  type Material,
  Mesh,
  NoBlending,
  OrthographicCamera,
  RawShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import vertexShader from "./fullscreen.vert.glsl?raw";
import prelude from "./prelude.frag.glsl?raw";
import type { StageUniforms } from "./StageEffect.js";

/** three's own record of a program. */
interface CompilingProgram {
  /** Always true in a browser that lacks `KHR_parallel_shader_compile`. */
  isReady(): boolean;
  /** Waits until the program is linked. */
  getUniforms(): unknown;
  diagnostics?: { runnable: boolean; fragmentShader: { log: string } };
}

const camera = /* @__PURE__ */ new OrthographicCamera();

/**
 * A shader that is drawn over a whole target. It reads `vUv` and writes `fragColor`. The material is a raw one, for
 * which three compiles one program; any other gets one for the canvas and another for render targets.
 */
export class Fullscreen {
  readonly #mesh: Mesh<BufferGeometry, Material>;

  constructor(name: string, fragmentShader: string, uniforms: StageUniforms) {
    const material = new RawShaderMaterial({
      name,
      vertexShader,
      fragmentShader: `${prelude}\n${fragmentShader}`,
      uniforms,
      glslVersion: GLSL3,
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
    });
    this.#mesh = new Mesh((Pass as unknown as { fullscreenGeometry: BufferGeometry }).fullscreenGeometry, material);
    this.#mesh.frustumCulled = false;
  }

  /** Starts compiling it, if nothing has yet. `compileAsync` throws on older releases if it is disposed meanwhile. */
  compile(renderer: WebGLRenderer): CompilingProgram {
    const state = renderer.properties.get(this.#mesh.material) as { currentProgram: CompilingProgram };
    if (!state.currentProgram) renderer.compile(this.#mesh, camera);
    return state.currentProgram;
  }

  /** Waits until it is compiled, and throws if it could not be. */
  finish(renderer: WebGLRenderer): void {
    const program = this.compile(renderer);
    program.getUniforms();
    if (program.diagnostics?.runnable !== false) return;
    throw new Error(`${this.#mesh.material.name} does not compile: ${program.diagnostics.fragmentShader.log}`);
  }

  draw(renderer: WebGLRenderer, target: WebGLRenderTarget | null): void {
    const { autoClear } = renderer;
    renderer.autoClear = false;
    renderer.setRenderTarget(target);
    renderer.render(this.#mesh, camera);
    renderer.autoClear = autoClear;
  }

  /** Draws a triangle of no area. Drivers finish a program only when it first draws to a target of that format. */
  drawNothing(renderer: WebGLRenderer, target: WebGLRenderTarget | null): void {
    const { geometry } = this.#mesh;
    this.#mesh.geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(new Float32Array(9), 3));
    this.draw(renderer, target);
    this.#mesh.geometry.dispose();
    this.#mesh.geometry = geometry;
  }

  dispose(): void {
    this.#mesh.material.dispose();
  }
}
