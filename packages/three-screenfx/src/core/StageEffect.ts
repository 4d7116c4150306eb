import { BlendFunction, Effect, EffectAttribute } from "postprocessing";
import type { Camera, Color, IUniform, Texture, Uniform, Vector2, WebGLRenderer, WebGLRenderTarget } from "three";
import { checkCamera, cleanDelta } from "./checks.js";
import { type Frame, usableDepth } from "./Frame.js";
import { View } from "./View.js";

/**
 * How much of the picture before it a stage reads.
 * - `"pixel"`: only `previous(uv)`, at its own position. It merges with anything in an `EffectPass`.
 * - `"anywhere"`: `previous` at any position.
 * - `"frame"`: all of it, as {@link Frame.picture} in `prepare`. Its chunk neither calls `previous` nor
 *   samples that texture, which may be the one being drawn to.
 */
export type Reads = "pixel" | "anywhere" | "frame";

/** A property's value that is copied in, and so may also be changed in place. */
export type Copied = Vector2 | Color;

export type StageUniforms = Record<string, IUniform>;

export interface StageDefinition<Uniforms extends StageUniforms> {
  /**
   * GLSL that defines `vec4 stage(vec2 uv)`: the linear, premultiplied colour at `uv`. It may use
   * `vec4 previous(vec2 uv)` (the picture before this stage, edges clamped), `vec2 viewSize` and
   * `float pixelSize` (in shorter sides), `vec2 resolution` (in pixels), `vec2 texelSize` (in uv) and
   * `bool isOn`. While `isOn` is false it returns `previous(uv)`.
   * Its functions and uniforms are renamed to keep stages apart; it declares nothing else at the top level.
   */
  chunk: string;
  /** The uniforms that the chunk declares. */
  uniforms: Uniforms;
  /** @defaultValue "anywhere" */
  reads?: Reads;
}

/**
 * Wraps a chunk for the host's `EffectPass`, which has the renderer's precision. Lengths in pixels and 32-bit masks
 * overflow a phone's mediump. It is put back after, since a uniform must match its vertex shader's.
 */
function standAloneShader(chunk: string, reads: Reads): string {
  const previous = reads === "pixel" ? "incoming" : "textureLod(inputBuffer,uv,0.)";
  const result = reads === "frame" ? "isOn?stage(uv):previous(uv)" : "stage(uv)";
  return `precision highp float;precision highp int;uniform bool isOn;vec4 incoming;vec4 previous(vec2 uv){return ${previous};}
${chunk}
void mainImage(const in vec4 inputColor,const in vec2 uv,out vec4 outputColor){incoming=inputColor;outputColor=${result};}
#ifndef HIGH_PRECISION
precision mediump float;precision mediump int;
#endif`;
}

/** Refuses a renderer that would otherwise draw nothing and say nothing. */
export function checkRenderer(name: string, renderer: WebGLRenderer): WebGLRenderer {
  if (!renderer?.capabilities?.isWebGL2) throw new TypeError(`${name} needs a WebGLRenderer; WebGPU is not supported`);
  return renderer;
}

/** Throws for a pass that no host composer has set up. */
export function refuseForeignComposer(name: string): never {
  throw new Error(`${name} is not in a postprocessing composer. For three's own, use ScreenFxPass with toThreePass`);
}

/**
 * The base of every effect. A stage is a function from a position to a colour that may call the stage before
 * it. Functions compose, so `ScreenFxPass` draws any number of stages at once; alone, a stage is an `Effect`.
 */
export abstract class StageEffect<Uniforms extends StageUniforms = StageUniforms> extends Effect {
  readonly chunk: string;
  readonly reads: Reads;
  /** Called in each frame of its pass, so that a controller can tell that it gets no updates. @internal */
  onFrame: (() => void) | null = null;
  readonly view = new View();
  /** Counts changes to properties, so that a paused game knows when to draw again. */
  revision = 0;
  /** Its vectors and colours. The pass counts their changes, since one made in place, as by GSAP, reaches no setter. */
  vectors: Copied[] = [];
  /** The chunk's uniforms, by name. */
  protected readonly u: Uniforms;
  readonly #isOn = { value: false };
  readonly #pixelSize = { value: 1 };
  #camera: Camera | null = null;
  #mainCamera: Camera | null = null;
  #frame: Frame | null = null;
  #depth: Texture | null = null;

