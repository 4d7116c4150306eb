import {
  BufferAttribute,
  BufferGeometry,
  GLSL3,
  type Material,
  Mesh,
  NoBlending,
  OrthographicCamera,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import vertexShader from "./fullscreen.vert.glsl?raw";
import prelude from "./prelude.frag.glsl?raw";
import { MOST_BOXES, type Region } from "./Region.js";
import type { StageUniforms } from "./StageEffect.js";

/** three's own record of a program. */
interface CompilingProgram {
  /** Always true in a browser that lacks `KHR_parallel_shader_compile`. */
  isReady(): boolean;
  /** Waits until the program is linked. */
  getUniforms(): unknown;
  diagnostics?: { runnable: boolean; fragmentShader: { log: string } };
}

/** A place to draw that `setRenderTarget` alone cannot reach. */
export interface Surface {
  /** What must be the target as `render` is called. */
  readonly entry: WebGLRenderTarget | null;
  /** Called during `render`, to make it the target. */
  bind(): void;
}

/** A render target, a surface, or null for the canvas. */
export type Destination = WebGLRenderTarget | Surface | null;

const camera = /* @__PURE__ */ new OrthographicCamera();

const WHOLE = /* @__PURE__ */ Float32Array.of(0, 0, 1, 1);
const NOTHING = /* @__PURE__ */ new Float32Array(4);
const someBoxes = /* @__PURE__ */ new Float32Array(4 * MOST_BOXES);

/** One triangle that covers the first box, which is quicker than two, and then two triangles for each box. */
function listCorners(): Float32Array {
  const quads = Array.from({ length: MOST_BOXES }, (_, box) => [0, 1, 2, 2, 1, 3].map((at) => [at & 1, at >> 1, box]));
  return Float32Array.of(0, 0, 0, 2, 0, 0, 0, 2, 0, ...quads.flat(2));
}
const CORNERS = /* @__PURE__ */ listCorners();

/**
 * A shader that is drawn over a whole target, or a region of it. It reads `vUv` and writes `fragColor`. The material is
 * a raw one, for which three compiles one program; any other gets one for the canvas and another for render targets.
 */
export class Fullscreen {
  readonly #mesh: Mesh<BufferGeometry, Material>;
  readonly #boxes = { value: WHOLE };
  #surface: Surface | null = null;

  constructor(name: string, fragmentShader: string, uniforms: StageUniforms, state?: ShaderMaterialParameters) {
    const material = new RawShaderMaterial({
      name,
      vertexShader,
      fragmentShader: `${prelude}\n${fragmentShader}`,
      uniforms: { ...uniforms, boxes: this.#boxes },
      glslVersion: GLSL3,
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
      ...state,
    });
    this.#mesh = new Mesh(new BufferGeometry().setAttribute("position", new BufferAttribute(CORNERS, 3)), material);
    this.#mesh.frustumCulled = false;
    this.#mesh.onBeforeRender = () => this.#surface?.bind();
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

  draw(renderer: WebGLRenderer, destination: Destination, region?: Region | null): void {
    let count = 0;
    if (region && !region.isWhole) {
      count = region.select(MOST_BOXES);
      const { selected, size } = region;
      for (let at = 0; at < 4 * count; at++) someBoxes[at] = selected[at] / (at % 2 ? size.y : size.x);
      if (count === 0) return;
    }
    this.#render(renderer, destination, count ? someBoxes : WHOLE, count);
  }

  /** Draws a triangle of no area. Drivers finish a program only when it first draws to a target of that format. */
  drawNothing(renderer: WebGLRenderer, destination: Destination): void {
    this.#render(renderer, destination, NOTHING, 0);
  }

  dispose(): void {
    this.#mesh.material.dispose();
    this.#mesh.geometry.dispose();
  }

  #render(renderer: WebGLRenderer, destination: Destination, boxes: typeof WHOLE, quads: number): void {
    const { autoClear } = renderer;
    this.#boxes.value = boxes;
    this.#mesh.geometry.setDrawRange(quads ? 3 : 0, quads ? 6 * quads : 3);
    this.#surface = destination && "entry" in destination ? destination : null;
    renderer.autoClear = false;
    renderer.setRenderTarget(this.#surface ? this.#surface.entry : (destination as WebGLRenderTarget | null));
    renderer.render(this.#mesh, camera);
    renderer.autoClear = autoClear;
  }
}
