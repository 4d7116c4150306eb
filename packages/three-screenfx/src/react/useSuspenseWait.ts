import { _roots, useThree } from "@react-three/fiber";
import { useEffect } from "react";
import { type ScreenFx, Transition } from "../index.js";

/** The part of React's record of a component that tells whether it is suspended. React has no public way to ask. */
interface Fiber {
  tag: number;
  memoizedState: unknown;
  stateNode: Root;
  return: Fiber | null;
  child: Fiber | null;
  sibling: Fiber | null;
}

interface Root {
  current: Fiber;
  /** A bit for each priority that has work to render. */
  pendingLanes: number;
}

/** React's tags. Either has a `memoizedState` only while it hides its children. */
const SUSPENSE = 13;
const OFFSCREEN = 22;

/** The priorities above these bits are for idle and hidden work. */
const VISIBLE_LANES = 2 ** 27 - 1;

const POLL_MS = 16;

/** A component that has just appeared may start more work from an effect, so one quiet moment is not enough. */
const QUIET_POLLS = 2;

function showsFallback(first: Fiber | null): boolean {
  for (let fiber = first; fiber; fiber = fiber.sibling) {
    if (fiber.tag === SUSPENSE && fiber.memoizedState) return true;
    if (!(fiber.tag === OFFSCREEN && fiber.memoizedState) && showsFallback(fiber.child)) return true;
  }
  return false;
}

/** The root of the page around the canvas, where the game's state may live. */
function findPageRoot(canvas: HTMLCanvasElement): Root | undefined {
  let fiber: Fiber | undefined = Object.entries(canvas).find(([key]) => key.startsWith("__reactFiber"))?.[1];
  while (fiber?.return) fiber = fiber.return;
  return fiber?.stateNode;
}

function isBusy(canvas: HTMLCanvasElement): boolean {
  const scene: Root | undefined = _roots.get(canvas)?.fiber;
  if (!scene) return false;
  const lanes = scene.pendingLanes | (findPageRoot(canvas)?.pendingLanes ?? 0);
  return (lanes & VISIBLE_LANES) !== 0 || showsFallback(scene.current);
}

/** Keeps each transition covered until React has rendered what its load began, and nothing in the canvas is suspended. */
export function useSuspenseWait(fx: ScreenFx): void {
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    const settle = async (signal: AbortSignal): Promise<void> => {
      for (let quiet = 0; quiet < QUIET_POLLS && !signal.aborted; quiet = isBusy(canvas) ? 0 : quiet + 1) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    };
    const transitions = fx.controllers.filter((controller) => controller instanceof Transition);
    for (const transition of transitions) transition.settle = settle;
    return () => {
      for (const transition of transitions) transition.settle = null;
    };
  }, [fx, canvas]);
}
