import type { Game } from "../../demo/src/game/Game";

interface Clock {
  /** The GL draws that the page has asked for so far. */
  draws: number;
  /** Whether they are left out, which is most of a software renderer's work. */
  blind: boolean;
  /** Whether the page is waiting for a frame. */
  readonly wanted: boolean;
  drawFrame(seconds: number): void;
  /** Runs frames, blind, for some seconds or until `isDone`. Resolves to whether it is done. */
  play(seconds: number, isDone?: () => unknown): Promise<boolean>;
}

declare global {
  interface Window {
    /** The demo puts it there, for the browser's console. */
    game: Game;
    clock: Clock;
  }
}

/** Runs in the page. From then on, frames come only when a test asks for them. */
export function installClock(blind: boolean) {
  const FRAME = 0.05;
  let now = Math.ceil(performance.now());
  let waiting: FrameRequestCallback[] = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  const clock = {
    draws: 0,
    blind,
    get wanted() {
      return waiting.length > 0;
    },
    drawFrame(seconds) {
      now += seconds * 1000;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    },
    async play(seconds, isDone = () => false) {
      const frames = Math.ceil(seconds / FRAME - 1e-9);
      const wasBlind = clock.blind;
      clock.blind = true;
      for (let frame = 0; frame < frames && !isDone(); frame++) {
        clock.drawFrame(seconds / frames);
        // Lets the promises of that frame settle.
        await new Promise((resolve) => setTimeout(resolve));
      }
      clock.blind = wasBlind;
      return Boolean(isDone());
    },
  };
  window.clock = clock;

  const gl = WebGL2RenderingContext.prototype;
  const draws = ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  for (const name of [...draws, "blitFramebuffer", "clear"]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      clock.draws++;
      if (!clock.blind) draw.apply(this, args);
    };
  }
}
