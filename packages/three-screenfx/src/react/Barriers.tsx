import { useThree } from "@react-three/fiber";
import { createContext, type ReactNode, type Ref, useImperativeHandle, useLayoutEffect, useRef, useState } from "react";
import {
  BarrierEffect,
  type BarrierEffectOptions,
  type Barrier as BarrierHandle,
  type BarrierOptions,
} from "../index.js";
import { Composer, FindComposer } from "./composer.js";
import { useScreenFx } from "./context.js";
import { Stage, type StageProps } from "./effects.js";
import { use } from "./use.js";
import { type LiveProps, useLiveProps } from "./useLiveProps.js";

/** The effect that a `<Barrier>` joins. */
export const BarrierHolder = /* @__PURE__ */ createContext<BarrierEffect | null>(null);

let overflow: BarrierEffect | undefined;

export type BarriersProps = StageProps<BarrierEffect, BarrierEffectOptions> & { children?: ReactNode };

/** A `BarrierEffect`. Its children are `<Barrier>`s. */
export function Barriers({ children, ...props }: BarriersProps): ReactNode {
  const [effect] = useState(() => new BarrierEffect());
  // `Stage` comes first, so that `capacity` is set before the barriers join.
  return (
    <BarrierHolder value={effect}>
      <Stage effect={effect} props={props} />
      {children}
    </BarrierHolder>
  );
}

export type BarrierProps = LiveProps<BarrierOptions> & { ref?: Ref<BarrierHandle> };

/** One barrier, in `<Barriers>` or `<ScreenFx>`. Among the game's own components, it joins `<ScreenFx>`. */
export function Barrier(props: BarrierProps): ReactNode {
  return (
    <FindComposer>
      <HeldBarrier {...props} />
    </FindComposer>
  );
}

/** An error would unmount the whole app, so one too many joins an effect that nothing draws. */
function addOrWarn(holder: BarrierEffect): BarrierHandle {
  try {
    return holder.add();
  } catch (error) {
    console.warn(`A <Barrier> is not drawn. ${(error as Error).message}`);
    overflow ??= new BarrierEffect();
    const added = overflow.add();
    added.remove();
    return added;
  }
}

function HeldBarrier({ ref, ...props }: BarrierProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const fx = useScreenFx();
  const holder = use(BarrierHolder) ?? (use(Composer) ? null : fx.barriers);
  if (!holder) throw new Error("A <Barrier> in <EffectComposer> must be inside <Barriers> or <ScreenFx>");
  const barrier = useRef<BarrierHandle>(null) as { current: BarrierHandle };

  useLayoutEffect(() => {
    const added = addOrWarn(holder);
    barrier.current = added;
    invalidate();
    return () => {
      added.remove();
      invalidate();
    };
  }, [holder, barrier, invalidate]);
  useLiveProps(() => barrier.current, props);
  useImperativeHandle(ref, () => barrier.current);
  return null;
}
