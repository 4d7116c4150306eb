import { CopyPass, type EffectComposer, EffectPass, type Pass } from "postprocessing";
import type { LinkedPass } from "./Link.js";

/** The public setter marks the pass's material for rebuilding, which is too slow to do twice a frame. */
function setRenderToScreen(pass: Pass, value: boolean): void {
  (pass as unknown as { rtt: boolean }).rtt = !value;
}

/** Only an EffectPass will do. On screen, a RenderPass gains the renderer's tone mapping and loses multisampling. */
const canDrawToScreen = (pass?: Pass): boolean =>
  pass instanceof EffectPass && pass.encodeOutput && !pass.renderToScreen;

/** A postprocessing composer gives the screen to its last pass, idle or not. This passes it on to one that draws. */
export class LastDraw {
  readonly #composer: EffectComposer;
  readonly #isIdle: (pass: Pass) => boolean;
  readonly #isIdleOnScreen: (pass: Pass) => boolean;
  #copy: CopyPass | null = null;
  /** Our idle pass, and the pass that draws to the screen for it. */
  #idle: Pass | null = null;
  #substitute: Pass | null = null;

  constructor(composer: EffectComposer, isLinked: (pass: Pass) => pass is LinkedPass) {
    this.#composer = composer;
    this.#isIdle = (pass) => !pass.enabled || (isLinked(pass) && !pass.compositor.active);
    this.#isIdleOnScreen = (pass) => isLinked(pass) && pass.renderToScreen && this.#isIdle(pass);
  }

  /** Until `restore`, lets the EffectPass before an idle pass draw to the screen, or a copy stand for a disabled one. */
  handOver(): void {
    const { passes, inputBuffer } = this.#composer;
    const last = passes.findIndex(this.#isIdleOnScreen);
    if (last < 0) return;
    let before = last;
    while (before >= 0 && this.#isIdle(passes[before])) before--;
    if (before >= 0 && canDrawToScreen(passes[before])) {
      this.#substitute = passes[before];
    } else if (!passes[last].enabled) {
      this.#copy ??= new CopyPass();
      this.#copy.initialize(this.#composer.getRenderer(), true, inputBuffer.texture.type);
      this.#substitute = this.#copy;
    } else {
      return;
    }
    this.#idle = passes[last];
    if (this.#substitute === this.#copy) passes[last] = this.#substitute;
    this.#idle.renderToScreen = false;
    setRenderToScreen(this.#substitute, true);
  }

  restore(): void {
    if (!this.#idle || !this.#substitute) return;
    const { passes } = this.#composer;
    if (this.#substitute === this.#copy) passes[passes.indexOf(this.#copy)] = this.#idle;
    this.#idle.renderToScreen = true;
    setRenderToScreen(this.#substitute, false);
    this.#idle = this.#substitute = null;
  }

  dispose(): void {
    this.#copy?.dispose();
  }
}
