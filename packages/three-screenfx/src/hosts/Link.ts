import type { Pass } from "postprocessing";
import type { EffectsByPass } from "../core/Frame.js";
import type { Compositor } from "../draw/Compositor.js";
import type { ColorSpaces } from "../draw/colorSpaces.js";

/** What a way in needs of a `ScreenFxPass`. */
export interface LinkedPass extends Pass {
  readonly compositor: Compositor;
}

/** What a pass can learn from the composer that it is linked to. */
export interface Link {
  /** The colour spaces that the pass draws between, in a composer whose buffers are not always linear. */
  readonly colorSpaces?: ColorSpaces;
  /** The effects of the passes before it. */
  readonly upstream?: EffectsByPass;
  readonly endsOnCanvas?: boolean;
  /** What the composer's delta is multiplied by. */
  readonly timeScale?: number;
  /** Whether leaving removes the pass from the composer. */
  readonly takesPassOut: boolean;
  /** Has the composer draw a frame in which no time passes. */
  drawFrame(): void;
  leave(): void;
}

/** Throws for a pass whose picture the scene would be drawn over. */
export function refuseBeforeScene(): never {
  throw new Error("ScreenFxPass comes before the RenderPass, which draws over it: call addTo after adding that pass");
}
