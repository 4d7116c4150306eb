import { type Effect, type EffectComposer, EffectPass, type Pass, RenderPass } from "postprocessing";
import { UnsignedByteType } from "three";
import { effectsOf } from "./effectsOf.js";
import { canvasServesAs, type LinkedPass } from "./Link.js";

const toneMaps = ({ name }: Effect): boolean => name === "ToneMappingEffect";

/** The public setter marks a pass's material for rebuilding, which is too slow to do twice a frame. */
function setRenderToScreen(pass: Pass, value: boolean): void {
  if (pass.fullscreenMaterial) (pass as unknown as { rtt: boolean }).rtt = !value;
  else pass.renderToScreen = value;
}

/**
 * A postprocessing composer gives the screen to its last pass. Where that is ours, this passes the screen back to the pass
 * that had it without us, so the game looks as it did, and our effects are drawn over its finished picture.
 */
export class LastDraw {
  /** The pass that has been given the screen. */
  #substitute: Pass | null = null;
  /** A disabled pass of ours that has been turned on, to copy the picture to the screen. */
  #copier: LinkedPass | null = null;
  #wasBypassed = false;

  constructor(
    readonly composer: EffectComposer,
    readonly pass: LinkedPass,
    readonly isLinked: (pass: Pass) => pass is LinkedPass,
  ) {}

  /** The pass to give the screen to, if this one ends on it. Failing one of the game's, the first of ours takes it. */
  get taker(): Pass | null {
    return this.#findPassOfTheGame() ?? this.composer.passes[this.#firstOfOurs()] ?? null;
  }

  #findPassOfTheGame(): Pass | null {
    const { passes, inputBuffer } = this.composer;
    const first = this.#firstOfOurs();
    if (first < 0) return null;
    let count = 0;
    let before: Pass | null = null;
    for (let index = 0; index < first; index++) {
      if (!passes[index].enabled) continue;
      before = passes[index];
      count++;
    }
    if (before instanceof RenderPass)
      return count === 1 && canvasServesAs(inputBuffer, this.pass.compositor) ? before : null;
    return before?.needsSwap ? before : null;
  }

  /** Whether the picture can as well come through a buffer, which saves a blur from copying and decoding the canvas. */
  get bufferServes(): boolean {
    const { taker, composer } = this;
    if (!(taker instanceof EffectPass) || taker.dithering || !taker.encodeOutput) return false;
    // Brighter than white, a buffer's picture would blur otherwise than the canvas's.
    const isInRange = composer.inputBuffer.texture.type === UnsignedByteType || effectsOf(taker).some(toneMaps);
    const isOnlyOne = this.pass.renderToScreen && composer.passes[this.#firstOfOurs()] === this.pass;
    return isInRange && isOnlyOne && composer.multisampling === 0 && composer.getRenderer().getClearAlpha() === 1;
  }

  /** Lasts until `restore`. */
  handOver(): void {
    const { pass } = this;
    if (!pass.renderToScreen || (pass.enabled && pass.compositor.readsOnlyFrames && this.bufferServes)) return;
    const { taker } = this;
    if (!taker) return;
    if (!taker.renderToScreen) {
      this.#substitute = taker;
      setRenderToScreen(taker, true);
    }
    if (taker.enabled || !this.isLinked(taker)) return;
    this.#copier = taker;
    this.#wasBypassed = taker.compositor.isBypassed;
    taker.enabled = taker.compositor.isBypassed = true;
  }

  restore(): void {
    if (this.#substitute) setRenderToScreen(this.#substitute, false);
    if (this.#copier) {
      this.#copier.enabled = false;
      this.#copier.compositor.isBypassed = this.#wasBypassed;
    }
    this.#substitute = this.#copier = null;
  }

  /** Where the run of our passes starts that this one is in, if that run ends on the screen. An enabled one is preferred. */
  #firstOfOurs(): number {
    const { passes } = this.composer;
    let index = passes.indexOf(this.pass);
    while (index >= 0 && !passes[index].renderToScreen && this.#isOursOrOff(passes[index + 1])) index++;
    if (index < 0 || !passes[index].renderToScreen || !this.isLinked(passes[index])) return -1;
    let first = index;
    for (; this.#isOursOrOff(passes[index]); index--) if (passes[index].enabled) first = index;
    return first;
  }

  #isOursOrOff(pass: Pass | undefined): boolean {
    return pass !== undefined && (!pass.enabled || this.isLinked(pass));
  }
}
