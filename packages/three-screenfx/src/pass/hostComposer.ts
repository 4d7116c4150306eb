import { type Effect, EffectAttribute, type EffectComposer, EffectPass, type Pass } from "postprocessing";
import type { ScreenFxPass } from "./ScreenFxPass.js";

const NONE: readonly Effect[] = [];

/** The host offers no public way to list a pass's effects. Without the field, they count as unknown. */
const effectsOf = (pass: Pass): readonly Effect[] =>
  (pass instanceof EffectPass && (pass as unknown as { effects?: Effect[] }).effects) || NONE;

const readsDepth = (effect: Effect): boolean => (effect.getAttributes() & EffectAttribute.DEPTH) !== 0;

/** The public setter marks the material for rebuilding, too slow to do twice a frame. This is its field. */
function setRenderToScreen(pass: Pass, value: boolean): void {
  (pass as unknown as { rtt: boolean }).rtt = !value;
}

/** The pass that can draw to the screen with the picture that an idle copy would give, if there is one. */
function findStandIn(passes: Pass[], index: number): Pass | null {
  let before = index - 1;
  while (before >= 0 && !passes[before].enabled) before--;
  const pass = passes[before];
  // A RenderPass cannot: on screen, it gains the renderer's tone mapping and loses the buffer's multisampling.
  return pass instanceof EffectPass && pass.encodeOutput && !pass.renderToScreen ? pass : null;
}

/**
 * Wraps a composer's `render`, which has no hook, to spare it work that `pass` does not need in that frame.
 * Whatever is changed is put back before `render` returns. Returns a function that ends the link.
 */
export function linkHostComposer(pass: ScreenFxPass, composer: EffectComposer): () => void {
  const { render } = composer;
  const upstream: (readonly Effect[])[] = [];
  const spared: Pass[] = [];
  let linked = true;

  function noteUpstream(index: number): void {
    let count = 0;
    for (let before = 0; before < index; before++) {
      const other = composer.passes[before];
      if (other.enabled && effectsOf(other) !== NONE) upstream[count++] = effectsOf(other);
    }
    if (upstream.length > count) upstream.length = count;
    pass.frame.upstream = upstream;
  }

  /** Turns the depth copy off if nothing will read it. Returns how many passes that changed. */
  function spareDepthCopy(): number {
    const { passes } = composer;
    if (pass.needsDepthNow && composer.inputBuffer.depthBuffer) return 0;
    for (let index = 0; index < passes.length; index++) {
      const other = passes[index];
      // A recompile clears an EffectPass's flag, so its effects are asked too.
      if (other !== pass && (other.needsDepthTexture || effectsOf(other).some(readsDepth))) return 0;
    }
    let count = 0;
    for (let index = 0; index < passes.length; index++) {
      if (!passes[index].needsDepthBlit) continue;
      passes[index].needsDepthBlit = false;
      spared[count++] = passes[index];
    }
    return count;
  }

  function linkedRender(delta?: number): void {
    const index = linked ? composer.passes.indexOf(pass) : -1;
    if (index < 0) {
      render.call(composer, delta);
      return;
    }
    // Drawing into an empty buffer is a GL error.
    if (composer.inputBuffer.width < 1 || composer.inputBuffer.height < 1) return;
    if (pass.usesDepth && !pass.needsDepthTexture) {
      // The composer makes its depth texture only as a pass is added.
      composer.removePass(pass);
      composer.addPass(pass, index);
    }
    noteUpstream(index);
    const sparedCount = pass.needsDepthTexture ? spareDepthCopy() : 0;
    // A multisampled buffer copies its depth once more, as it resolves.
    const { inputBuffer } = composer;
    const { resolveDepthBuffer } = inputBuffer;
    if (sparedCount > 0) inputBuffer.resolveDepthBuffer = false;
    const standIn = pass.renderToScreen && !(pass.enabled && pass.active) ? findStandIn(composer.passes, index) : null;
    if (standIn) setRenderToScreen(standIn, true);
    pass.screenIsLent = standIn?.renderToScreen === true;
    try {
      render.call(composer, delta);
    } finally {
      if (standIn) setRenderToScreen(standIn, false);
      pass.screenIsLent = false;
      inputBuffer.resolveDepthBuffer = resolveDepthBuffer;
      for (let count = 0; count < sparedCount; count++) spared[count].needsDepthBlit = true;
    }
  }

  composer.render = linkedRender;
  return () => {
    linked = false;
    if (composer.render === linkedRender) composer.render = render;
  };
}
