import type { WebGLRenderer, WebGLRenderTarget } from "three";
import type { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Priming } from "../draw/Compositor.js";
import { canvasServesAs, type Link, type LinkedPass, refuseBeforeScene } from "./Link.js";
import { SceneWatcher } from "./SceneWatcher.js";
import { type Encoder, isEncoder, ThreePass } from "./ThreePass.js";
import { wrapMethod } from "./wrapMethod.js";

// `instanceof` would put three's addons into every bundle.
const isRenderPass = (pass: Pass): boolean => "scene" in pass && "clearDepth" in pass;
const isMaskPass = (pass: Pass): boolean => "inverse" in pass;

/**
 * Holds a pass's place in three's `EffectComposer`, at `index` or last. Where only passes of ours follow one of the
 * game's, that one still draws to the screen, and ours draw over its finished picture.
 */
export class ThreeLink extends ThreePass implements Link {
  readonly takesPassOut = true;
  readonly #scene = new SceneWatcher(this.pass, this, isRenderPass, false);
  readonly #unwrap: () => void;

  constructor(
    pass: LinkedPass,
    readonly composer: EffectComposer,
    index = composer.passes.length,
  ) {
    super(pass, composer.renderer);
    composer.insertPass(this, index);
    // The composer asks this just before it renders each pass.
    this.#unwrap = wrapMethod(composer, "isLastEnabledPass", (isLast) => (place) => {
      this.#scene.watch(composer.passes, composer.passes.indexOf(this));
      return isLast(place) || composer.passes[place] === this.#findLastOfTheGame();
    });
  }

  get sceneBuffer(): WebGLRenderTarget | null {
    return this.#findEarlier(isRenderPass)?.renderToScreen ? null : this.composer.readBuffer;
  }

  get endsOnCanvas(): boolean {
    return this.composer.renderToScreen;
  }

  ownsBuffer(buffer: WebGLRenderTarget): boolean {
    return buffer === this.composer.writeBuffer;
  }

  render(_renderer: WebGLRenderer, write: WebGLRenderTarget, read: WebGLRenderTarget, delta?: number): void {
    const { passes } = this.composer;
    const sceneIndex = passes.findIndex(isRenderPass);
    if (sceneIndex > passes.indexOf(this) && passes[sceneIndex].clear) refuseBeforeScene();
    this.#scene.advance(delta);
    this.needsSwap = false;
    if (this.#findLastOfTheGame()?.renderToScreen) this.pass.compositor.drawOverCanvas(this);
    else this.drawBuffer(write, read);
  }

  spacesFor(priming: Priming): ColorSpaces | null {
    if (priming !== "all") return null;
    if (this.endsOnCanvas && this.#findLastOfTheGame()) return this.pass.compositor.canvasSpaces;
    return this.bufferSpaces(this.endsOnCanvas && this.composer.isLastEnabledPass(this.composer.passes.indexOf(this)));
  }

  prime(): void {
    this.composer.render(0);
  }

  leave(): void {
    // A new array, since the caller may be looping over the passes to dispose them.
    this.composer.passes = this.composer.passes.filter((other) => other !== this);
    this.#scene.watch([], 0);
    this.#unwrap();
  }

  protected findEncoder(): Encoder | null {
    return (nameOf(this.#findEarlier(encodes)) as Encoder | undefined) ?? null;
  }

  /** The game's last pass, if it comes before this one and can draw to the screen. */
  #findLastOfTheGame(): Pass | undefined {
    const { passes, readBuffer } = this.composer;
    const last = passes.findLast(isOfTheGame);
    if (!last || last !== this.#findEarlier(isOfTheGame)) return;
    if (!isRenderPass(last)) return last.needsSwap || !passes.some(isMaskPass) ? last : undefined;
    return last === passes.find(isOfTheGame) && canvasServesAs(readBuffer, this.pass.compositor) ? last : undefined;
  }

  /** The nearest enabled pass before this one that passes a test. */
  #findEarlier(test: (pass: Pass) => boolean): Pass | undefined {
    const { passes } = this.composer;
    for (let index = passes.indexOf(this) - 1; index >= 0; index--) {
      if (passes[index].enabled && test(passes[index])) return passes[index];
    }
  }
}

const nameOf = (pass?: Pass): string | undefined =>
  (pass as { material?: { name: string } } | undefined)?.material?.name;
const encodes = (pass: Pass): boolean => isEncoder(nameOf(pass));
const isOfTheGame = (pass: Pass): boolean => pass.enabled && !(pass instanceof ThreeLink);
