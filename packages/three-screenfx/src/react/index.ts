export { ScreenFxProvider, type ScreenFxProviderProps, usePaused, useScreenFx } from "./context.js";
export {
  CrossFade,
  createStageComponent,
  Fade,
  GaussianBlur,
  Grade,
  Hurt,
  Invert,
  Iris,
  Portal,
  Rush,
  ScreenGlitch,
  Shake,
  type StageProps,
  Wipe,
} from "./effects.js";
export {
  Barrier,
  type BarrierProps,
  Barriers,
  type BarriersProps,
  Blast,
  type BlastProps,
  Blasts,
  type BlastsProps,
} from "./items.js";
export { ScreenFx, type ScreenFxProps } from "./ScreenFx.js";
export type { LiveProps } from "./useLiveProps.js";
export type { DrawProps } from "./usePass.js";
