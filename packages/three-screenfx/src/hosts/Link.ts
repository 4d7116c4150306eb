import type { Pass } from "postprocessing";
import type { WebGLRenderTarget } from "three";
import type { ColorSpaces } from "../core/colorSpaces.js";
import type { Compositor, Priming } from "../draw/Compositor.js";

/** Something that slows or stops a game, as `ScreenFx` does. */
export interface GameClock {
  readonly timeScale: number;
}

/** What a way in needs of a `ScreenFxPass`. */
export interface LinkedPass extends Pass {
  readonly compositor: Compositor;
  /** The game's clock, for a way in that is given only real time. */
  readonly clock: GameClock | null;
  /** Starts a frame. */
  advance(delta: number | undefined): void;
}

/** Ties a pass to a composer or a renderer. */
export interface Link {
  /** Whether leaving takes the pass out of what it was in. */
  readonly takesPassOut: boolean;
  /** What the composer's delta is multiplied by. */
  readonly timeScale?: number;
  /** The colour spaces that those stages would be drawn in, or null if they need no programs of their own. */
  spacesFor(priming: Priming): ColorSpaces | null;
  /** Carries out the compositor's `priming`, in a frame in which no time passes. */
  prime(): void;
  leave(): void;
}

/** Whether a scene looks and works on the canvas as it does in a composer's buffer, but for the renderer's tone mapping. */
export function canvasServesAs(buffer: WebGLRenderTarget, compositor: Compositor): boolean {
  const { depth, stencil } = compositor.canvasAttributes;
  return buffer.samples === 0 && (depth === true || !buffer.depthBuffer) && (stencil === true || !buffer.stencilBuffer);
}

/** Throws for a pass whose picture the scene would be drawn over. */
export function refuseBeforeScene(): never {
  throw new Error("ScreenFxPass comes before the RenderPass, which draws over it: call addTo after adding that pass");
}
