import { type Effect, EffectAttribute, type EffectComposer, type Pass, RenderPass } from "postprocessing";
import type { WebGLRenderTarget } from "three";
import { type ColorSpaces, linearSpaces } from "../core/colorSpaces.js";
import type { EffectsByPass } from "../core/Frame.js";
import type { Priming, Source } from "../draw/Compositor.js";
import { effectsOf } from "./effectsOf.js";
import { LastDraw } from "./LastDraw.js";
import { type GameClock, type Link, type LinkedPass, refuseBeforeScene } from "./Link.js";
import { SceneWatcher } from "./SceneWatcher.js";
import { wrapMethod } from "./wrapMethod.js";

const linked = /* @__PURE__ */ new WeakSet<Pass>();

const isLinked = (pass: Pass): pass is LinkedPass => linked.has(pass);
const isRenderPass = (pass: Pass): pass is RenderPass => pass instanceof RenderPass;
const drawsScene = (pass: Pass): boolean => pass.needsDepthBlit;
const drawsToScreen = (pass: Pass): boolean => pass.renderToScreen;
const readsDepth = (effect: Effect): boolean => (effect.getAttributes() & EffectAttribute.DEPTH) !== 0;

/** Takes a pass out, and the composer's depth texture with it unless another pass reads that. */
function removePass(composer: EffectComposer, pass: Pass): void {
  const { inputBuffer, outputBuffer } = composer;
  const { depthTexture } = inputBuffer;
  // A copy, since the composer may be looping over its passes to dispose them.
  composer.passes = [...composer.passes];
  // A recompile clears an EffectPass's flag.
  for (const other of composer.passes) other.needsDepthTexture ||= effectsOf(other).some(readsDepth);
  composer.removePass(pass);
  // Multisampled buffers keep the format of a depth texture that has been deleted, and then fail to resolve.
  if (depthTexture !== inputBuffer.depthTexture) for (const buffer of [inputBuffer, outputBuffer]) buffer.dispose();
}

/**
 * Ties a pass to postprocessing's composer, by wrapping its `render`. All that it changes is put back before `render`
 * returns, so the pass still works if something else undoes the wrapping.
 */
export class PostprocessingLink implements Link, Source {
  readonly #lastDraw: LastDraw;
  readonly #scene: SceneWatcher<Pass>;
  readonly #upstream: (readonly Effect[])[] = [];
  readonly #unwrap: () => void;

  constructor(
    readonly pass: LinkedPass,
    readonly composer: EffectComposer,
    readonly takesPassOut: boolean,
    readonly clock?: GameClock,
  ) {
    linked.add(pass);
    this.#lastDraw = new LastDraw(composer, pass, isLinked);
    this.#scene = new SceneWatcher(pass, this, drawsScene, true);
    this.#unwrap = wrapMethod(composer, "render", (render) => (delta) => this.#renderComposer(render, delta));
  }

  /** Puts the pass at `index` or last, unless it is in the composer already. It copies what depth it needs by itself. */
  join(index?: number): void {
    const { pass, composer } = this;
    const place = composer.passes.indexOf(pass);
    if (place < 0 ? !this.takesPassOut : !pass.needsDepthTexture) return;
    if (place >= 0) removePass(composer, pass);
    composer.addPass(pass, place < 0 ? index : place);
  }

  get sceneBuffer(): WebGLRenderTarget | null {
    const drawer = this.#findScreenDrawer();
    return drawer && isRenderPass(drawer) ? null : this.composer.inputBuffer;
  }

  get upstream(): EffectsByPass {
    const { passes } = this.composer;
    let count = 0;
    for (let index = 0, end = passes.indexOf(this.pass); index < end; index++) {
      const effects = effectsOf(passes[index]);
      if (passes[index].enabled && effects.length > 0) this.#upstream[count++] = effects;
    }
    if (this.#upstream.length > count) this.#upstream.length = count;
    return this.#upstream;
  }

  get endsOnCanvas(): boolean {
    return this.composer.passes.some(drawsToScreen);
  }

  get timeScale(): number {
    return this.clock?.timeScale ?? 1;
  }

  ownsBuffer(buffer: WebGLRenderTarget): boolean {
    return buffer === this.composer.inputBuffer || buffer === this.composer.outputBuffer;
  }

  /** The pass's own `render`. Returns whether the composer must swap its buffers. */
  render(input: WebGLRenderTarget, output: WebGLRenderTarget, delta?: number): boolean {
    const { compositor, renderToScreen } = this.pass;
    this.#scene.advance(delta);
    if (!this.#findScreenDrawer())
      return compositor.drawBuffer(this, input, output, renderToScreen, this.#bufferSpaces(renderToScreen));
    compositor.drawOverCanvas(this);
    return false;
  }

  spacesFor(priming: Priming): ColorSpaces | null {
    const lastDraw = this.#lastDraw;
    if (priming === "frame readers") return lastDraw.bufferServes ? this.#bufferSpaces(true) : null;
    const { taker } = lastDraw;
    return taker && taker !== this.pass ? this.pass.compositor.canvasSpaces : this.#bufferSpaces(taker !== null);
  }

  prime(): void {
    if (this.composer.passes.includes(this.pass)) this.composer.render(0);
  }

  leave(): void {
    linked.delete(this.pass);
    if (this.takesPassOut) removePass(this.composer, this.pass);
    this.#scene.watch([], 0);
    this.#unwrap();
  }

  #renderComposer(render: (delta?: number) => void, delta?: number): void {
    const { composer, clock } = this;
    const place = composer.passes.indexOf(this.pass);
    this.#scene.watch(composer.passes, place);
    if (place < 0) {
      render(delta);
      return;
    }
    const sceneIndex = composer.passes.findIndex(isRenderPass);
    const clear = sceneIndex > place ? (composer.passes[sceneIndex] as RenderPass).clearPass : null;
    if (clear?.enabled && clear.color) refuseBeforeScene();
    // Drawing into an empty buffer is a GL error.
    if (composer.inputBuffer.width < 1 || composer.inputBuffer.height < 1) return;
    this.#lastDraw.handOver();
    try {
      render(clock && delta ? delta * clock.timeScale : delta);
    } finally {
      this.#lastDraw.restore();
    }
  }

  /** An EffectPass encodes a pixel that is partly clear otherwise than a scene on the canvas, and either look must stay. */
  #bufferSpaces(toScreen: boolean): ColorSpaces {
    return linearSpaces(this.composer.getRenderer(), toScreen, toScreen && this.upstream.length === 0);
  }

  /** The earlier pass that draws to the screen in this frame. */
  #findScreenDrawer(): Pass | undefined {
    const { passes } = this.composer;
    for (let index = passes.indexOf(this.pass) - 1; index >= 0; index--) {
      if (passes[index].enabled && !isLinked(passes[index]) && !passes[index].renderToScreen) return;
      if (passes[index].enabled && passes[index].renderToScreen) return passes[index];
    }
  }
}
