export {
  Controller,
  type ControllerEvents,
  type ControllerOptions,
  type ReducedMotion,
} from "./controllers/Controller.js";
export { CoverTransition, type CoverTransitionOptions } from "./controllers/CoverTransition.js";
export { CrossFadeTransition } from "./controllers/CrossFadeTransition.js";
export { CurvePlayer, type CurvePlayerOptions, type NumberKey, type PlayOptions } from "./controllers/CurvePlayer.js";
export type { Curve, Keyframe } from "./controllers/curve.js";
export { FlashController, type FlashOptions, type FlashPlayOptions } from "./controllers/FlashController.js";
export { type Grade, GradeController, type GradeControllerOptions } from "./controllers/GradeController.js";
export { HurtController, type HurtControllerOptions, type HurtPlayOptions } from "./controllers/HurtController.js";
export {
  type Focus,
  type FollowOptions,
  IrisTransition,
  type IrisTransitionOptions,
  type TransitionOptions,
} from "./controllers/IrisTransition.js";
export type { LookOf } from "./controllers/Overrides.js";
export { PauseController, type PauseEvents, type PauseOptions } from "./controllers/PauseController.js";
export { PortalTracker, type PortalTrackerOptions } from "./controllers/PortalTracker.js";
export {
  type RushAmounts,
  RushController,
  type RushControllerOptions,
  type RushPlayOptions,
} from "./controllers/RushController.js";
export { ShakeController, type ShakeControllerOptions } from "./controllers/ShakeController.js";
export type { Strength, StrengthOptions } from "./controllers/Strength.js";
export { type SlowOptions, TimeController, type TimeOptions } from "./controllers/TimeController.js";
export { type CoverOptions, type Load, Transition } from "./controllers/Transition.js";
export type { Chunk } from "./core/Chunk.js";
export type { Vector2Input } from "./core/checks.js";
export type { CommandOptions } from "./core/commands.js";
export { defineStage, type StageClass, type StageDefinition, timeProperties } from "./core/defineStage.js";
export type { Easing } from "./core/easings.js";
export type { Frame } from "./core/Frame.js";
export { glsl } from "./core/glsl.js";
export {
  type Place,
  type Placed,
  Placement,
  type PlacementOptions,
  placementProperties,
  type Target,
} from "./core/Placement.js";
export type { AccessorsOf, OptionsOf, Properties, WithProperties } from "./core/properties.js";
export * as property from "./core/property.js";
export type { Region } from "./core/Region.js";
export {
  type Reads,
  type Space,
  StageEffect,
  type StageOptions,
  type StageShader,
  type StageUniforms,
} from "./core/StageEffect.js";
export type { Outcome } from "./core/Tween.js";
export type { View } from "./core/View.js";
export type { Barrier, BarrierOptions, Point } from "./effects/barrier/Barrier.js";
export { BarrierEffect, type BarrierEffectOptions } from "./effects/barrier/BarrierEffect.js";
export type { Blast, BlastOptions } from "./effects/blast/Blast.js";
export { BlastEffect, type BlastEffectOptions } from "./effects/blast/BlastEffect.js";
export { GaussianBlurEffect, type GaussianBlurOptions } from "./effects/blur/GaussianBlurEffect.js";
export { CrossFadeEffect, type CrossFadeOptions } from "./effects/crossFade/CrossFadeEffect.js";
export type { CrossFadeStyle, StyleParam, StyleParams } from "./effects/crossFade/style.js";
export { FadeEffect, type FadeOptions } from "./effects/fade/FadeEffect.js";
export { type GlitchOptions, ScreenGlitchEffect } from "./effects/glitch/ScreenGlitchEffect.js";
export { GradeEffect, type GradeOptions } from "./effects/grade/GradeEffect.js";
export { HurtEffect, type HurtOptions } from "./effects/hurt/HurtEffect.js";
export { InvertEffect, type InvertOptions } from "./effects/invert/InvertEffect.js";
export { IrisEffect, type IrisOptions } from "./effects/iris/IrisEffect.js";
export { PortalEffect, type PortalOptions } from "./effects/portal/PortalEffect.js";
export type { PortalSource, SceneSource } from "./effects/portal/source.js";
export { RushEffect, type RushOptions } from "./effects/rush/RushEffect.js";
export { ShakeEffect, type ShakeOptions } from "./effects/shake/ShakeEffect.js";
export { WipeEffect, type WipeOptions, type WipePattern } from "./effects/wipe/WipeEffect.js";
export type { GameClock } from "./hosts/Link.js";
export { type Composer, ScreenFxPass } from "./hosts/ScreenFxPass.js";
export { toThreePass } from "./hosts/toThreePass.js";
export { ScreenFx, type ScreenFxOptions } from "./ScreenFx.js";
