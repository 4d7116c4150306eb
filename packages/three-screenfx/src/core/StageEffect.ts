import { BlendFunction, Effect, EffectAttribute } from "postprocessing";
import {
  type Camera,
  type IUniform,
  type Texture,
  type Uniform,
  Vector2,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { Chunk } from "./Chunk.js";
import { checkCamera, checkRenderer, cleanDelta, refuse, refuseForeignComposer } from "./checks.js";
import { type ColorSpaces, hasCurve, linearSpaces } from "./colorSpaces.js";
import { getClipRange } from "./depth/Depth.js";
import { Frame } from "./Frame.js";
import type { Target } from "./Placement.js";
import { type OptionsOf, type Properties, pollChanges, withProperties } from "./properties.js";
import * as property from "./property.js";
import { Region } from "./Region.js";
import { standAloneShader } from "./standAloneShader.js";
import { View } from "./View.js";

/**
 * How much of the picture before it a stage reads.
 * - `"pixel"`: only `previous(uv)`, at its own position. It merges with anything in an `EffectPass`.
 * - `"anywhere"`: `previous` at any position.
 * - `"frame"`: all of it, as {@link Frame.picture} in `prepare`. The stages before it are drawn first.
 */
export type Reads = "pixel" | "anywhere" | "frame";

/**
 * The colours that a stage works in.
 * - `"linear"`: linear light. On a canvas, they are converted before it and after.
 * - `"any"`: the frame's own, which saves that. It converts where it must, with `toLinear`, `fromLinear`, `toDisplayed`
 *   and `fromDisplayed`.
 */
export type Space = "linear" | "any";

/** An effect's shader, and how it can be drawn. */
export interface StageShader {
  /** The class's name, for error messages: the real one does not survive a minifier. */
  name: string;
  /** The shader, from {@link glsl}. */
  chunk: Chunk;
  /** How much of the picture before it the chunk reads. @defaultValue "anywhere" */
  reads?: Reads;
  /** The colours that the chunk works in. @defaultValue "linear" */
  space?: Space;
  /**
   * Whether it only lays something over the picture. Its chunk then has a `vec4 cover(vec2 uv)` too, which gives that as a
   * premultiplied, displayed colour. A canvas blends it in, and no copy of the picture is needed.
   * @defaultValue false
   */
  hasCover?: boolean;
}

/** A stage's uniforms, by name. */
export type StageUniforms = Record<string, IUniform>;

const stageProperties = {
  /** The camera that targets are seen through, in place of the pass's. @defaultValue null */
  camera: property.custom<Camera | null>(null, (owner, _name, input) => checkCamera(owner, input)),
};

/** The options of an effect that declares these properties. */
export type StageOptions<Declared extends Properties = Record<never, never>> = OptionsOf<
  Declared & typeof stageProperties
>;

/** A part of the picture that a stage's chosen variant gets wrong. It is drawn again, from the same input, with another. */
export interface Patch {
  readonly region: Region;
  readonly variant: string;
}

/** Binds the texture that a property holds. */
interface Slot {
  readonly uniforms: StageUniforms;
  release(): void;
}

let nextId = 0;

/**
 * The base of every effect; `defineStage` makes its subclasses. A stage is a function from a position to a colour that
 * may call the stage before it. Functions compose, so `ScreenFxPass` draws many at once. Alone, a stage is an `Effect`.
 */
export abstract class StageEffect extends withProperties(Effect, stageProperties) {
  /** @internal */
  readonly id: number;
  readonly chunk: Chunk;
  readonly reads: Reads;
  readonly space: Space;
  readonly hasCover: boolean;
  readonly view: View = new View(this);
  /** What it touches, as of `measure`. @internal */
  readonly region = new Region();
  /** The least and the greatest distance at which it compares depth. `locate` may narrow them. @internal */
  readonly depthRange = new Vector2();
  /** Called in each frame of its pass, so that a controller can tell that it gets no updates. @internal */
  onFrame: (() => void) | null = null;
  /**
   * The variants that its chunk is compiled in, each a list of macros with spaces between. Code that a pixel skips still
   * takes registers, so leaving it out makes a GPU run more pixels at once.
   * @internal
   */
  declare readonly chunkVariants?: readonly string[];
  /** Those in which it can be a cover, if not all. @internal */
  declare readonly coverVariants?: readonly string[];
  /** As of `locate`. @internal */
  declare variantPatch?: Patch | null;
  readonly #bound: StageUniforms = {};
  readonly #slots = new Map<string, Slot>();
  readonly #isOn = { value: false };
  readonly #outputHasCurve = { value: true };
  readonly #polledBlend = { opacity: 1, blendFunction: BlendFunction.SRC };
  #mainCamera: Camera | null = null;
  #frame: Frame | null = null;
  #depth: Texture | null = null;

  /** @internal */
  constructor({ name, chunk, reads = "anywhere", space = "linear", hasCover = false }: StageShader) {
    if (!chunk?.parts) refuse({ name }, "chunk", "a glsl`…` template, in a class made by defineStage", chunk);
    const id = nextId++;
    super(name, standAloneShader(chunk, `fx${id}`, reads === "pixel"), {
      // `NORMAL` mixes even at full opacity, which costs time and lets a NaN in the picture through a cover.
      blendFunction: BlendFunction.SRC,
      attributes: reads === "pixel" ? EffectAttribute.NONE : EffectAttribute.CONVOLUTION,
    });
    this.chunk = chunk;
    this.reads = reads;
    this.space = space;
    this.hasCover = hasCover;
    this.id = id;
  }

  /** False while the effect is idle: it then changes no pixel, and its chunk is not run. */
  abstract get active(): boolean;

  /** Whether it is active, and its `blendMode` lets it show. */
  get isDrawn(): boolean {
    return this.active && this.blendMode.opacity.value !== 0 && this.blendMode.blendFunction !== BlendFunction.SKIP;
  }

  /** Whether its `blendMode` mixes its result with the picture before it. @internal */
  get isBlended(): boolean {
    const { opacity, blendFunction } = this.blendMode;
    return opacity.value !== 1 || (blendFunction !== BlendFunction.SRC && blendFunction !== BlendFunction.NORMAL);
  }

  /** Whether `prepare` will read {@link Frame.picture} in the coming frame. It then starts a draw, and is not a cover. */
  get readsFrameNow(): boolean {
    return this.reads === "frame";
  }

  /** Which of `chunkVariants` would do, as of `locate`. @internal */
  chooseVariant?(): string;

  /** Whether its `cover` gives the right picture with its present properties. */
  get isCover(): boolean {
    return this.hasCover;
  }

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

  /** Something that it follows in the world, by which that world can be told from a sky or a weapon. @internal */
  get depthTarget(): Target | null {
    return null;
  }

  /** The pass's camera. */
  override get mainCamera(): Camera {
    return this.#mainCamera as Camera;
  }
  override set mainCamera(value: Camera | null) {
    this.#mainCamera = checkCamera(this, value);
  }

  /** Supplies the chunk's uniforms that are not simply properties of the same name, and returns them. */
  protected bindUniforms<Uniforms extends StageUniforms>(uniforms: Uniforms): Uniforms {
    Object.assign(this.#bound, uniforms);
    return uniforms;
  }

  /** Binds a slot's uniforms, and has it let go of its texture when the named property changes. @internal */
  protected bindSlot<Given extends Slot>(name: string, slot: Given): Given {
    this.bindUniforms(slot.uniforms);
    this.#slots.set(name, slot);
    return slot;
  }

  /** @internal */
  override onPropertyChange(name: string): void {
    this.#slots.get(name)?.release();
  }

  /** Adds the boxes that hold all that it changes, and all that it reads there. Called before `prepare` in each frame. */
  protected locate(region: Region): void {
    region.addAll();
  }

  /** Sets the uniforms, and draws off screen if need be. Called only while the effect is active. */
  protected prepare(_frame: Frame): void {}

  /** Has a paused game draw again, after a change to something other than a declared property. */
  requestRedraw(): void {
    this.hasChanged = true;
  }

  /** Whether its picture has changed since the last call. @internal */
  pollChanges(): boolean {
    const { opacity, blendFunction } = this.blendMode;
    const polled = this.#polledBlend;
    if (opacity.value !== polled.opacity || blendFunction !== polled.blendFunction) this.hasChanged = true;
    polled.opacity = opacity.value;
    polled.blendFunction = blendFunction;
    return pollChanges(this);
  }

  /** Moves the effect on by the composer's delta, which is finite and not negative. */
  advance(_delta: number): void {}

  /** The shaders that `prepare` draws off screen with, for a warm-up to compile in the background. @internal */
  listShaders?(spaces: ColorSpaces): { compile(renderer: WebGLRenderer): unknown }[];

  /** Compiles and allocates whatever `prepare` may come to need. */
  warmUp(frame: Frame): void {
    for (const { value } of Object.values(this.#bound)) {
      if (value?.isTexture && !value.isRenderTargetTexture) frame.renderer.initTexture(value);
    }
  }

  /** Works out `region`, with no GL call. @internal */
  measure(frame: Frame): void {
    this.view.resize(frame.size.x, frame.size.y);
    getClipRange(this.view.camera, this.depthRange);
    this.locate(this.region.reset(frame.pictureSize));
  }

  /** Readies the chunk for a draw, after `measure`. @internal */
  sync(frame: Frame): void {
    const { blendMode } = this;
    // `SRC` ignores the opacity. `NORMAL` is the same but for that.
    if (this.isBlended && blendMode.blendFunction === BlendFunction.SRC) blendMode.blendFunction = BlendFunction.NORMAL;
    this.prepare(frame);
  }

  /** The chunk's uniforms, by their names with a prefix. Throws if any has no value. @internal */
  prefixedUniforms(prefix: string): [string, Uniform][] {
    return this.chunk.uniforms.map((name) => {
      const uniform = this.#bound[name] as Uniform;
      if (!uniform)
        throw new Error(`${this.name}: the uniform "${name}" needs a property of that name, or bindUniforms`);
      return [prefix + name, uniform];
    });
  }

  override getAttributes(): EffectAttribute {
    return super.getAttributes() | (this.usesDepth ? EffectAttribute.DEPTH : 0);
  }

  override setDepthTexture(depthTexture: Texture | null): void {
    this.#depth = depthTexture;
  }

  override setSize(width: number, height: number): void {
    this.view.resize(width, height);
  }

  override initialize(renderer: WebGLRenderer): void {
    const common = Object.entries({ ...this.view.uniforms, isOn: this.#isOn, outputHasCurve: this.#outputHasCurve });
    for (const [name, uniform] of [...common, ...this.prefixedUniforms(`fx${this.id}`)]) {
      this.uniforms.set(name, uniform as Uniform);
    }
    this.#frame = new Frame(checkRenderer(this, renderer));
  }

  override update(renderer: WebGLRenderer, inputBuffer: WebGLRenderTarget, delta?: number): void {
    const frame = this.#frame ?? refuseForeignComposer(this);
    const isFirstFrame = !frame.buffer;
    this.advance(cleanDelta(delta));
    this.onFrame?.();
    frame.setBuffer(inputBuffer);
    frame.setDepth(this.#depth);
    frame.spaces = linearSpaces(renderer);
    if (!frame.isDrawable) return;
    // An EffectPass compiles in its first frame anyway, and has no `warmUp` to call.
    if (isFirstFrame) this.warmUp(frame);
    this.#isOn.value = this.isDrawn;
    if (!this.#isOn.value) return;
    this.#outputHasCurve.value = hasCurve(frame.spaces.display);
    this.measure(frame);
    this.sync(frame);
  }

  /** Frees what the effect made, and never a texture of the user's. The effect can be used again. */
  override dispose(): void {
    for (const slot of this.#slots.values()) slot.release();
  }
}