  constructor(name: string, { chunk, uniforms, reads = "anywhere" }: StageDefinition<Uniforms>) {
    const source = `uniform vec2 viewSize,resolution,texelSize;uniform float pixelSize;\n${chunk}`;
    super(name, standAloneShader(source, reads), {
      blendFunction: BlendFunction.SRC,
      attributes: reads === "pixel" ? EffectAttribute.NONE : EffectAttribute.CONVOLUTION,
    });
    this.chunk = source;
    this.reads = reads;
    this.u = uniforms;
    const all = {
      ...uniforms,
      isOn: this.#isOn,
      viewSize: { value: this.view.size },
      resolution: { value: this.view.resolution },
      texelSize: { value: this.view.texelSize },
      pixelSize: this.#pixelSize,
      // A plain global, listed because the host gives each effect its own copy only of listed names.
      incoming: { value: 0 },
    };
    for (const [key, uniform] of Object.entries(all)) this.uniforms.set(key, uniform as Uniform);
  }

  /** False while the effect is idle: it then changes no pixel, and `ScreenFxPass` leaves it out. */
  abstract get active(): boolean;

  /** Whether its picture changes from frame to frame with no property being set. */
  get moving(): boolean {
    return false;
  }

  /** Whether the composer should keep the scene's depth for it. */
  get usesDepth(): boolean {
    return false;
  }

  /** Whether it will read that depth in the coming frame. */
  get needsDepthNow(): boolean {
    return this.usesDepth && this.active;
  }

  /** The camera that targets are seen through, in place of the pass's. @defaultValue null */
  get camera(): Camera | null {
    return this.#camera;
  }
  set camera(value: Camera | null) {
    this.#camera = this.changed(checkCamera(this, value), this.#camera);
    this.view.camera = value ?? this.#mainCamera;
  }

  /** The pass's camera. */
  override get mainCamera(): Camera {
    return this.#mainCamera as Camera;
  }
  override set mainCamera(value: Camera | null) {
    this.#mainCamera = checkCamera(this, value);
    this.view.camera = this.#camera ?? value;
  }

  /** Notes that a property changed, unless `value` is what it was `before`. Returns `value`, to be stored. */
  changed<Value>(value: Value, before?: Value): Value {
    if (value !== before) this.revision++;
    return value;
  }

  /** Sets the uniforms, and draws off screen if need be. Called only while the effect is active. */
  protected prepare(_frame: Frame): void {}

  /** Moves the effect on by the composer's delta, which is finite and not negative. */
  advance(_delta: number): void {}

  /** Compiles and allocates whatever `prepare` may come to need. */
  warmUp(frame: Frame): void {
    for (const { value } of this.uniforms.values()) {
      if (value?.isTexture && !value.isRenderTargetTexture) frame.renderer.initTexture(value);
    }
  }

  /** Readies the chunk for a draw. The pass that holds the effect calls this. */
  sync(frame: Frame): void {
    const { width, height } = frame.buffer;
    if (width !== this.view.resolution.x || height !== this.view.resolution.y) this.setSize(width, height);
    this.#isOn.value = this.active;
    if (this.#isOn.value) this.prepare(frame);
  }

  override getAttributes(): EffectAttribute {
    return super.getAttributes() | (this.usesDepth ? EffectAttribute.DEPTH : 0);
  }

  override setDepthTexture(depthTexture: Texture | null): void {
    this.#depth = depthTexture;
  }

  override setSize(width: number, height: number): void {
    this.view.resize(width, height);
    this.#pixelSize.value = this.view.pixel;
  }

  override initialize(renderer: WebGLRenderer): void {
    this.#frame = { renderer: checkRenderer(this.name, renderer), upstream: [] as Frame["upstream"] } as Frame;
  }

  override update(_renderer: WebGLRenderer, inputBuffer: WebGLRenderTarget, delta?: number): void {
    const frame = this.#frame ?? refuseForeignComposer(this.name);
    this.advance(cleanDelta(delta));
    this.onFrame?.();
    if (inputBuffer.width < 1 || inputBuffer.height < 1) return;
    const isFirstFrame = !frame.buffer;
    frame.buffer = inputBuffer;
    frame.picture = inputBuffer.texture;
    frame.depth = usableDepth(this.#depth, inputBuffer);
    // An EffectPass compiles in its first frame anyway, and has no `warmUp` to call.
    if (isFirstFrame) this.warmUp(frame);
    this.sync(frame);
  }

  /** Frees what the effect made, and never a texture of the user's. The effect can be used again. */
  override dispose(): void {}
}

/** The option that every effect takes. */
export interface StageOptions {
  camera?: Camera | null;
}
