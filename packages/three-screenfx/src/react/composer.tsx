import type { EffectComposer } from "postprocessing";
import { Component, type Context, createContext, type ReactNode } from "react";
import type { Camera } from "three";

/** What `<EffectComposer>`, of @react-three/postprocessing, tells its children. */
export interface ComposerState {
  composer: EffectComposer;
  camera: Camera;
  requestRebuild?: () => void;
}

/** The part of React's record of a component that leads to the providers above it. */
interface Fiber {
  return: Fiber | null;
  type: Context<ComposerState> | null;
  pendingProps: { value?: Partial<ComposerState> | null } | null;
}

/** The enclosing composer, or null directly in the canvas. */
export const Composer = /* @__PURE__ */ createContext<ComposerState | null>(null);

const providesComposer = ({ type, pendingProps }: Fiber): boolean =>
  Boolean(
    type?.Consumer && type !== Composer && pendingProps?.value?.composer?.inputBuffer && pendingProps.value.camera,
  );

/**
 * Provides `Composer` to its children. Importing that package's context would make every game install the package, so
 * this looks for it among the providers above.
 */
export class FindComposer extends Component<{ children: ReactNode }> {
  override render(): ReactNode {
    let fiber: Fiber | null = (this as unknown as { _reactInternals: Fiber })._reactInternals;
    while (fiber && !providesComposer(fiber)) fiber = fiber.return;
    const Found = fiber?.type;
    if (!Found) return this.props.children;
    return <Found.Consumer>{(state) => <Composer value={state}>{this.props.children}</Composer>}</Found.Consumer>;
  }
}
