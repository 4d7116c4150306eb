import { type Effect, ToneMappingEffect, ToneMappingMode } from "postprocessing";
import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  HalfFloatType,
  LinearToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  SRGBColorSpace,
  type Texture,
  type ToneMapping,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import { cleanDelta, refuse } from "../core/checks.js";
import type { ScreenFxPass } from "./ScreenFxPass.js";

/** The name of the material in three's `OutputPass`, which marks it in every supported version. */
const OUTPUT_SHADER = "OutputShader";

const NO_EFFECTS: Effect[][] = [];

const isOutputProgram = ({ name }: { name: string }): boolean => name === OUTPUT_SHADER;

/** The host's effect that tone maps as `OutputPass` does. */
function toneMappingLike(toneMapping: ToneMapping): Effect[][] {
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

/** A `ScreenFxPass` as three's own composers call a pass. */
class ThreePass implements Pass {
  readonly isPass = true;
  needsSwap = true;
  clear = false;
  renderToScreen = false;
  #toneMapping: ToneMapping | null = null;
  #toneMappingEffects = NO_EFFECTS;
  #lastTime = NaN;

  constructor(
    readonly pass: ScreenFxPass,
    readonly composer?: EffectComposer,
  ) {}

  /** Idle after `OutputPass`, it steps aside, and the composer lets the pass before it draw to the screen. */
  get enabled(): boolean {
    return this.pass.enabled && (this.pass.active || !this.#isListedAfterOutput());
  }
  set enabled(value: boolean) {
    this.pass.enabled = value;
  }

  /** `renderer.setEffects` reads this, and answers with `setDepthTexture`. */
  get needsDepthTexture(): boolean {
    return this.pass.usesDepth;
  }

  setDepthTexture(texture: Texture): void {
    this.pass.setDepthTexture(texture);
  }

  setSize(width: number, height: number): void {
    this.pass.setSize(width, height);
  }

  render(renderer: WebGLRenderer, write: WebGLRenderTarget, read: WebGLRenderTarget, delta?: number): void {
    const { pass } = this;
    const afterOutput = this.composer ? this.#isListedAfterOutput() : this.#seemsAfterOutput(renderer);
    if (afterOutput && renderer.toneMapping !== this.#toneMapping) {
      this.#toneMapping = renderer.toneMapping;
      this.#toneMappingEffects = toneMappingLike(renderer.toneMapping);
    }
    pass.frame.upstream = afterOutput ? this.#toneMappingEffects : NO_EFFECTS;
    pass.route.encoded = afterOutput && renderer.outputColorSpace === SRGBColorSpace;
    pass.renderToScreen = this.renderToScreen;
    pass.render(renderer, read, write, delta ?? this.#ownDelta());
    this.needsSwap = pass.needsSwap;
  }

  dispose(): void {
    this.pass.dispose();
  }

  /** `renderer.setEffects` gives no delta on three 0.187. */
  #ownDelta(): number {
    const last = this.#lastTime;
    this.#lastTime = performance.now() / 1000;
    return cleanDelta(this.#lastTime - last);
  }

  #isListedAfterOutput(): boolean {
    const passes = this.composer?.passes;
    for (let index = 0; passes && index < passes.length && passes[index] !== this; index++) {
      const other = passes[index] as Pass & { material?: { name: string } };
      if (other.enabled && other.material?.name === OUTPUT_SHADER) return true;
    }
    return false;
  }

  /** With no composer to ask: an `OutputPass` is in use, and it drew last or nothing comes after this pass. */
  #seemsAfterOutput(renderer: WebGLRenderer): boolean {
    const output = renderer.info.programs?.find(isOutputProgram);
    if (!output) return false;
    const gl = renderer.getContext();
    return this.renderToScreen || gl.getParameter(gl.CURRENT_PROGRAM) === output.program;
  }
}

/**
 * Fits a pass to three's own `EffectComposer` and to `renderer.setEffects`. For a composer, `pass.addTo` is
 * better: it sees where `OutputPass` is, which this can tell only if the pass is last or right after it.
 */
export function toThreePass(pass: ScreenFxPass, renderer: WebGLRenderer): Pass {
  if (!pass?.route) refuse({ name: "toThreePass" }, "pass", "a ScreenFxPass", pass);
  pass.initialize(renderer, true, HalfFloatType);
  return new ThreePass(pass);
}

/** Adds the pass at `index`, or last. Returns a function that takes it out. */
export function addToThreeComposer(pass: ScreenFxPass, composer: EffectComposer, index?: number): () => void {
  pass.initialize(composer.renderer, true, composer.readBuffer.texture.type);
  const adapter = new ThreePass(pass, composer);
  composer.insertPass(adapter, index ?? composer.passes.length);
  // A new array, since the caller may be looping over the passes to dispose them.
  return () => {
    composer.passes = composer.passes.filter((other) => other !== adapter);
  };
}
