import { type Effect, type EffectComposer, type Pass, RenderPass } from "postprocessing";
import type { EffectsByPass } from "../core/Frame.js";
import { DepthCopy, needsDepth } from "./DepthCopy.js";
import { effectsOf } from "./effectsOf.js";
import { LastDraw } from "./LastDraw.js";
import { type Link, type LinkedPass, refuseBeforeScene } from "./Link.js";

/** Something that slows or stops a game, as `ScreenFx` does. */
export interface GameClock {
  readonly timeScale: number;
}

const isRenderPass = (pass: Pass): pass is RenderPass => pass instanceof RenderPass;
const drawsToScreen = (pass: Pass): boolean => pass.renderToScreen;

const hooks = /* @__PURE__ */ new WeakMap<EffectComposer, RenderHook>();

/**
 * Wraps a composer's `render`, which has no hook, to spare it work that linked passes do not need in that frame. All
 * that it changes is put back before `render` returns, so the passes still work if something else undoes the wrapping.
 */
class RenderHook {
  readonly passes = new Set<Pass>();
  clock: GameClock | null = null;
  readonly #composer: EffectComposer;
  readonly #original: EffectComposer["render"];
  readonly #isLinked = (pass: Pass): pass is LinkedPass => this.passes.has(pass);
  readonly #depthCopy: DepthCopy;
  readonly #lastDraw: LastDraw;

  constructor(composer: EffectComposer) {
    this.#composer = composer;
    this.#depthCopy = new DepthCopy(composer, this.#isLinked);
    this.#lastDraw = new LastDraw(composer, this.#isLinked);
    this.#original = composer.render;
    composer.render = this.#render;
    hooks.set(composer, this);
  }

  /** Gives the composer its own `render` back, once none of our passes is left and no other wrapper is around ours. */
  unwrapIfDone(): void {
    const composer = this.#composer;
    this.#depthCopy.repairBuffers();
    if (this.passes.size > 0 || composer.passes.some((pass) => "compositor" in pass)) return;
    this.#lastDraw.dispose();
    if (composer.render !== this.#render) return;
    composer.render = this.#original;
    hooks.delete(composer);
  }

  readonly #render = (delta?: number): void => {
    const composer = this.#composer;
    if (!composer.passes.some(this.#isLinked)) {
      this.unwrapIfDone();
      this.#original.call(composer, delta);
      return;
    }
    this.#depthCopy.repairBuffers();
    composer.passes.forEach(this.#checkPlace);
    // Drawing into an empty buffer is a GL error.
    if (composer.inputBuffer.width < 1 || composer.inputBuffer.height < 1) return;
    this.#depthCopy.skipIfUnread();
    this.#lastDraw.handOver();
    try {
      this.#original.call(composer, this.clock && delta ? delta * this.clock.timeScale : delta);
    } finally {
      this.#lastDraw.restore();
      this.#depthCopy.restore();
    }
  };

  readonly #checkPlace = (pass: Pass, index: number, passes: Pass[]): void => {
    if (!this.#isLinked(pass)) return;
    const sceneIndex = passes.findIndex(isRenderPass);
    const clear = sceneIndex > index ? (passes[sceneIndex] as RenderPass).clearPass : null;
    if (clear?.enabled && clear.color) refuseBeforeScene();
    if (pass.compositor.usesDepth && !pass.needsDepthTexture) {
      // The composer makes its depth texture only as a pass is added.
      this.#composer.removePass(pass);
      this.#composer.addPass(pass, index);
      this.#depthCopy.repairBuffers();
    }
  };
}

/** Ties a pass to postprocessing's composer. */
export class PostprocessingLink implements Link {
  readonly #hook: RenderHook;
  readonly #upstream: (readonly Effect[])[] = [];

  constructor(
    readonly pass: LinkedPass,
    readonly composer: EffectComposer,
    readonly takesPassOut: boolean,
    readonly clock?: GameClock,
  ) {
    this.#hook = hooks.get(composer) ?? new RenderHook(composer);
    this.#hook.passes.add(pass);
    this.#hook.clock = clock ?? this.#hook.clock;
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
    return this.#hook.clock?.timeScale ?? 1;
  }

  drawFrame(): void {
    if (this.composer.passes.includes(this.pass)) this.composer.render(0);
  }

  leave(): void {
    const { pass, composer } = this;
    if (this.takesPassOut) {
      // A copy, since the composer may be looping over its passes to dispose them.
      composer.passes = [...composer.passes];
      // The composer deletes its depth texture unless one of these flags is set.
      for (const other of composer.passes) other.needsDepthTexture = needsDepth(other);
      composer.removePass(pass);
    }
    if (this.clock === this.#hook.clock) this.#hook.clock = null;
    this.#hook.passes.delete(pass);
    this.#hook.unwrapIfDone();
  }
}
