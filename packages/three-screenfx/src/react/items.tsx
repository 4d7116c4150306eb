// The effects that draw a list of things, and the components of those things.
import { useThree } from "@react-three/fiber";
import {
  createContext,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import {
  BarrierEffect,
  type BarrierEffectOptions,
  type Barrier as BarrierHandle,
  type BarrierOptions,
  BlastEffect,
  type BlastEffectOptions,
  type Blast as BlastHandle,
  type BlastOptions,
} from "../index.js";
import { Composer, FindComposer } from "./composer.js";
import { useScreenFx } from "./context.js";
import { Stage, type StageProps } from "./effects.js";
import { use } from "./use.js";
import { type LiveProps, useLiveProps } from "./useLiveProps.js";

interface Item {
  readonly name: string;
  elapsed?: number;
  remove(): void;
}

/** The effects that a `<Barrier>` and a `<Blast>` join. */
export const Holders = /* @__PURE__ */ createContext<{ barriers?: BarrierEffect; blasts?: BlastEffect }>({});

type Kind = "barriers" | "blasts";
const KINDS = {
  barriers: { Effect: BarrierEffect, name: "Barrier" },
  blasts: { Effect: BlastEffect, name: "Blast" },
};

function List({ kind, props: { children, ...props } }: { kind: Kind; props: { children?: ReactNode } }): ReactNode {
  const [effect] = useState(() => new KINDS[kind].Effect());
  const outer = use(Holders);
  const holders = useMemo(() => ({ ...outer, [kind]: effect }), [outer, kind, effect]);
  return (
    <Holders value={holders}>
      <Stage effect={effect} props={props} />
      {children}
    </Holders>
  );
}

/** An error would unmount the whole app, so one too many joins an effect that nothing draws. */
function addOrWarn(kind: Kind, holder: { add(): Item }): Item {
  try {
    return holder.add();
  } catch (error) {
    console.warn(`A <${KINDS[kind].name}> is not drawn. ${(error as Error).message}`);
    return new KINDS[kind].Effect().add();
  }
}

function Member({ kind, props: { ref, ...props } }: { kind: Kind; props: { ref?: Ref<Item> } }): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const fx = useScreenFx();
  const holder = use(Holders)[kind] ?? (use(Composer) ? null : fx[kind]);
  const { name } = KINDS[kind];
  if (!holder) throw new Error(`A <${name}> in <EffectComposer> must be inside <${name}s> or <ScreenFx>`);
  const item = useRef<Item>(null) as { current: Item };

  useLayoutEffect(() => {
    const added = addOrWarn(kind, holder);
    // A blast that is hidden and shown again goes on from where it was, and does not fire twice.
    if (item.current?.elapsed) added.elapsed = item.current.elapsed;
    item.current = added;
    invalidate();
    return () => {
      added.remove();
      invalidate();
    };
  }, [kind, holder, item, invalidate]);
  useLiveProps(() => item.current, props);
  useImperativeHandle(ref, () => item.current);
  return null;
}

const member = (kind: Kind, props: object): ReactNode => (
  <FindComposer>
    <Member kind={kind} props={props} />
  </FindComposer>
);

/** The props of `<Barriers>`: the options that its barriers share. @interface */
export type BarriersProps = StageProps<BarrierEffect, BarrierEffectOptions> & {
  /** `<Barrier>`s. */
  children?: ReactNode;
};
/** The props of `<Blasts>`: the options that its blasts share. @interface */
export type BlastsProps = StageProps<BlastEffect, BlastEffectOptions> & {
  /** `<Blast>`s. */
  children?: ReactNode;
};
/** The props of `<Barrier>`: one barrier's options. @interface */
export type BarrierProps = LiveProps<BarrierOptions> & {
  /** Receives the barrier, for `hit` and its other methods. */
  ref?: Ref<BarrierHandle>;
};
/** The props of `<Blast>`: one shock wave's options. @interface */
export type BlastProps = LiveProps<BlastOptions> & {
  /** Receives the blast. */
  ref?: Ref<BlastHandle>;
};

/** A `BarrierEffect`. Its children are `<Barrier>`s. */
export const Barriers = (props: BarriersProps): ReactNode => <List kind="barriers" props={props} />;

/** A `BlastEffect`. Its children are `<Blast>`s. */
export const Blasts = (props: BlastsProps): ReactNode => <List kind="blasts" props={props} />;

/** One barrier, in `<Barriers>` or `<ScreenFx>`. Among the game's own components, it joins `<ScreenFx>`. */
export const Barrier = (props: BarrierProps): ReactNode => member("barriers", props);

/** Sends out one shock wave as it mounts. It goes where a `<Barrier>` would, or in `<Blasts>`. */
export const Blast = (props: BlastProps): ReactNode => member("blasts", props);
