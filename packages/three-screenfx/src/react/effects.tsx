import { type ReactNode, type Ref, useImperativeHandle, useState } from "react";
import {
  CrossFadeEffect,
  type CrossFadeOptions,
  FadeEffect,
  type FadeOptions,
  GaussianBlurEffect,
  type GaussianBlurOptions,
  type GlitchOptions,
  GradeEffect,
  type GradeOptions,
  HurtEffect,
  type HurtOptions,
  InvertEffect,
  type InvertOptions,
  IrisEffect,
  type IrisOptions,
  PortalEffect,
  type PortalOptions,
  RushEffect,
  type RushOptions,
  ScreenGlitchEffect,
  ShakeEffect,
  type ShakeOptions,
  type StageEffect,
  WipeEffect,
  type WipeOptions,
} from "../index.js";
import { Draw } from "./Draw.js";
import { Slot } from "./Slot.js";
import { useDisposal } from "./useDisposal.js";
import { type LiveProps, useLiveProps } from "./useLiveProps.js";
import type { DrawProps } from "./usePass.js";

/** An effect's options, and what every effect's component takes. */
export type StageProps<Effect, Options> = LiveProps<Options> &
  DrawProps & {
    /** Receives the effect. */
    ref?: Ref<Effect>;
  };

/** Has an effect drawn, keeps it in step with `props`, and disposes it at the end. */
export function Stage<Effect extends StageEffect>({
  effect,
  props,
}: {
  effect: Effect;
  props: StageProps<Effect, object>;
}): ReactNode {
  const { ref, warmUp, renderPriority, ...options } = props;
  const [slot] = useState(() => new Slot(effect));
  useLiveProps(() => effect, options);
  useDisposal(slot);
  useImperativeHandle(ref, () => effect, [effect]);
  return <Draw pass={slot} arrange={slot.arrange} warmUp={warmUp} renderPriority={renderPriority} />;
}

/** Makes a component of any `StageEffect` whose options are also its properties. */
export function createStageComponent<Effect extends StageEffect, Options extends object>(
  EffectClass: new (options?: Options) => Effect,
): (props: StageProps<Effect, Options>) => ReactNode {
  return function StageComponent(props) {
    const [effect] = useState(() => new EffectClass());
    return <Stage effect={effect} props={props} />;
  };
}

// Naming each type of options lets an editor show their comments on the props.
/** Draws a `CrossFadeEffect`, whose options are its props. */
export const CrossFade = /* @__PURE__ */ createStageComponent<CrossFadeEffect, CrossFadeOptions>(CrossFadeEffect);
/** Draws a `FadeEffect`, whose options are its props. */
export const Fade = /* @__PURE__ */ createStageComponent<FadeEffect, FadeOptions>(FadeEffect);
/** Draws a `GaussianBlurEffect`, whose options are its props. */
export const GaussianBlur = /* @__PURE__ */ createStageComponent<GaussianBlurEffect, GaussianBlurOptions>(
  GaussianBlurEffect,
);
/** Draws a `GradeEffect`, whose options are its props. */
export const Grade = /* @__PURE__ */ createStageComponent<GradeEffect, GradeOptions>(GradeEffect);
/** Draws a `HurtEffect`, whose options are its props. */
export const Hurt = /* @__PURE__ */ createStageComponent<HurtEffect, HurtOptions>(HurtEffect);
/** Draws an `InvertEffect`, whose options are its props. */
export const Invert = /* @__PURE__ */ createStageComponent<InvertEffect, InvertOptions>(InvertEffect);
/** Draws an `IrisEffect`, whose options are its props. */
export const Iris = /* @__PURE__ */ createStageComponent<IrisEffect, IrisOptions>(IrisEffect);
/** Draws a `PortalEffect`, whose options are its props. */
export const Portal = /* @__PURE__ */ createStageComponent<PortalEffect, PortalOptions>(PortalEffect);
/** Draws a `RushEffect`, whose options are its props. */
export const Rush = /* @__PURE__ */ createStageComponent<RushEffect, RushOptions>(RushEffect);
/** Draws a `ScreenGlitchEffect`, whose options are its props. */
export const ScreenGlitch = /* @__PURE__ */ createStageComponent<ScreenGlitchEffect, GlitchOptions>(ScreenGlitchEffect);
/** Draws a `ShakeEffect`, whose options are its props. */
export const Shake = /* @__PURE__ */ createStageComponent<ShakeEffect, ShakeOptions>(ShakeEffect);
/** Draws a `WipeEffect`, whose options are its props. */
export const Wipe = /* @__PURE__ */ createStageComponent<WipeEffect, WipeOptions>(WipeEffect);
