import { useThree } from "@react-three/fiber";
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef } from "react";
import type {
  BarrierEffectOptions,
  BlastEffectOptions,
  CrossFadeOptions,
  FadeOptions,
  GlitchOptions,
  IrisOptions,
  PauseOptions,
  PortalOptions,
  ScreenFx as ScreenFxInstance,
  ScreenFxOptions,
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

function Wiring({ fx, props }: { fx: ScreenFxInstance; props: ScreenFxProps }): ReactNode {
  const { portal, barriers, glitch, iris, pause, connectPause, connectPortal, warmUp, renderPriority, ref, ...more } =
    props;
  const { blasts, letterbox, wipe, fade, crossFade, ...rest } = more;
  const stalled = useRef(false);
  useLiveProps(() => fx, rest);
  useLiveProps(() => fx.portal.effect, portal);
  useLiveProps(() => fx.barriers, barriers);
  useLiveProps(() => fx.blasts, blasts);
  useLiveProps(() => fx.glitch.effect, glitch);
  useLiveProps(() => fx.iris.effect, iris);
  useLiveProps(() => fx.letterbox.effect, letterbox);
  useLiveProps(() => fx.wipe.effect, wipe);
  useLiveProps(() => fx.fade.effect, fade);
  useLiveProps(() => fx.crossFade.effect, crossFade);
  useLiveProps(() => fx.pause, pause);
  useSuspenseWait(fx);
  useControllers(fx, stalled);
  useInput(fx.pause, connectPause);
  useInput(fx.portal, connectPortal);
  useDisposal(fx);
  useImperativeHandle(ref, () => fx, [fx]);
  return <Draw pass={fx.pass} clock={fx} stalled={stalled} warmUp={warmUp} renderPriority={renderPriority} />;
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
