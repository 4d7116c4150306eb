import { Color, type Texture, Vector2, type WebGLRenderer } from "three";
import { type Named, refuse } from "../../core/checks.js";
import { isDecodedByGpu } from "../../core/encoding.js";
import type { Frame } from "../../core/Frame.js";
import { Fullscreen } from "../../core/Fullscreen.js";
import type { StageUniforms } from "../../core/StageEffect.js";
import contract from "./contract.frag.glsl?raw";
import { type CrossFadeStyle, numbersOf, type StyleParams } from "./style.js";
import { type Translation, translate } from "./translate.js";

/** A style's program, and its uniforms. */
export class StyleShader extends Fullscreen {
  readonly glsl: string;
  readonly uniforms: StageUniforms;
  /** Why it cannot be drawn, once that is known. */
  error: unknown;
  isLinked = false;
  readonly #params: Translation["params"];

  constructor(
    readonly owner: Named,
    { glsl }: CrossFadeStyle,
  ) {
    const { source, params } = translate(glsl);
    const names = params.flatMap(({ uniform }) => [uniform, `${uniform}IsSrgb`]);
    const uniforms: StageUniforms = { fxCrop: { value: new Vector2() } };
    for (const name of ["progress", "ratio", "fxFrom", "fxTo", ...names]) uniforms[name] = { value: 0 };
    super(`${owner.name}.style`, contract + source, uniforms);
    this.glsl = glsl;
    this.uniforms = uniforms;
    this.#params = params;
  }

  /** Waits for the compiler, and throws its message even in a game that has turned three's checks off. */
  link(renderer: WebGLRenderer): void {
    const { debug } = renderer;
    const { checkShaderErrors } = debug;
    debug.checkShaderErrors = true;
    try {
      this.finish(renderer);
      this.isLinked = true;
    } finally {
      debug.checkShaderErrors = checkShaderErrors;
    }
  }

  /** Throws for a value of the wrong type. A uniform that has no value is 0, as in GL. */
  setParams(frame: Frame, defaults: StyleParams | undefined, given: StyleParams | null): void {
    for (const { name, uniform, type } of this.#params) {
      const value = given?.[name] ?? defaults?.[name];
      const texture = (value as Texture)?.isTexture ? (value as Texture) : null;
      const isSampler = type === "sampler2D";
      const length = isSampler ? 1 : Number(type.at(-1)) ** (type.startsWith("mat") ? 2 : 1) || 1;
      const shown = value instanceof Color ? frame.toDisplayed(value.clone()) : value;
      const numbers = value === undefined ? Array(length).fill(0) : numbersOf(shown);
      if (value !== undefined && (numbers.length !== length || isSampler !== Boolean(texture))) {
        refuse(this.owner, `params.${name}`, `of type ${type}`, value);
      }
      this.uniforms[uniform].value = isSampler ? texture : length > 1 ? numbers : numbers[0];
      this.uniforms[`${uniform}IsSrgb`].value = texture !== null && isDecodedByGpu(texture);
    }
  }
}
