import { CopyMaterial, Pass } from "postprocessing";
import { ShaderMaterial, UniformsUtils, type WebGLRenderer, WebGLRenderTarget } from "three";
import { HorizontalBlurShader } from "three/addons/shaders/HorizontalBlurShader.js";
import { VerticalBlurShader } from "three/addons/shaders/VerticalBlurShader.js";

/** three's own blur shaders at their best: repeated, on a smaller frame, and with no last copy at full size. */
export class ThreeBlurPass extends Pass {
  /** Pixels between taps. */
  spacing = 1;
  readonly #targets = [0, 1].map(() => new WebGLRenderTarget(1, 1, { depthBuffer: false }));
  readonly #copy = new CopyMaterial();
  readonly #materials = [HorizontalBlurShader, VerticalBlurShader].map(
    ({ uniforms, fragmentShader }) =>
      new ShaderMaterial({
        uniforms: UniformsUtils.clone(uniforms),
        vertexShader: this.#copy.vertexShader,
        fragmentShader: fragmentShader.replace("= sum;", "= linearToOutputTexel(sum);"),
        depthTest: false,
      }),
  );

  constructor(
    readonly iterations: number,
    readonly resolutionScale: number,
  ) {
    super("ThreeBlurPass");
  }

  override render(renderer: WebGLRenderer, input: WebGLRenderTarget): void {
    this.#materials[0].uniforms.h.value = this.spacing / input.width;
    this.#materials[1].uniforms.v.value = this.spacing / input.height;
    let source = input.texture;
    for (let draw = 0; draw < 2 * this.iterations; draw++) {
      const target = this.#targets[draw % 2];
      target.texture.type = input.texture.type;
      target.texture.colorSpace = input.texture.colorSpace;
      const isLast = draw === 2 * this.iterations - 1 && this.resolutionScale === 1;
      this.#materials[draw % 2].uniforms.tDiffuse.value = source;
      this.#draw(renderer, this.#materials[draw % 2], isLast ? null : target);
      source = target.texture;
    }
    this.#copy.inputBuffer = source;
    if (this.resolutionScale < 1) this.#draw(renderer, this.#copy, null);
  }

  override setSize(width: number, height: number): void {
    const scale = this.resolutionScale;
    for (const target of this.#targets) target.setSize(Math.round(width * scale), Math.round(height * scale));
  }

  override dispose(): void {
    for (const owned of [this.#copy, ...this.#materials, ...this.#targets]) owned.dispose();
  }

  #draw(renderer: WebGLRenderer, material: ShaderMaterial, target: WebGLRenderTarget | null): void {
    this.fullscreenMaterial = material;
    renderer.setRenderTarget(target);
    renderer.render(this.scene, this.camera);
  }
}
