import type { EffectComposer } from "postprocessing";

export interface ComposerClock {
  /** While this is paused, the composer's delta is 0. */
  pause: { readonly paused: boolean } | null;
}

const clocks = /* @__PURE__ */ new WeakMap<EffectComposer, ComposerClock>();

/** `<EffectComposer>` always renders with real time. This puts it on game time, for the rest of its life. */
export function clockOf(composer: EffectComposer): ComposerClock {
  const known = clocks.get(composer);
  if (known) return known;
  const clock: ComposerClock = { pause: null };
  const { render } = composer;
  composer.render = (delta) => render.call(composer, clock.pause?.paused ? 0 : delta);
  clocks.set(composer, clock);
  return clock;
}
