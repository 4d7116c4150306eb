import { ToneMappingEffect, ToneMappingMode } from "postprocessing";
import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  ColorManagement,
  LinearToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  SRGBColorSpace,
  SRGBTransfer,
  type Texture,
  type ToneMapping,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import { type EffectsByPass, Frame, NO_EFFECTS } from "../core/Frame.js";
import type { ColorSpaces } from "../draw/colorSpaces.js";
import type { LinkedPass } from "./Link.js";

/** The shaders that turn a linear picture into display values, by their names in every supported release of three. */
export type Encoder = "OutputShader" | "GammaCorrectionShader";

export const isEncoder = (name?: string): name is Encoder =>
  name === "OutputShader" || name === "GammaCorrectionShader";

/** The postprocessing effect that tone maps as `OutputPass` does. */
function toneMappingLike(toneMapping: ToneMapping): EffectsByPass {
  const mode = new Map<ToneMapping, ToneMappingMode>([
    [LinearToneMapping, ToneMappingMode.LINEAR],
    [ReinhardToneMapping, ToneMappingMode.REINHARD],
    [CineonToneMapping, ToneMappingMode.CINEON],
    [ACESFilmicToneMapping, ToneMappingMode.ACES_FILMIC],
    [AgXToneMapping, ToneMappingMode.AGX],
    [NeutralToneMapping, ToneMappingMode.NEUTRAL],
  ]).get(toneMapping);
  return mode === undefined ? NO_EFFECTS : [[new ToneMappingEffect({ mode })]];
}

/** A `ScreenFxPass` as three's own composers call a pass. A subclass says what has encoded the picture before it. */
export abstract class ThreePass implements Pass {
  readonly isPass = true;
  needsSwap = true;
  clear = false;
  renderToScreen = false;
  readonly #frame: Frame;
  readonly #spaces: ColorSpaces = { input: "", output: "" };
  #toneMapping: ToneMapping | null = null;
  #toneMappingEffects = NO_EFFECTS;
  #lastTime = NaN;

  constructor(
    readonly pass: LinkedPass,
    readonly renderer: WebGLRenderer,
  ) {
    this.#frame = new Frame(renderer);
  }

  get enabled(): boolean {
    return this.pass.enabled;
  }
  set enabled(value: boolean) {
    this.pass.enabled = value;
  }

  /** `renderer.setEffects` reads this, and answers with `setDepthTexture`. */
  get needsDepthTexture(): boolean {
    return this.pass.compositor.usesDepth;
  }

  abstract get endsOnCanvas(): boolean;

  protected abstract findEncoder(): Encoder | null;

  setDepthTexture(texture: Texture): void {
    this.pass.setDepthTexture(texture);
  }

  setSize(width: number, height: number): void {
    this.pass.setSize(width, height);
  }

  render(_renderer: WebGLRenderer, write: WebGLRenderTarget, read: WebGLRenderTarget, delta?: number): void {
    const { pass, renderToScreen } = this;
    const depth = pass.getDepthTexture();
    if (depth && depth === write.depthTexture) {
      throw new Error("ScreenFxPass cannot read the depth of a buffer that it draws into: use a target of your own");
    }
    pass.compositor.advance(delta ?? this.#ownDelta());
    this.needsSwap = (renderToScreen || pass.compositor.active) && this.#frame.begin(read, depth, this.endsOnCanvas);
    if (!this.needsSwap) return;
    const encoder = this.findEncoder();
    this.#frame.upstream = encoder === "OutputShader" ? this.#outputToneMapping() : NO_EFFECTS;
    pass.compositor.draw(this.#frame, write, renderToScreen, this.spacesAfter(encoder, renderToScreen));
  }

  dispose(): void {
    this.pass.dispose();
  }

  /** A picture that arrives encoded leaves the same way. */
  protected spacesAfter(encoder: Encoder | null, toScreen: boolean): ColorSpaces {
    const { outputColorSpace } = this.renderer;
    // OutputPass applies the output space's curve, and leaves the primaries alone.
    const isCurved = encoder !== "OutputShader" || ColorManagement.getTransfer(outputColorSpace) === SRGBTransfer;
    this.#spaces.input = encoder && isCurved ? SRGBColorSpace : ColorManagement.workingColorSpace;
    this.#spaces.output = toScreen && !encoder ? outputColorSpace : this.#spaces.input;
    return this.#spaces;
  }

  #outputToneMapping(): EffectsByPass {
    const { toneMapping } = this.renderer;
    if (toneMapping !== this.#toneMapping) this.#toneMappingEffects = toneMappingLike(toneMapping);
    this.#toneMapping = toneMapping;
    return this.#toneMappingEffects;
  }

  /** `renderer.setEffects` gives no delta on three 0.187. */
  #ownDelta(): number {
    const last = this.#lastTime;
    this.#lastTime = performance.now() / 1000;
    return this.#lastTime - last;
  }
}
