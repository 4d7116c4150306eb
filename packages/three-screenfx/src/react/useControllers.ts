import { useFrame, useThree } from "@react-three/fiber";
import { type RefObject, useEffect, useRef } from "react";
import type { Controller, ScreenFx } from "../index.js";

/** What the first frame after a sleep or a warm-up counts as, so that the wait does not swallow a tween. */
const ONE_FRAME = 1 / 60;

/** How often sleeping controllers are told the time. A press of a gamepad's button lasts longer. */
const SLEEP_TICK_MS = 40;

const isRunning = (controller: { running: boolean }): boolean => controller.running;

/** Updates the controllers in each frame, and asks for frames while they need them. */
export function useControllers(fx: ScreenFx, stalled: RefObject<boolean>): void {
  const invalidate = useThree((state) => state.invalidate);
  const onDemand = useThree((state) => state.frameloop === "demand");
  const clock = useRef({ steady: false, secondsSlept: 0, lastUpdate: 0 }).current;

  useFrame((_, delta) => {
    const seconds = delta - clock.secondsSlept;
    fx.update(clock.steady || !fx.controllers.some(isRunning) ? seconds : Math.min(seconds, ONE_FRAME));
    const running = fx.controllers.some(isRunning);
    if (running) invalidate();
    clock.steady = !stalled.current && (running || !onDemand);
    clock.secondsSlept = 0;
    clock.lastUpdate = performance.now();
  });

  useEffect(() => {
    if (!onDemand) return;
    const wake = (): void => invalidate();
    const controllers: readonly Pick<Controller<object>, "addEventListener" | "removeEventListener">[] = fx.controllers;
    for (const controller of controllers) controller.addEventListener("wake", wake);
    // Gamepads have to be polled. Only a change draws a frame.
    const timer = setInterval(() => {
      if (fx.controllers.some(isRunning)) return;
      const seconds = (performance.now() - clock.lastUpdate) / 1000;
      clock.lastUpdate += seconds * 1000;
      clock.secondsSlept += seconds;
      if (fx.update(seconds)) invalidate();
    }, SLEEP_TICK_MS);
    return () => {
      clearInterval(timer);
      for (const controller of controllers) controller.removeEventListener("wake", wake);
    };
  }, [fx, onDemand, clock, invalidate]);
}
