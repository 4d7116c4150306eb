import { useThree } from "@react-three/fiber";
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef } from "react";
import type {
  BarrierEffectOptions,
  BlastEffectOptions,
  CrossFadeOptions,
  FadeOptions,
  GlitchOptions,
  GradeOptions,
  HurtControllerOptions,
  HurtOptions,
  IrisOptions,
  PauseOptions,
  PortalOptions,
  RushOptions,
  ScreenFx as ScreenFxInstance,
  ScreenFxOptions,
  ShakeControllerOptions,
  ShakeOptions,
  StrengthOptions,
  TimeOptions,
  WipeOptions,
} from "../index.js";
import { useScreenFx } from "./context.js";
import { Draw } from "./Draw.js";
import { Holders } from "./items.js";
import { useControllers } from "./useControllers.js";
import { useDisposal } from "./useDisposal.js";
import { type LiveProps, useLiveProps } from "./useLiveProps.js";
import type { DrawProps } from "./usePass.js";
import { useSuspenseWait } from "./useSuspenseWait.js";

/** The props of `<ScreenFx>`. */
export interface ScreenFxProps extends ScreenFxOptions, DrawProps {
  /** Properties of `fx.portal.effect`, such as `source`. */
  portal?: LiveProps<PortalOptions>;
  /** Properties of `fx.barriers`. */
  barriers?: BarrierEffectOptions;
  /** Properties of `fx.blasts`. */
  blasts?: BlastEffectOptions;
  /** Properties of `fx.glitch.effect`. */
  glitch?: GlitchOptions;
  /** Properties of `fx.iris.effect`. */
  iris?: LiveProps<IrisOptions>;
  /** Properties of `fx.letterbox.effect`. */
  letterbox?: WipeOptions;
  /** Properties of `fx.wipe.effect`. */
  wipe?: WipeOptions;
  /** Properties of `fx.fade.effect`. */
  fade?: FadeOptions;
  /** Properties of `fx.crossFade.effect`. */
  crossFade?: CrossFadeOptions;
  /** Properties of `fx.flash.effect`, such as `color`. */
  flash?: FadeOptions;
  /** Properties of `fx.hurt.effect`, and `fx.hurt.level`. */
  hurt?: LiveProps<HurtOptions> & Pick<HurtControllerOptions, "level">;
  /** Properties of `fx.shake.effect`, and `fx.shake.level`. */
  shake?: ShakeOptions & Pick<ShakeControllerOptions, "level">;
  /** Properties of `fx.rush.effect`. */
  rush?: LiveProps<RushOptions>;
  /** Properties of `fx.grade.effect`. */
  grade?: GradeOptions;
  /** Properties of `fx.time`. */
  time?: TimeOptions;
  /** The two sliders of `fx.strength`. */
  strength?: StrengthOptions;
  /** Properties of `fx.pause`. */
  pause?: PauseOptions;
  /** Whether Escape and a gamepad's Start toggle the pause. @defaultValue false */
  connectPause?: boolean;
  /** Whether a press on the canvas opens the portal. @defaultValue false */
  connectPortal?: boolean;
  /** Receives the `ScreenFx` object. */
  ref?: Ref<ScreenFxInstance>;
  /** `<Barrier>`s and `<Blast>`s. */
  children?: ReactNode;
}

function useInput(controller: ScreenFxInstance["pause" | "portal"], connected = false): void {
  const canvas = useThree((state) => state.gl.domElement);
  const eventSource = useThree((state) => state.events.connected ?? canvas);
  useEffect(() => {
    if (!connected) return;
    controller.connect(canvas, eventSource);
    return () => controller.disconnect();
  }, [controller, connected, canvas, eventSource]);
}

/** Keeps one part of `fx` in step with the prop of that name. */
function Part({ part, props }: { part: { name: string }; props: object | undefined }): ReactNode {
  useLiveProps(() => part, props);
  return null;
}

/** The props that are the properties of a controller's effect, and those that are the part's own. */
const EFFECT_PROPS = [
  "portal",
  "rush",
  "glitch",
  "grade",
  "flash",
  "letterbox",
  "iris",
  "wipe",
  "fade",
  "crossFade",
] as const;
const OWN_PROPS = ["barriers", "blasts", "time", "pause", "strength"] as const;
const isPartProp = (name: string): boolean => [...EFFECT_PROPS, ...OWN_PROPS].includes(name as never);

function Wiring({ fx, props }: { fx: ScreenFxInstance; props: ScreenFxProps }): ReactNode {
  const {
    hurt: { level: hurtLevel, ...hurt } = {},
    shake: { level: shakeLevel, ...shake } = {},
    connectPause,
    connectPortal,
    warmUp,
    renderPriority,
    ref,
    ...rest
  } = props;
  const stalled = useRef(false);
  useLiveProps(() => fx, Object.fromEntries(Object.entries(rest).filter(([name]) => !isPartProp(name))));
  useLiveProps(() => fx.hurt.effect, hurt);
  useLiveProps(() => fx.hurt, { level: hurtLevel });
  useLiveProps(() => fx.shake.effect, shake);
  useLiveProps(() => fx.shake, { level: shakeLevel });
  useSuspenseWait(fx);
  useControllers(fx, stalled);
  useInput(fx.pause, connectPause);
  useInput(fx.portal, connectPortal);
  useDisposal(fx);
  useImperativeHandle(ref, () => fx, [fx]);
  return (
    <>
      {EFFECT_PROPS.map((name) => (
        <Part key={name} part={fx[name].effect} props={props[name]} />
      ))}
      {OWN_PROPS.map((name) => (
        <Part key={name} part={fx[name]} props={props[name]} />
      ))}
      <Draw pass={fx.pass} clock={fx} stalled={stalled} warmUp={warmUp} renderPriority={renderPriority} />
    </>
  );
}

/** Draws and updates the `ScreenFx` that `useScreenFx()` returns. It goes in `<Canvas>`, or in its `<EffectComposer>` after tone mapping. */
export function ScreenFx({ children, ...props }: ScreenFxProps): ReactNode {
  const fx = useScreenFx();
  return (
    <Holders value={fx}>
      <Wiring fx={fx} props={props} />
      {children}
    </Holders>
  );
}
