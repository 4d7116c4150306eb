import { type Texture, Vector2, type WebGLRenderTarget } from "three";
import { AS_COVER, defineStage } from "../../core/defineStage.js";
import type { Frame } from "../../core/Frame.js";
import { createTarget } from "../../core/matchTarget.js";
import * as property from "../../core/property.js";
import type { StageOptions } from "../../core/StageEffect.js";
import chunk from "./crossFade.glsl";
import { matchFrame, Snapshot } from "./Snapshot.js";
import { StyleShader } from "./StyleShader.js";
import { type CrossFadeStyle, checkParams, checkStyle, type StyleParams } from "./style.js";

const properties = {
  /** From 0 (the frozen frame) to 1 (idle: the live picture). The first frame drawn below 1 is frozen. @defaultValue 1 */
  progress: property.share(1),
  /** An entry of the `gl-transitions` package, or your own like it. Null is a plain dissolve. @defaultValue null */
  style: property.custom<CrossFadeStyle | null>(null, checkStyle),
  /** Values for the style's uniforms, in place of its defaults, and its textures. @defaultValue null */
  params: property.custom<StyleParams | null>(null, checkParams),
};

/** The options of {@link CrossFadeEffect}. */
export interface CrossFadeOptions extends StageOptions<typeof properties> {}

/** Freezes a frame, and gives way from that to the live picture. It holds a picture only while it is active. */
export class CrossFadeEffect extends defineStage({ name: "CrossFadeEffect", chunk, properties, ...AS_COVER }) {
  readonly #uniforms = this.bindUniforms({
    layer: { value: null as Texture | null },
    crop: { value: new Vector2() },
    weight: { value: 0 },
  });
  readonly #snapshot = new Snapshot(this.#uniforms);
  /** For a style: the live picture as displayed values, where the frame holds light, and what the style draws. */
  readonly #live = createTarget("CrossFade.Live");
  readonly #styled = createTarget("CrossFade.Styled");
  #frozen: WebGLRenderTarget | null = null;
  #frozenAspect = 1;
  #mustFreeze = true;
  #shader: StyleShader | null = null;
  #isOpaque = false;
  #canvas: HTMLCanvasElement | null = null;

  get active(): boolean {
    return this.progress < 1;
  }

  /** Whether the frame has been frozen. @internal */
  get isFrozen(): boolean {
    return !this.#mustFreeze && this.#frozen !== null;
  }

  /** Whether the style has yet to be compiled, as of the last frame drawn. @internal */
  get isCompiling(): boolean {
    return this.style !== null && !(this.#shader?.glsl === this.style.glsl && this.#shader.isLinked);
  }

  /** Why the style could not be drawn. A plain dissolve takes its place. @internal */
  get error(): unknown {
    return this.#shader?.glsl === this.style?.glsl ? this.#shader?.error : undefined;
  }

  override get readsFrameNow(): boolean {
    return !this.isFrozen || (this.style !== null && this.progress > 0);
  }

  /** Blending would let the live picture through wherever the frozen one is clear. */
  override get isCover(): boolean {
    return this.#isOpaque;
  }

  /** Sets `progress` to 0, and freezes the next frame as it would have looked, even in the middle of a cross-fade. */
  freeze(): void {
    if (this.progress > 0) this.#mustFreeze = true;
    this.progress = 0;
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    // The constructor's options are set before this class has its fields.
    if (!(#shader in this)) return;
    if (name === "params" && this.#shader) this.#shader.error = undefined;
    if (!this.active) this.#release();
  }

  override warmUp(frame: Frame): void {
    this.#snapshot.shaders.get(frame.spaces).compile(frame.renderer);
    this.#updateShader()?.compile(frame.renderer);
  }

  override dispose(): void {
    this.#release();
    this.#dropShader();
    this.#snapshot.shaders.dispose();
  }

  protected override prepare(frame: Frame): void {
    if (!this.isFrozen) this.#freezeNow(frame);
    const { layer, crop, weight } = this.#uniforms;
    const aspect = frame.size.x / frame.size.y;
    this.#isOpaque = !frame.spaces.isPremultiplied;
    layer.value = (this.#frozen as WebGLRenderTarget).texture;
    // After a resize, the frozen frame keeps its shape and fills the view.
    crop.value.set(Math.min(aspect / this.#frozenAspect, 1), Math.min(this.#frozenAspect / aspect, 1));
    weight.value = 1 - this.progress;

    const shader = this.#updateShader();
    if (!shader || shader.error) return;
    try {
      this.#drawStyle(frame, shader);
    } catch (error) {
      shader.error = error;
      // At 0 a controller may be waiting, to reject with it.
      if (this.progress > 0) console.error(error);
    }
  }

  /** The uniforms still describe the last frame's layer, so the snapshot includes that. */
  #freezeNow(frame: Frame): void {
    const target = createTarget("CrossFade.Frozen");
    this.#snapshot.take(frame, target);
    this.#frozen?.dispose();
    this.#frozen = target;
    this.#frozenAspect = frame.size.x / frame.size.y;
    this.#mustFreeze = false;
    // The frozen frame goes with the context, and an `EffectPass` would not say so.
    this.#canvas = frame.renderer.domElement;
    this.#canvas.addEventListener("webglcontextlost", this.#release);
  }

  #drawStyle(frame: Frame, shader: StyleShader): void {
    const { renderer } = frame;
    const { layer, crop, weight } = this.#uniforms;
    const { progress, ratio, fxFrom, fxTo, fxCrop } = shader.uniforms;
    const { isLinked } = shader;
    const isStill = this.progress === 0;
    shader.setParams(frame, this.style?.defaultParams, this.params);
    // Under the frozen frame it compiles in the background.
    if (isStill && (isLinked || !shader.compile(renderer).isReady())) return;
    if (!isLinked) shader.link(renderer);
    progress.value = this.progress;
    ratio.value = frame.size.x / frame.size.y;
    fxFrom.value = fxTo.value = layer.value;
    fxCrop.value.copy(crop.value);
    matchFrame(this.#styled, frame);
    if (isStill) {
      shader.drawNothing(renderer, this.#styled);
      return;
    }
    weight.value = 0;
    fxTo.value = frame.isDisplayed ? frame.picture : this.#snapshot.take(frame, this.#live);
    shader.draw(renderer, this.#styled);
    layer.value = this.#styled.texture;
    crop.value.setScalar(1);
    weight.value = 1;
  }

  #updateShader(): StyleShader | null {
    if (this.#shader?.glsl !== this.style?.glsl) this.#dropShader();
    this.#shader ??= this.style && new StyleShader(this, this.style);
    return this.#shader;
  }

  #dropShader(): void {
    this.#shader?.dispose();
    this.#shader = null;
  }

  /** Frees every picture. The program stays for as long as its style does. */
  readonly #release = (): void => {
    this.#canvas?.removeEventListener("webglcontextlost", this.#release);
    for (const target of [this.#frozen, this.#live, this.#styled]) target?.dispose();
    this.#canvas = this.#frozen = this.#uniforms.layer.value = null;
    this.#uniforms.weight.value = 0;
    if (this.#shader?.glsl !== this.style?.glsl || this.error) this.#dropShader();
  };
}
