import { type Effect, EffectAttribute, type EffectComposer, EffectPass, type Pass } from "postprocessing";
import type { ScreenFxPass } from "./ScreenFxPass.js";

const NONE: readonly Effect[] = [];

/** The host offers no public way to list a pass's effects. Without the field, they count as unknown. */
const effectsOf = (pass: Pass): readonly Effect[] =>
  (pass instanceof EffectPass && (pass as unknown as { effects?: Effect[] }).effects) || NONE;

const readsDepth = (effect: Effect): boolean => (effect.getAttributes() & EffectAttribute.DEPTH) !== 0;

/** A recompile clears an EffectPass's flag, so its effects are asked too. */
const needsDepth = (pass: Pass): boolean => pass.needsDepthTexture || effectsOf(pass).some(readsDepth);

/** The public setter marks the material for rebuilding, too slow to do twice a frame. This is its field. */
function setRenderToScreen(pass: Pass, value: boolean): void {
  (pass as unknown as { rtt: boolean }).rtt = !value;
}

/** A RenderPass cannot: on screen, it gains the renderer's tone mapping and loses the buffer's multisampling. */
const canStandIn = (pass?: Pass): boolean => pass instanceof EffectPass && pass.encodeOutput && !pass.renderToScreen;

/** The passes that are linked to each composer. */
const links = /* @__PURE__ */ new WeakMap<EffectComposer, Set<Pass>>();

/**
 * Wraps a composer's `render`, which has no hook, to spare it work that linked passes do not need in that frame.
 * Whatever is changed is put back before `render` returns. Returns the set of those passes.
 */
function wrapRender(composer: EffectComposer): Set<Pass> {
  const { render } = composer;
  const linked = new Set<Pass>();
  const spared: Pass[] = [];
  let hadDepth = false;

  const isLinked = (pass: Pass): pass is ScreenFxPass => linked.has(pass);
  const rests = (pass: Pass): boolean => !pass.enabled || (isLinked(pass) && !pass.active);
  const readsDepthNow = (pass: Pass): boolean =>
    isLinked(pass) ? pass.enabled && pass.needsDepthNow && composer.inputBuffer.depthBuffer : needsDepth(pass);

  function prepare(pass: Pass, index: number, passes: Pass[]): void {
    if (!isLinked(pass)) return;
    if (pass.usesDepth && !pass.needsDepthTexture) {
      // The composer makes its depth texture only as a pass is added.
      composer.removePass(pass);
      composer.addPass(pass, index);
    }
    const upstream = pass.frame.upstream as (readonly Effect[])[];
    let count = 0;
    for (let before = 0; before < index; before++) {
      const effects = effectsOf(passes[before]);
      if (passes[before].enabled && effects !== NONE) upstream[count++] = effects;
    }
    if (upstream.length > count) upstream.length = count;
  }

  /** Turns the depth copy off if nothing will read it. Returns how many passes that changed. */
  function spareDepthCopy(passes: Pass[]): number {
    if (passes.some(readsDepthNow)) return 0;
    let count = 0;
    for (let index = 0; index < passes.length; index++) {
      if (!passes[index].needsDepthBlit) continue;
      passes[index].needsDepthBlit = false;
      spared[count++] = passes[index];
    }
    return count;
  }

  const restsOnScreen = (pass: Pass): boolean => isLinked(pass) && pass.renderToScreen && rests(pass);

  composer.render = (delta) => {
    const { passes, inputBuffer, outputBuffer } = composer;
    if (hadDepth && !inputBuffer.depthTexture) {
      // Multisampled buffers keep the format of a depth texture that has been deleted, and then fail to resolve.
      inputBuffer.dispose();
      outputBuffer.dispose();
    }
    passes.forEach(prepare);
    hadDepth = Boolean(inputBuffer.depthTexture);
    if (!passes.some(isLinked)) return render.call(composer, delta);
    // Drawing into an empty buffer is a GL error.
    if (inputBuffer.width < 1 || inputBuffer.height < 1) return;

    const sparedCount = spareDepthCopy(passes);
    // A multisampled buffer copies its depth once more, as it resolves.
    const { resolveDepthBuffer } = inputBuffer;
    if (sparedCount > 0) inputBuffer.resolveDepthBuffer = false;
    const last = passes.findIndex(restsOnScreen);
    let before = last;
    while (before >= 0 && rests(passes[before])) before--;
    const standIn = before >= 0 && canStandIn(passes[before]) ? passes[before] : null;
    if (standIn) setRenderToScreen(standIn, true);
    const isLent = standIn?.renderToScreen === true;
    // The screen is given by position, so a disabled last pass would leave it blank.
    const copier = last >= 0 && !isLent && !passes[last].enabled ? passes[last] : null;
    if (copier) copier.enabled = true;
    for (let index = 0; index < passes.length; index++) {
      const pass = passes[index];
      if (isLinked(pass))
        pass.only = pass === copier ? "copy" : isLent && index > before && index <= last ? "nothing" : null;
    }
    try {
      render.call(composer, delta);
    } finally {
      if (standIn) setRenderToScreen(standIn, false);
      if (copier) copier.enabled = false;
      inputBuffer.resolveDepthBuffer = resolveDepthBuffer;
      for (let count = 0; count < sparedCount; count++) spared[count].needsDepthBlit = true;
    }
  };
  links.set(composer, linked);
  return linked;
}

/** Links a pass to a composer. Returns a function that ends the link. */
export function linkHostComposer(pass: ScreenFxPass, composer: EffectComposer): () => void {
  const linked = (links.get(composer) ?? wrapRender(composer)).add(pass);
  return () => linked.delete(pass);
}

/** Adds the pass at `index`, or last, and links it. Returns a function that takes it out. */
export function addToHostComposer(pass: ScreenFxPass, composer: EffectComposer, index?: number): () => void {
  if (!composer.passes.includes(pass)) composer.addPass(pass, index);
  const unlink = linkHostComposer(pass, composer);
  return () => {
    unlink();
    // A copy, since the composer may be looping over its passes to dispose them.
    composer.passes = [...composer.passes];
    // The composer deletes its depth texture unless one of these flags is set.
    for (const other of composer.passes) other.needsDepthTexture = needsDepth(other);
    composer.removePass(pass);
  };
}
