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

/** What older code encodes with. It does not tone map. */
const GAMMA_SHADER = "GammaCorrectionShader";

const isEncoder = (name?: string): name is string => name === OUTPUT_SHADER || name === GAMMA_SHADER;

const NO_EFFECTS: Effect[][] = [];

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
    return this.pass.enabled && (this.pass.active || !this.#listedEncoder());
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
    if (write.depthTexture && write.depthTexture === pass.getDepthTexture()) {
      throw new Error("ScreenFxPass cannot read the depth of a buffer that it draws into: use a target of your own");
    }
    const encoder = this.composer ? this.#listedEncoder() : this.#likelyEncoder(renderer);
    const afterOutput = encoder === OUTPUT_SHADER;
    if (afterOutput && renderer.toneMapping !== this.#toneMapping) {
      this.#toneMapping = renderer.toneMapping;
      this.#toneMappingEffects = toneMappingLike(renderer.toneMapping);
    }
    pass.frame.upstream = afterOutput ? this.#toneMappingEffects : NO_EFFECTS;
    pass.route.encoded = afterOutput ? renderer.outputColorSpace === SRGBColorSpace : encoder !== null;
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

  /** The name of the shader that encodes the picture before this pass, if one does. */
  #listedEncoder(): string | null {
    const passes = this.composer?.passes;
    for (let index = 0; passes && index < passes.length && passes[index] !== this; index++) {
      const other = passes[index] as Pass & { material?: { name: string } };
      const name = other.material?.name;
      if (other.enabled && isEncoder(name)) return name;
    }
    return null;
  }

  /** With no composer to ask: an encoder that is in use, if it has just drawn or nothing comes after this pass. */
  #likelyEncoder(renderer: WebGLRenderer): string | null {
    const gl = renderer.getContext();
    const { programs, render } = renderer.info;
    for (let index = 0; programs && index < programs.length; index++) {
      const { name, program } = programs[index];
      if (!isEncoder(name)) continue;
      // After a scene with nothing to draw, the current program is still the last frame's.
      if (this.renderToScreen || (render.calls > 0 && gl.getParameter(gl.CURRENT_PROGRAM) === program)) return name;
    }
    return null;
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
