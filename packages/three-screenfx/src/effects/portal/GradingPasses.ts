import { type Effect, EffectPass, Pass } from "postprocessing";
import type { Camera, Vector4, WebGLRenderer, WebGLRenderTarget } from "three";
import type { Frame } from "../../core/Frame.js";
import { createTarget, matchTarget } from "../../core/matchTarget.js";

/** postprocessing's effects that depend on colour alone. The rest would draw the main scene into the second one. */
const GRADING_EFFECTS =
  /^(ToneMapping|SMAA|FXAA|Bloom|LUT[13]D|Vignette|BrightnessContrast|HueSaturation|Sepia)Effect$/;

/** Selective bloom shares plain bloom's name, but masks by the main scene. */
export const isGrading = (effect: Effect): boolean => GRADING_EFFECTS.test(effect.name) && !("selection" in effect);

const always = (): boolean => true;

type Nested = Effect | readonly Nested[];

/** Compares lists by what they hold, without the garbage of a callback. */
function isSame(a: Nested, b: Nested): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  let same = a.length === b.length;
  for (let index = 0; same && index < a.length; index++) same = isSame(a[index], b[index]);
  return same;
}

/** A pass over effects that stay their owner's: it never disposes them. */
class NonOwningPass extends EffectPass {
  override dispose(): void {
    this.setEffects([]);
    Pass.prototype.dispose.call(this);
  }
}

/** Gives a second scene the tone mapping, anti-aliasing and grading that the main one had. */
export class GradingPasses {
  readonly #spares = [createTarget("Portal.Grading.0"), createTarget("Portal.Grading.1")];
  #groups: (readonly Effect[])[] = [];
  #passes: NonOwningPass[] = [];
  #type = 0;
  #width = 0;
  #height = 0;

  get isEmpty(): boolean {
    return this.#passes.length === 0;
  }

  /** Rebuilds its passes if the effects are not those that it was built from. New arrays of the same ones are common. */
  match(
    groups: readonly (readonly Effect[])[],
    { renderer, buffer }: Frame,
    camera?: Camera,
    keep: (effect: Effect) => boolean = always,
  ): void {
    const { type } = buffer.texture;
    if (type === this.#type && isSame(groups, this.#groups)) return;
    this.dispose();
    this.#groups = groups.map((group) => [...group]);
    this.#type = type;
    for (const group of groups) {
      const effects = group.filter(keep);
      if (effects.length === 0) continue;
      const pass = new NonOwningPass(camera, ...effects);
      pass.initialize(renderer, true, type);
      this.#passes.push(pass);
    }
  }

  /** Runs the passes inside `box`, back and forth between two spare targets. Returns the target with the result. */
  apply(renderer: WebGLRenderer, scene: WebGLRenderTarget, box: Vector4): WebGLRenderTarget {
    const { width, height } = scene;
    const resized = width !== this.#width || height !== this.#height;
    this.#width = width;
    this.#height = height;
    let input = scene;
    for (let index = 0; index < this.#passes.length; index++) {
      const output = matchTarget(this.#spares[index % 2], width, height, scene.texture.type);
      output.scissor.copy(box);
      // Only the last may keep to the scissor box: a later pass can read outside it.
      output.scissorTest = index === this.#passes.length - 1;
      if (resized) this.#passes[index].setSize(width, height);
      this.#passes[index].render(renderer, input, output, 0);
      input = output;
    }
    return input;
  }

  dispose(): void {
    for (const owned of [...this.#passes, ...this.#spares]) owned.dispose();
    this.#groups = [];
    this.#passes = [];
    this.#width = 0;
  }
}
