import { colorFunctions } from "./colorFunctions.js";
import type { ColorSpaces } from "./colorSpaces.js";
import { Fullscreen } from "./Fullscreen.js";
import type { StageUniforms } from "./StageEffect.js";

/** An off-screen shader that uses the functions of `colors.glsl`, and so needs a program for each set of colour spaces. */
export class ShaderVariants {
  readonly #shaders = new Map<ColorSpaces, Fullscreen>();

  constructor(
    readonly name: string,
    readonly source: string,
    readonly uniforms: StageUniforms,
  ) {}

  get(spaces: ColorSpaces): Fullscreen {
    const shader =
      this.#shaders.get(spaces) ??
      new Fullscreen(this.name, `${colorFunctions(spaces)}\n${this.source}`, this.uniforms);
    this.#shaders.set(spaces, shader);
    return shader;
  }

  dispose(): void {
    for (const shader of this.#shaders.values()) shader.dispose();
    this.#shaders.clear();
  }
}
