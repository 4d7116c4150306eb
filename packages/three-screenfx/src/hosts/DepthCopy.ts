import { type Effect, EffectAttribute, type EffectComposer, type Pass } from "postprocessing";
import { effectsOf } from "./effectsOf.js";
import type { LinkedPass } from "./Link.js";

const readsDepth = (effect: Effect): boolean => (effect.getAttributes() & EffectAttribute.DEPTH) !== 0;

/** A recompile clears an EffectPass's flag, so its effects are asked too. */
export const needsDepth = (pass: Pass): boolean => pass.needsDepthTexture || effectsOf(pass).some(readsDepth);

/** Once any pass asks for depth, a postprocessing composer copies it in every frame. This skips the needless copies. */
export class DepthCopy {
  readonly #composer: EffectComposer;
  readonly #isReadNow: (pass: Pass) => boolean;
  /** The first `#skippedCount` of these have had their copy turned off. Emptying the array would make garbage. */
  readonly #skipped: Pass[] = [];
  #skippedCount = 0;
  #resolvedDepth = true;
  #hadTexture = false;

  constructor(composer: EffectComposer, isLinked: (pass: Pass) => pass is LinkedPass) {
    this.#composer = composer;
    this.#isReadNow = (pass) =>
      isLinked(pass)
        ? pass.enabled && pass.compositor.needsDepthNow && composer.inputBuffer.depthBuffer
        : needsDepth(pass);
  }

  /** Multisampled buffers keep the format of a depth texture that has been deleted, and then fail to resolve. */
  repairBuffers(): void {
    const { inputBuffer, outputBuffer } = this.#composer;
    if (this.#hadTexture && !inputBuffer.depthTexture)
      for (const buffer of [inputBuffer, outputBuffer]) buffer.dispose();
    this.#hadTexture = Boolean(inputBuffer.depthTexture);
  }

  /** Turns the copy off until `restore`, unless some pass will read it. */
  skipIfUnread(): void {
    const { passes, inputBuffer } = this.#composer;
    this.#resolvedDepth = inputBuffer.resolveDepthBuffer;
    if (passes.some(this.#isReadNow)) return;
    for (let index = 0; index < passes.length; index++) {
      if (!passes[index].needsDepthBlit) continue;
      passes[index].needsDepthBlit = false;
      this.#skipped[this.#skippedCount++] = passes[index];
      // A multisampled buffer copies its depth once more, as it resolves.
      inputBuffer.resolveDepthBuffer = false;
    }
  }

  restore(): void {
    this.#composer.inputBuffer.resolveDepthBuffer = this.#resolvedDepth;
    while (this.#skippedCount > 0) this.#skipped[--this.#skippedCount].needsDepthBlit = true;
  }
}
